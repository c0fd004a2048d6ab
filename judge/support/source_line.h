/* A line of a student's own code. */
#pragma once

#include "judge/support/arena.h"

/* Its strings are safe to print. A zeroed one is no line. */
typedef struct {
    const char *file;
    size_t line;        /* from 1; 0 in a notebook, whose lines have no numbers that its author would know */
    const char *source; /* without its indentation */
} SourceLine;

static inline SourceLine source_line_copy(SourceLine place, Arena *arena) {
    return (SourceLine){arena_optional_string(arena, place.file), place.line,
                        arena_optional_string(arena, place.source)};
}

/* "list.c:17" */
static inline const char *source_line_name(SourceLine place, Arena *arena) {
    return place.line ? arena_printf(arena, "%s:%zu", place.file, place.line) : place.file;
}
