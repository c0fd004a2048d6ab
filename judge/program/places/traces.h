/* The frames of the trace that a language's runtime prints when it stops a program. */
#pragma once

#include "judge/program/places/own_sources.h"

/* Of the error whose line begins at `cause` in `errors`, the innermost first. They point into `errors`. */
Frames trace_frames(Text errors, size_t cause, Arena *arena);
/* From a match with the groups `file` and `line`, and perhaps `package` and `function`. */
Frame trace_frame_of(const Match *match);
