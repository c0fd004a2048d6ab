/* The copy of a submission is mended where the way it was saved would trip a toolchain here, though it did not trip
 * the student's own: encodings, endings and notebooks. */
#pragma once

#include "judge/language/interface/project.h"

/* A notebook's code is kept beside it, under its name and this ending. */
#define NOTEBOOK_CODE_ENDING ".ipynb.py"

/* Mends the sources among `files`, which lie in the project's folder. With `renames`, an ending in capitals becomes
 * small, there and in the list. */
bool mend_sources(const Project *project, Strings *files, bool renames, Error *error);
/* Writes out the code of each Python notebook among `files`, and adds it to them. */
bool mend_notebooks(const Project *project, Strings *files, Error *error);
/* Where a source says "Data.txt" or "lib\\a.h" for a file that is spelled otherwise, a link makes it right. */
void mend_spellings(const Project *project);

/* The code cells of a notebook as one program; a Text without data if it is not Python, or on an error. */
Text mend_notebook_code(Arena *arena, Text notebook, Error *error);

enum { MAX_SOURCE_BYTES = 4 << 20 };

bool mend_is_header(const char *name);
/* A source or a header. */
bool mend_is_source(const Project *project, const char *name);
/* Packages that a tool has fetched are many, and need no mending. */
bool mend_is_borrowed(const char *name);
