/* The statement of a folder: its README, or a package's problem.LANGUAGE.md, .tex or .pdf. */
#pragma once

#include "judge/exercise/kattis/package.h"

/* Its path, or NULL if the folder has none. */
const char *statement_find(const char *folder, Arena *arena);
/* Reads a file of the statement as students get it, with the constants of `package`, which may be NULL. */
bool statement_read(const char *path, const Package *package, Arena *arena, Text *text, Error *error);
