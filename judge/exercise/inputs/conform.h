/* Fresh inputs for a program that takes only some of the valid ones, such as one size of board or two kinds of
 * command. A generated input is cut and stretched to be like one that the program did handle. */
#pragma once

#include "judge/exercise/inputs/derive.h"
#include "judge/support/names.h"
#include "judge/support/random.h"

/* What is known of a program's reach. */
typedef struct {
    const Examples *examples; /* of the exercise */
    LIST_OF(Shape) handled;   /* the longest first */
    Names handled_words;
} Reach;

/* The texts must last as long as the reach, and there must be at least one. */
Reach reach_learn(Arena *arena, const Examples *examples, const Text *handled, size_t count);

/* `input` is valid. So is the result, since the filter is asked about every step. */
Text conform_input(const Reach *reach, Text input, InputFilter *filter, Random *random, Arena *arena);
