/* The submissions that come with a package, and what it expects of them. */
#pragma once

#include "judge/exercise/kattis/package_types.h"

bool package_read_examples(Package *package, Arena *arena, Error *error);
/* NULL if it has no accepted submission. */
const ExampleSubmission *package_model_solution(const Package *package);
BuildRequest package_build_request(const Exercise *exercise, const ExampleSubmission *example);
/* The format's globs have * and braces, and match whatever is below a folder that they match. */
bool package_glob_matches(const char *glob, const char *name);
/* NULL if a scored result is what the package expects of the submission, else how it is not. */
const char *package_unmet(const Package *package, const ExampleSubmission *example, const Result *result,
                          Arena *arena);
