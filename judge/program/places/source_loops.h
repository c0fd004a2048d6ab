/* The loops of a source, found by its brackets or its indentation. */
#pragma once

#include "judge/program/places/own_sources.h"

/* Each is the line of a loop's condition, or of its `goto`. */
typedef LIST_OF(OwnLine) SourceLoops;

/* Adds those that lie around the lines from `first` to `last`, the innermost first. */
void source_loops_around(const OwnSource *file, size_t first, size_t last, Arena *arena, SourceLoops *loops);
