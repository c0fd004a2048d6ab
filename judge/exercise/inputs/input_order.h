/* Which of two inputs is the simpler, and how far apart they are. */
#pragma once

#include "judge/support/buffer.h"

/* Shorter, or as long and earlier in the order of bytes. So shrinking ends. */
bool input_is_simpler(Text one, Text other);
/* How many numbers and words must be changed, added or removed to make one of the other. */
size_t input_distance(Text one, Text other, Arena *arena);
