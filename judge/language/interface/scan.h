/* Searching a source or a message without parsing it. */
#pragma once

#include "judge/support/grammar.h"

/* Declares `match`, and runs the statement for each match in turn. The pattern may be NULL, and must take a byte.
 */
#define EACH_MATCH(match, pattern, subject) for (Match match = {0}; scan_next_match(pattern, subject, &(match));)
/* The first match if `match` is zeroed, and else the one after it. */
bool scan_next_match(Pattern *pattern, Text subject, Match *match);
/* Whether the group `name` of some match is this. */
bool scan_has_name(Pattern *pattern, Text subject, Text name);

bool scan_is_name_byte(char byte);
/* The first place at or after `offset` where `word` stands as a whole name; or NULL. */
const char *scan_find_word(Text code, size_t offset, Text word);
