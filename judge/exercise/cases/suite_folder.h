/* The cases of any exercise that is not built in: inputs and their answers, in a tree of folders. */
#pragma once

#include "judge/exercise/cases/case_search.h"

/* Searches `folder` and below. Cases under a secret/ in it are secret; kinds/hiding.h may add to those. */
bool suite_load_folder(Suite *suite, Arena *arena, const char *folder, const FolderLayout *layout, Error *error);
