/* Which cases of a suite would catch each known mistake, and whether a student who made it would be told. */
#pragma once

#include "judge/exercise/kinds/exercise_source.h"

/* A list of case names for each mistake, or NULL on an error, which an invalid fixture is too. Only the cases that
 * `grade` runs count, and a difference that would be PE catches nothing. It warns of a mistake that is caught, but
 * can never be named. */
const Strings *audit_exercise(const Problem *problem, size_t jobs, Arena *arena, Error *error);
