/* The names that the Kattis format has a judge pass over, as if those files and folders were not there. */
#pragma once

#include "judge/exercise/exercise.h"

/* Whether some part of a relative path is such a name. */
bool package_ignores(const char *path);
/* Takes them out of the cases and the programs of the package in `folder`, with a note. */
void package_pass_over_names(const char *folder, Exercise *exercise, Arena *arena);
