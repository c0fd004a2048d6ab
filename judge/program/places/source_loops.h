/* The loops of a source, found by its brackets or its indentation. */
#pragma once

#include "judge/program/places/own_sources.h"

/* The line of the loop around those from `first` to `last` that has `inner` more such loops within it, or 0. That
 * is the line of its condition, or of its `goto`. */
size_t source_loop_around(const OwnSource *file, size_t first, size_t last, int inner, Arena *arena);
