/* A folder as an Exercise: plain cases, an instructor's exercise.yaml with its programs, or a Kattis package. */
#pragma once

#include "judge/exercise/kattis/package.h"
#include "judge/exercise/kinds/manifest.h"

/* `manifest` is zeroed and `package` NULL if the folder has no such file. NULL on an error. */
Exercise *folder_open(const char *path, const Manifest *manifest, Package *package, const ExerciseTerms *terms,
                      Arena *arena, Error *error);
