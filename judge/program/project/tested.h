/* Readies the copy of a submission for an instructor's tests. */
#pragma once

#include "judge/language/interface/project.h"

/* Removes, from the folder and from `files`, what is the student's own version of the tests or of their settings.
 */
void tested_remove_rivals(const Project *project, Strings *files);
/* Puts the student's files where the tests look for them. Fails if one is in another language than was asked for.
 */
bool tested_arrange(const Project *project, Error *error);
