/* A .calls file: cases with empty lines between them, each of statements after ">>>" and their answers. */
#pragma once

#include "judge/calls/demand.h"
#include "judge/calls/script.h"

#define CALLS_ENDING ".calls"

/* docs/calls.md states it. */
enum { MAX_CALLS_FILE_BYTES = 16 << 20 };

/* Where a statement stands. Both are parts of the file's text. */
typedef struct {
    Text indent;
    Text answer; /* from the end of the statement's last line to the end of the answer; empty if it has none */
} TypedStatement;

typedef struct {
    const char *label; /* the comment right above it, or else its position */
    size_t line;
    Text typed; /* from its first statement to its last answer */
    CallScript script;
    Demands demands;
    LIST_OF(TypedStatement) places;
} TypedCase;

typedef LIST_OF(TypedCase) TypedCases;

/* `text` is UTF-8, with any line ends. An error begins with its line: "line 3: expected ...". */
bool calls_file_read(Text text, Arena *arena, TypedCases *cases, Error *error);

/* The text with other answers, and all else as it was typed. `answers` has an item for each of `cases`, which were
 * read from it; an item with no demands changes nothing. */
Text calls_file_with_answers(Text text, const TypedCases *cases, const Demands *answers, Arena *arena);

/* A case as a file has it, from a question's input and golden. */
Text calls_file_case(Text input, Text golden, Arena *arena);
