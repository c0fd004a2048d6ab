/* Finding the shape of an input, with the help of an exercise's examples. */
#pragma once

#include "judge/exercise/inputs/shape.h"

/* The texts must last as long as the examples. Afterwards any thread may read them. */
Examples examples_learn(Arena *arena, const Text *inputs, size_t count);
Shape shape_read(Arena *arena, const Examples *examples, Text input);
