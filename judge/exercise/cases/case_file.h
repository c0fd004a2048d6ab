/* One file of a case. A large input or answer stays on the disk: memory holds its start, which is all that the
 * reader of values and a report look at, and the whole is read for each run that needs it. */
#pragma once

#include "judge/compare/tokens.h"

enum {
    MAX_CASE_BYTES = 256 * 1024 * 1024,
    /* Too long to be split into tokens, as the whole is. */
    CASE_START_BYTES = MAX_TOKENISED_BYTES + 16,
    /* Even with CRLF, a file of this size has a full start. */
    LARGE_CASE_BYTES = 9 * MAX_TOKENISED_BYTES / 4,
};

/* Ctrl-Z, with which DOS ended a text file. Windows' `copy` still adds it. */
#define CTRL_Z "\x1a"

/* A new file NAME waits as .NAME.pending until all that go with it are written. They then get their names, the last
 * one first. So with an input listed before its answer, a kill leaves either the case or a pending input, for which
 * the loaders pass over the answer. */
#define PENDING_ENDING ".pending"

/* The ways in which a text may differ from the clean file by how it was saved. One that is not UTF-8 has none. */
enum { BLEMISH_BOM = 1, BLEMISH_CRLF = 2, BLEMISH_CR = 4, BLEMISH_CTRL_Z = 8 };
typedef unsigned Blemishes;

typedef struct LargeFile LargeFile;

typedef struct {
    const char *path; /* where it is, or where it belongs if absent; for a built-in one, its path in the source */
    Text text;        /* absent if there is no such file; else followed by a NUL */
    const LargeFile *large; /* optional: then `text` is only the first CASE_START_BYTES */
    Blemishes mended;       /* those that the file has, and `text` has not */
} CaseFile;

typedef LIST_OF(CaseFile) CaseFiles;

/* Reads the file at its path. With `mends` it becomes the clean file. */
bool case_file_load(CaseFile *file, bool mends, Arena *arena, Error *error);
/* Makes one that is whole, or absent, the clean file. */
void case_file_mend(CaseFile *file, Arena *arena);
/* All of its text. STATUS_BROKEN if a large file is no longer what it was when it was loaded. */
bool case_file_whole(const CaseFile *file, Arena *arena, Text *text, Error *error);

/* These are of the whole, and read nothing. */
size_t case_file_length(const CaseFile *file);
/* Stands for the text in a hash. */
Text case_file_identity(const CaseFile *file);
bool case_file_is_utf16(const CaseFile *file);
/* NULL, or what mending would take out of it: "CRLF line ends". */
const char *case_file_blemish(const CaseFile *file);
/* NULL, or what is wrong with one that must be UTF-8 text, to follow its name: "is UTF-16, ...". */
const char *case_file_encoding_problem(const CaseFile *file, Arena *arena);

Blemishes text_blemishes(Text text);
/* An input as the clean file would be. One that is not text stays as it is. */
Text input_mend(Arena *arena, Text input);
