/* Fresh inputs for a program that takes only some of the valid ones, such as one size of board or two kinds of
 * command. A generated input is cut and stretched to be like one that the program did handle. */
#pragma once

#include "judge/exercise/inputs/derive.h"
#include "judge/support/names.h"
#include "judge/support/random.h"

/* The inputs that a program got right. */
typedef struct {
    const Examples *examples; /* of the exercise */
    LIST_OF(Shape) models;    /* the longest first */
    Names words;
} HandledInputs;

/* The texts must last as long as the result, and there must be at least one. */
HandledInputs handled_inputs_learn(Arena *arena, const Examples *examples, const Text *inputs, size_t count);

/* `input` is valid. So is the result, since the filter is asked about every step. */
Text conform_input(const HandledInputs *handled, Text input, InputFilter *filter, Random *random, Arena *arena);
