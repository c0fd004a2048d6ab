/* A folder's generator: a program that prints one input for a seed and a size. Any thread may use one. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/support/random.h"

typedef struct Generator Generator;

Generator *generator_new(Exercise *exercise, const char *path, Arena *arena);

const char *generator_label(const Generator *generator);
/* With a seed and a size that are drawn from `random`. */
bool generator_run(Generator *generator, Random *random, bool small, const Worker *worker, Text *input);

/* False, with STATUS_BROKEN, if it prints another input when it gets the same arguments again. It is tried once. */
bool generator_repeats(Generator *generator, const Worker *worker);
