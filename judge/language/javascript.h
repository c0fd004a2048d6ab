/* JavaScript's row of the language table. */
#pragma once

#include "judge/language/interface/project.h"

bool javascript_mend(Project *project, Error *error);
Strings javascript_check(const Project *project);
bool javascript_reconsider(Project *project, Text messages);
Strings javascript_run(const Project *project);
