/* Whether the rows of a report were graded alike. Those of several files, above all, may not be. */
#pragma once

#include "judge/result/result.h"

/* Warns of the scored results that differ from most of their exercise's in cases, scoring, limits or comparison.
 * One that was graded without the others' --hide also has those cases hidden. */
void graded_alike_check(Result *results, size_t count, Arena *arena);

/* The index of the commonest of `count` values, which is at least 1; of those that tie, the first. */
size_t commonest_of(const uint64_t *values, size_t count);
