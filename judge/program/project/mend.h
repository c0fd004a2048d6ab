/* The copy of a submission is mended where the way it was saved would trip a toolchain here, though it did not trip
 * the student's own: encodings, endings and the spelling of names. */
#pragma once

#include "judge/language/interface/project.h"

/* Mends the sources among `files`, which lie in the project's folder. With `renames`, an ending in capitals becomes
 * small, there and in the list. */
bool mend_sources(const Project *project, Strings *files, bool renames, Error *error);
/* Gives its usual ending to sum.py.txt from Notepad, and to a script that has only its #! line. True if there was
 * any. It is for a submission with no other source, since beside one such a file is more likely notes or data. */
bool mend_hidden_endings(const Project *project, Strings *files);
/* Where a source says "Data.txt" or "lib\\a.h" for a file that is spelled otherwise, a link makes it right. */
void mend_spellings(const Project *project);

/* A source or a header. */
bool mend_is_source(const Project *project, const char *name);
/* Packages that a tool has fetched are many, and need no mending. */
bool mend_is_borrowed(const char *name);
