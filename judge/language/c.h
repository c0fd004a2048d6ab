/* Building C and C++, which may be mixed in one program. */
#pragma once

#include "judge/language/cache.h"

Strings c_build(const Project *project);
const CacheRecipe *c_cache(const Project *project);
bool c_reconsider(Project *project, Text messages);
