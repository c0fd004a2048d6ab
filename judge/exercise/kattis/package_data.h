/* A package's data/: the rules of each case, and the groups that score them. */
#pragma once

#include "judge/exercise/kattis/package_types.h"

bool package_apply_data(Package *package, Exercise *exercise, Arena *arena, Error *error);
