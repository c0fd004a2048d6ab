/* Running a Kattis package's example submissions: to infer its time limit and its full score, and to hold each to
 * its folder's verdict. */
#pragma once

#include "judge/exercise/kattis/package.h"

/* Sets the exercise's time limit, if the package is to infer it, and says so in a note. */
bool examples_infer_time_limit(Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error);

/* Then makes each group that has no upper bound worth what the package's solution scores in it. A student's own
 * score is the format's either way, but a percentage, --points and a late penalty need to know what it is out of.
 */
bool examples_measure_full_score(Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error);

/* Adds a case to `result` for each submission, and a line to `skipped` for each that cannot be run here. */
bool examples_check(Package *package, Exercise *exercise, size_t jobs, Result *result, Strings *skipped,
                    Arena *arena, Error *error);
