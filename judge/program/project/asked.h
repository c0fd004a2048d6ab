/* The files that `submit` asks for, as students really name and place them. */
#pragma once

#include "judge/language/interface/project.h"

/* Finds each among `files`, gives it the name that was asked for, there and in the list, and fills in the project's
 * `asked_for` and `note`. One that is missing is the student's failure. */
bool asked_files_find(Project *project, Strings *files, Error *error);
/* Takes out of `files` those that are for other problems of the assignment. */
void asked_set_aside(Project *project, Strings *files);
