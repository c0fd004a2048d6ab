/* A Kattis problem package as an exercise. */
#pragma once

#include "judge/exercise/kattis/package_examples.h"

/* `root` is its problem.yaml. NULL on an error, which is also what a feature that is not supported gives. */
Package *package_read(const Yaml *root, const char *folder);
/* Gives an exercise whose cases are loaded the package's validators, groups and rules. */
bool package_apply(Package *package, Exercise *exercise, Arena *arena, Error *error);
