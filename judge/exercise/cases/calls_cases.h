/* The cases of .calls files, as a suite has them. */
#pragma once

#include "judge/calls/calls_file.h"
#include "judge/exercise/cases/suite.h"

/* Adds those of one file. `name` is what their names begin with. */
bool calls_cases_load(Suite *suite, const char *path, const char *name, bool is_secret, Arena *arena, Error *error);
/* "cases/sample.calls: line 3" */
const char *calls_case_place(const Case *item, Arena *arena);

/* The file of the cases from `first` up to `end`, which are all of its own, with their answers as they now are. It
 * fails if the file has changed since they were loaded. */
bool calls_cases_rewritten(const Case *first, const Case *end, Arena *arena, Text *text, Error *error);
/* Adds a case to a file that has only some of its own file's, under the same name and with no other comment. */
void calls_case_put(Buffer *file, size_t position, const Case *item);
