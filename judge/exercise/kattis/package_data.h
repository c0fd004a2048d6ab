/* A package's data/: the rules of each case, and the groups that score them. */
#pragma once

#include "judge/exercise/kattis/package_types.h"

/* Of a text, or of each text of a list. */
Strings package_words(const Yaml *value);
bool package_apply_data(Package *package, Exercise *exercise, Arena *arena, Error *error);
