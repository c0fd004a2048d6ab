/* Several problems under one grade. Each is an exercise of its own, and knows its cases by their own names. */
#pragma once

#include "judge/exercise/kinds/exercise_source.h"

/* Refuses what cannot be said of all its problems at once. */
bool assignment_check_settings(const GivenOptions *settings, Arena *arena, Error *error);
/* A problem's, from those of the whole. The assignment's file ranks below the problem's, and flags above both. */
GivenOptions assignment_hand_down(const ExerciseSource *whole, const Problem *problem, const GivenOptions *settings,
                                  Arena *arena);
/* Before a problem is opened: tells its builds of the files that the others ask for. */
void assignment_tell_of_others(const ExerciseSource *whole, const Problem *problem, BuildRequest *building,
                               Arena *arena);
/* Once all are open: gives the whole their cases and secrets, and checks its globs against those. */
bool assignment_join(Exercise *whole, const ExerciseSource *source, Arena *arena, Error *error);
