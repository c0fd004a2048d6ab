/* Whether two values are the same value. */
#pragma once

#include "judge/calls/dialect.h"

typedef struct {
    const Dialect *dialect; /* of the program that gave the actual value */
    bool is_tolerant;       /* the exercise has a `tolerance`, which is then both absolute and relative */
    double tolerance;
} Likeness;

/* With its sets and maps in order, and without the distinctions that the dialect does not make. */
Literal literal_normalised(const Literal *literal, const Dialect *dialect, Arena *arena);
/* Like strcmp, for values that are normalised. It knows no tolerance. */
int literal_order(const Literal *a, const Literal *b);
/* Or key, by that order. */
bool literal_has_member(const Literal *collection, const Literal *member);
/* Puts a collection's members in that order, in place. */
void literal_sort(Literal *collection);

bool literals_alike(const Literal *expected, const Literal *actual, Likeness likeness, Arena *arena);
/* NULL, or for two sequences where they first differ: "at [2][0]: 5 for 4". */
const char *literals_first_difference(const Literal *expected, const Literal *actual, Likeness likeness,
                                      Arena *arena);
/* The value as the dialect would have given it if it had tuples, and numbers for keys, where `example` has them. */
Literal literal_shaped_like(const Literal *literal, const Literal *example, const Dialect *dialect, Arena *arena);
