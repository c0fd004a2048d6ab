/* Building C and C++, which may be mixed in one program. */
#pragma once

#include "judge/language/cache.h"

/* For a pattern over GCC's messages, whose quotes depend on its build. */
#define QUOTED(name) "(?:'|‘)(?:" name ")(?:'|’)"

Strings c_build(const Project *project);
const CacheRecipe *c_cache(const Project *project);
bool c_reconsider(Project *project, Text messages);
