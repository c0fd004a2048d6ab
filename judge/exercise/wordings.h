/* An exercise's texts as the reader of values needs them, and the wording that it learns from the goldens. */
#pragma once

#include "judge/exercise/exercise.h"

/* An answer with all that the program was given, and less what the exercise ignores. */
Sample exercise_sample(const Exercise *exercise, const Question *question, Text output, Arena *arena);
const Wording *exercise_wording(const Exercise *exercise);
