/* A student's script that an instructor's driver imports. */
#pragma once

#include "judge/language/interface/project.h"

/* Where the driver calls such a script's functions, the script's own call of `main`, which `call` matches, becomes
 * `guarded`. Otherwise it would take the input as it is imported. */
bool driven_guard_mains(const Project *project, Pattern *call, const char *guarded, Error *error);
