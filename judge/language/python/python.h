/* Python's rows of the language table. The code of either Python is also the name of its interpreter. */
#pragma once

#include "judge/language/interface/project.h"

bool python_mend(Project *project, Error *error);
Strings python_check(const Project *project);
Strings python_run(const Project *project);
/* Then its command has a few lines that start the entry point, and does not name that as the script. */
bool python_runs_as_package(const Project *project);
