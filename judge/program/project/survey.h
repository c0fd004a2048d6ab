/* Making a Project of the files in a folder. */
#pragma once

#include "judge/language/interface/project.h"

/* Fills in `files` and all after it. `own` and `included` are the files in the folder, by where they came from. */
void survey_project(Project *project, const Strings *own, const Strings *included);

/* Whether the request's `entry`, a file of the included `folder`, is starter code: a script that asks for no other
 * file, and so would run in place of everybody's work. What a compiled program needs shows only when it is built.
 */
bool survey_finds_starter(const BuildRequest *request, const char *folder);
