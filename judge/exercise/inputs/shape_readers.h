/* Shared by shape.c and its two readers: one for lines and words, one for JSON. */
#pragma once

#include "judge/exercise/inputs/shape.h"

/* How many examples an input is read beside. */
enum { MAX_PEERS = 24 };

SplitInput split_input(Arena *arena, Text text);
void shape_read_lines(Shape *shape);
/* False, with nothing added, unless the text is a JSON list or object. */
bool shape_read_json(Shape *shape);

RoleId role_within(RoleId outer, uint64_t part);
/* Adds a number, or else a word with the numbers inside it. Returns its index. */
size_t shape_add_value(Shape *shape, Span span, RoleId role);
/* With a count that an earlier list of the same length has, the series joins that list. */
void shape_add_list(Shape *shape, ListKind kind, RoleId role, Series series, size_t count);
void shape_add_characters(Shape *shape, Span span, RoleId role, size_t count);
/* Its separator is what stands between the first two items, or else `separator`. */
Series series_of(const Shape *shape, Spans items, const char *separator);
