/* New calls, and sequences of them, that are like the visible cases. */
#pragma once

#include "judge/exercise/call_inputs/habits.h"
#include "judge/support/random.h"

/* With each of the `kept` traits that the cases share. Absent if this draw came to nothing. There must be a case.
 */
Text draw_script(const Habits *habits, Random *random, Traits kept, size_t size, Arena *arena);
