/* The form of the tables that the reader of wording decides by.
 *
 * The code beside a table finds the cues: plain facts about a token, a word or the goldens, one bit each. The first
 * row whose cues all hold decides. The last row asks for none. */
#pragma once

#include "judge/compare/tokens.h"

typedef uint32_t Cues;

typedef enum {
    AS_WORDING, /* it may differ from the golden's */
    AS_VALUE,   /* it is part of the answer */
    CLEARS,     /* this wording leaves a right value right */
    DOUBTS,
    QUOTE_LINES, /* the rest say how to describe wrong values */
    SAY_NO_ANSWER,
    SAY_ONE_VALUE,
    SAY_ALL_VALUES,
} Ruling;

/* A golden, a program's output and an input, as far as they are needed. "Fee: {4|1}" stands for two cases, and
 * [brackets] show the token that is meant. rule_test.c holds every row to its example. */
typedef const char *RuleExample[3];

typedef struct {
    const char *name;
    Ruling ruling;
    Cues when;
    RuleExample example;
} WordingRule;

enum { OTHERWISE = 0 };

static inline Cues cue_if(bool holds, Cues cue) {
    return holds ? cue : 0;
}

static inline const WordingRule *rule_for(const WordingRule *row, Cues cues) {
    while (row->when & ~cues)
        row++;
    return row;
}
