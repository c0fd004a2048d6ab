/* Which results belong to one exercise. Many folders are called "tests", so a name alone does not say. */
#pragma once

#include "judge/result/result.h"

/* For ExerciseOrigin.sample, from a hash of each case. It sorts them. */
const char *origin_sample(Arena *arena, uint32_t *hashes, size_t count);

/* Renames results, so that two have one `exercise` exactly if they are of one exercise: hw1/tests and hw2/tests. */
void origins_tell_apart(Results *results, Arena *arena);
