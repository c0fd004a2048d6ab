/* What recent versions of the languages have added, so that an old toolchain here is not held against a student. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/program.h"

/* After a failed build or run: false, with the remedy, if `messages` show a feature that the toolchain here lacks.
 * `project` is NULL for a run. */
bool features_are_present(const Program *program, size_t slot, const Project *project, Text messages, Error *error);
