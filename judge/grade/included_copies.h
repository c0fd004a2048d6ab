/* Copies of hidden cases among the files that are included in every submission, where a program could read them. */
#pragma once

#include "judge/exercise/exercise.h"

/* Adds those that are certain to `secrets`. One that programs may need is an error, since to leave it out could
 * fail a right program. What is `left_out` already is not looked at. */
bool included_copies_find(const Exercise *exercise, const Strings *hide_globs, const Strings *left_out,
                          Strings *secrets, Arena *arena, Error *error);
