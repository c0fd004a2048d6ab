/* The wording that belongs to one value: "Fee:" and "euros" in "Minutes? Fee: 4 euros. Bye!". */
#pragma once

#include "judge/compare/wording/values.h"

/* Tokens of one line, from `first` up to but not including `end`. */
typedef struct {
    const Token *first, *end;
} TokenRange;

typedef struct {
    const Token *value;
    TokenRange lead, tail;  /* back to the start of its clause, and on to the end */
    TokenRange outer_label; /* the label before the lead: "Fee:" in "Fee: only 4" */
} Clause;

Clause clause_of(const Values *values, const Token *value);

/* Whether these tokens ask for input. */
bool range_asks(TokenRange range);

// NOLINTNEXTLINE(bugprone-macro-parentheses): the first argument is a name to declare.
#define EACH_IN_RANGE(token, range) for (const Token *token = (range).first; (token) != (range).end; (token)++)
