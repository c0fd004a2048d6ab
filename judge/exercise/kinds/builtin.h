/* A variant as an Exercise: its rules answer, its table of mistakes predicts, and its generator's choices shrink.
 */
#pragma once

#include "judge/exercise/exercise.h"

/* Its cases are under `dir`, or compiled in if that is NULL. NULL on an error. */
Exercise *builtin_open(const Variant *variant, const char *dir, const ExerciseTerms *terms, Arena *arena,
                       Error *error);
