/* The full score of a Kattis package whose scores have no upper bound. */
#pragma once

#include "judge/exercise/kattis/package.h"

/* Makes each unbounded group worth what the package's solution scores in it. Call it once the time limit is known.
 */
bool full_score_measure(const Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error);
