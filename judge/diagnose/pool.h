/* The fresh inputs that a diagnosis can choose from: the generator's, or else ones derived from the visible cases.
 * They depend on the seed alone, so the exercise's programs answer each once for the whole class, until the pool is
 * narrowed to what one program can handle. */
#pragma once

#include "judge/diagnose/probes.h"
#include "judge/exercise/inputs/conform.h"

typedef struct {
    Prober *prober;
    size_t size;
    bool derives;
    Probes made; /* so far; NULL where no valid input came of it */
    size_t narrowings;
    HandledInputs handled; /* once narrowed */
} Pool;

/* Its size is 0 if the exercise can give no input that is known to be valid. */
Pool pool_of(Prober *prober, size_t size);
/* Of derived inputs, even if the exercise has a generator. */
Pool pool_of_derived(Prober *prober, size_t size);
/* Made on first use. It may be NULL, or the same as an earlier one. */
Probe *pool_probe(Pool *pool, size_t index);
/* From now on, inputs are made to be like `handled`. */
void pool_narrow(Pool *pool, const Probes *handled);
