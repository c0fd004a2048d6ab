/* What a Kattis package demands of a submission before any case is run. */
#pragma once

#include "judge/exercise/exercise.h"

/* NULL, or the rule that a built submission breaks. */
const char *admission_refusal(const Exercise *exercise, const Program *program, Arena *arena);
