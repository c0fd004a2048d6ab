/* The one rule by which an input finds its answer: their paths differ only where one says input and the other says
 * output. It looks at names alone. */
#pragma once

#include "judge/support/buffer.h"

typedef LIST_OF(size_t) PathPlaces;

/* For each of `paths`, the places among them of those that could be its answer. */
const PathPlaces *pairing_find(const Strings *paths, Arena *arena);

/* With its dot, or empty. The 3 of test.in.3 is none. */
const char *pairing_ending(const char *path);

/* Where the answer to `input` belongs, if that is named as `model_input` is; else NULL. */
const char *pairing_answer_like(const char *input, const char *model_input, const char *model_answer, Arena *arena);
