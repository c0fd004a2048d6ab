/* What can be told of a line of Python or JavaScript by its brackets and quotes alone. */
#pragma once

#include "judge/support/buffer.h"

/* Follows the lines of one statement or value. A zeroed one is at the start. */
typedef struct {
    Buffer open; /* the closing brackets that are due, the innermost last */
    Buffer code; /* the lines so far as one, without their comments */
    Text last;   /* the last line's part of that, where it stands */
} JoinedLines;

/* Fails on a bracket that closes the wrong one, a string that does not end, and a word processor's quotes. */
bool joined_lines_add(JoinedLines *lines, Text line, Error *error);
/* Fails if a bracket is still open. Either way the lines are released, and zeroed. */
bool joined_lines_finish(JoinedLines *lines, Arena *arena, Text *code, Error *error);

typedef struct {
    size_t length; /* if it is not closed, up to the end of its line, or with three quotes of the code */
    bool is_closed;
} StringExtent;

/* `code` starts with the string's quote. */
StringExtent source_string_extent(Text code);
/* The length of the string, the brackets with all in them, or else the byte that starts `code`. */
size_t source_part_length(Text code);
