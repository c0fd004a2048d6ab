/* A student's own sources as they were handed in, and the lines of them that a tool names. Nothing else is ever
 * quoted, so a program that prints a false trace can show only its own code. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/support/source_line.h"

typedef struct {
    const char *path; /* in the built copy */
    const char *name; /* as the student knows it */
    Text text;
    const SourceLanguage *language; /* a row of the table; NULL for a header */
    bool is_notebook;
    size_t source; /* its place among the project's sources, or SIZE_MAX */
} OwnSource;

typedef LIST_OF(OwnSource) OwnSources;

/* Before the language mends or builds anything. They belong to the arena. */
OwnSources own_sources_keep(const Project *project, Arena *arena);
/* Afterwards, since mending may rename a source. */
void own_sources_follow(OwnSources *files, const Project *project, Arena *arena);

/* One line of a trace, as a tool has printed it. */
typedef struct {
    Text file;
    size_t line;
    Text package, function; /* optional */
} Frame;

typedef LIST_OF(Frame) Frames;

/* A line of an own file. A zeroed one is none. */
typedef struct {
    const OwnSource *file;
    size_t line;
} OwnLine;

static inline bool own_lines_equal(OwnLine one, OwnLine other) {
    return one.file == other.file && one.line == other.line;
}

/* None if the frame is of a library, a driver or a file of the instructor's. */
OwnLine own_line_of(const OwnSources *files, const Frame *frame);
/* Of a stack that begins with its innermost frame. */
OwnLine own_line_innermost(const OwnSources *files, const Frames *stack);
/* The one that occurs most often: in a recursion that has gone too deep, its call. */
OwnLine own_line_recurring(const OwnSources *files, const Frames *stack);
/* The same of a few lines, with how often it occurs. */
OwnLine own_lines_commonest(const OwnLine *lines, size_t count, size_t *times);
/* None for none, and for a line that the file does not have. */
SourceLine own_line_quoted(OwnLine line, Arena *arena);
