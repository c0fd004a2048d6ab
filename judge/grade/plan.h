/* What `grade` decides around a grading, from the exercise's files and from the results file. In the order of use.
 */
#pragma once

#include "judge/grade/grading.h"

/* Sets the exercise, its identity and its secrets. Fails if the settings ask for cases that it cannot make. */
bool plan_exercise(Grading *grading, const ExerciseSource *source, const Exercise *exercise, Arena *arena,
                   Error *error);
/* Sets the file, and gives `memory` the lines that it has of the exercise. */
bool plan_open_results(Grading *grading, const char *path, Remembered *memory, Error *error);
/* Sets the history, gives the submissions the names that they have in it, and recalls the flags of the run. */
bool plan_recall(Grading *grading, Remembered *memory, Error *error);
/* Once the exercise is open under those flags: the seed, and how each submission is scored, built and fed. */
bool plan_submissions(Grading *grading, Remembered *memory, Error *error);
/* Plans each problem, settles what a package leaves to be measured, and grades. */
bool plan_run(Grading *grading, const ExerciseSource *source, Arena *arena, Error *error);
/* A copy of the results. With `as_grades`, a stored grade takes the place of a partial run. */
Result *plan_results(const Grading *grading, const ExerciseSource *source, bool as_grades, Arena *arena);
