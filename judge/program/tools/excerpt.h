/* Cutting a tool's or a program's messages to a length without losing the line that says what went wrong. */
#pragma once

#include "judge/support/buffer.h"

/* At most `bytes` bytes and two ellipses of a build's output: its start, or from just before the first error. */
Text excerpt_of_build(Arena *arena, Text messages, size_t bytes);
/* The end of standard error. If a long trace has pushed the cause out of its last `shown` bytes, the trace is cut
 * instead. The result is followed by a NUL. */
Text excerpt_of_crash(Arena *arena, Text errors, size_t shown);
