/* The Marker of calls, which compares values. Nothing is ever PE. */
#pragma once

#include "judge/exercise/exercise.h"

extern const Marker call_marker;

/* One fact, which is the same for programs that fail alike, in whatever language. */
Facts call_facts(const Exercise *exercise, const Attempt *attempt, Arena *arena);
