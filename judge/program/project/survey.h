/* Making a Project of the files in a folder. */
#pragma once

#include "judge/language/interface/project.h"

/* Fills in `files` and all after it. `own` and `included` are the files in the folder, by where they came from. */
void survey_project(Project *project, const Strings *own, const Strings *included);
