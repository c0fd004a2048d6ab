/* Finds the accepted submissions that are wrong, and the fewest new cases that would catch them. */
#pragma once

#include "judge/grade/grading.h"

typedef struct {
    Text input, expected;
    bool checked;         /* the input is known to be valid */
    Strings catches;      /* the names of submissions */
    bool doubts_solution; /* most of the accepted submissions disagree with it here */
} Proposal;

typedef struct {
    size_t accepted, caught;     /* the right values on every case will do for being accepted */
    size_t without_credit;       /* accepted here, but WA for their wording */
    LIST_OF(Proposal) proposals; /* the one that catches the most first */
    const char *trouble;         /* optional: how one of the exercise's own programs failed */
    bool is_of_calls;
} Strengthening;

/* `plan` is ready to run, and has no hook. Its exercise has a solution. */
bool strengthen_suite(const Grading *plan, Arena *arena, Strengthening *strengthening, Error *error);
