/* Tables of PCRE2 patterns with named groups. A row is compiled when it is first tried, by any thread.
 * Subjects are folded first (text_fold), so patterns are lower-case bytes and need neither UTF nor caseless mode.
 */
#pragma once

#include "judge/support/buffer.h"

#include <stdatomic.h>

enum { MAX_GROUPS = 12 };

typedef struct {
    const char *source;
    int meaning; /* a value of the table owner's enum */
    _Atomic(struct pcre2_real_code_8 *) compiled;
} Pattern;

typedef struct {
    const Pattern *pattern;
    Text groups[MAX_GROUPS]; /* the whole match first */
} Match;

/* The first match at or after `offset`. Patterns anchor themselves, with ^, \G and $. */
bool pattern_find(Pattern *pattern, Text subject, size_t offset, Match *match);

/* A pattern that is NULL occurs nowhere. */
static inline bool pattern_occurs(Pattern *pattern, Text subject) {
    return pattern && pattern_find(pattern, subject, 0, &(Match){0});
}

/* Declares `match`, and runs the statement for each match in turn. The pattern may be NULL, and must take a byte.
 */
#define EACH_MATCH(match, pattern, subject) for (Match match = {0}; pattern_next_match(pattern, subject, &(match));)
/* The first match if `match` is zeroed, and else the one after it. */
bool pattern_next_match(Pattern *pattern, Text subject, Match *match);

/* The first row that matches. */
bool grammar_match(Pattern *rows, size_t count, Text subject, Match *match);
#define GRAMMAR_MATCH(rows, subject, match) grammar_match(rows, COUNT_OF(rows), subject, match)

/* Its `data` is NULL if the pattern has no such group or the group took no part. */
Text match_group(const Match *match, const char *name);
/* Where the match ends in `subject`. */
size_t match_end(const Match *match, Text subject);

typedef enum {
    PATTERN_WITH_GROUP, /* it must have one */
    PATTERN_IN_LINES,   /* ^ and $ match at every line */
    PATTERN_WHOLE,      /* it must match all of the subject */
} PatternUse;

typedef enum { SEARCH_MISSED, SEARCH_FOUND, SEARCH_GAVE_UP } SearchOutcome;

/* Compiles a user's UTF-8 pattern. Release it afterwards. */
bool pattern_compile(Pattern *pattern, PatternUse use, Error *error);
/* As pattern_find, for a user's pattern, which may backtrack past PCRE2's limits. */
SearchOutcome pattern_search(Pattern *pattern, Text subject, size_t offset, Match *match);
void pattern_release(Pattern *pattern);
