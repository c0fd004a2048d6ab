/* Searching a source or a message without parsing it. */
#pragma once

#include "judge/support/grammar.h"

/* Whether the group `name` of some match is this. */
bool scan_has_name(Pattern *pattern, Text subject, Text name);

/* With spaces for the bytes of its comments and literals, in a language that has C's. A line break that ends one
 * stays. */
Text scan_code(Arena *arena, Text text);

bool scan_is_name_byte(char byte);
/* The first place at or after `offset` where `word` stands as a whole name; or NULL. */
const char *scan_find_word(Text code, size_t offset, Text word);

/* Adds the names of the functions and classes that a source defines, in any language that has a driver. */
void scan_definitions(Text code, Arena *arena, Strings *names);
