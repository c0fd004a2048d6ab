/* The cases of any exercise that is not built in: inputs and their answers, in a tree of folders. */
#pragma once

#include "judge/exercise/cases/suite.h"

typedef struct {
    bool is_package;                  /* NAME.yaml is left for the package to read */
    bool mends_inputs, mends_goldens; /* see case_file_mend */
    Strings left_out;                 /* folders that hold no cases */
} FolderLayout;

/* Searches `folder` and below. Cases under a secret/ in it are secret; kinds/hiding.h may add to those. */
bool suite_load_folder(Suite *suite, Arena *arena, const char *folder, const FolderLayout *layout, Error *error);
