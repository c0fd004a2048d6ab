/* From a variant or a folder to an Exercise. It takes two steps, because a folder's files bring settings that a
 * command must see, and because the sandbox must start before the cases are loaded. */
#pragma once

#include "judge/exercise/kinds/exercise_source.h"

/* Checks the settings, and starts a sandbox of so many slots, or none for 0. NULL on an error. */
Exercise *exercise_open(const ExerciseSource *source, const GivenOptions *settings, size_t slots, Arena *arena,
                        Error *error);
/* In place of `exercise`, and in its sandbox, under other settings. NULL on an error, with both closed. */
Exercise *exercise_reopen(Exercise *exercise, const ExerciseSource *source, const GivenOptions *settings,
                          Arena *arena, Error *error);
/* Also stops the sandbox. NULL is allowed. */
void exercise_close(Exercise *exercise);
