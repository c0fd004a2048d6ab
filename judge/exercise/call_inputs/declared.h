/* Examples from a header, for functions whose visible cases do not show what they take. */
#pragma once

#include "judge/calls/header/prototypes.h"
#include "judge/exercise/call_inputs/habits.h"

/* Adds one for each of the `called` functions that takes and returns plain values, unless a case is as telling. */
void declared_examples_add(Habits *habits, const ExerciseHeader *header, const Strings *called, Arena *arena);
