/* A folder as an Exercise: plain cases, an instructor's exercise.yaml with its programs, or a Kattis package. */
#pragma once

#include "judge/exercise/kattis/package.h"
#include "judge/exercise/kinds/manifest.h"

/* Adds the parts and the cases. `manifest` is zeroed and `package` NULL if the folder has no such file. */
bool folder_open(Exercise *exercise, const char *path, const Manifest *manifest, Package *package, Arena *arena,
                 Error *error);
