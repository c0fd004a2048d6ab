/* Building Go. */
#pragma once

#include "judge/program/tools/cache.h"

Strings go_build(const Project *project);
bool go_reconsider(Project *project, Text messages);
const CacheRecipe *go_cache(const Project *project);
