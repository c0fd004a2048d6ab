/* Readies the copy of a submission for an instructor's tests. */
#pragma once

#include "judge/language/interface/project.h"

/* Whether the file is the student's own version of the tests or of their settings. */
bool tested_is_rival(const Project *project, const char *path);
/* Puts the student's files where the tests look for them. Fails if one is in another language than was asked for.
 */
bool tested_arrange(const Project *project, Error *error);
