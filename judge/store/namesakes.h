/* Which results belong to one submission. Many students call their file main.py, so a name alone does not say. */
#pragma once

#include "judge/result/result.h"

/* Renames results, which are in the order in which they were stored, so that two of an exercise have one
 * `submission` exactly if the later stands for the earlier. Those without a `path` go by their names alone. */
void namesakes_tell_apart(Results *results, Arena *arena);
