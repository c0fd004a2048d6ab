/* A variant as an Exercise: its rules answer, its table of mistakes predicts, and its generator's choices shrink.
 */
#pragma once

#include "judge/exercise/exercise.h"

/* Adds the parts and the cases, which are under `dir`, or compiled in if that is NULL. */
bool builtin_open(Exercise *exercise, const Variant *variant, const char *dir, Arena *arena, Error *error);
