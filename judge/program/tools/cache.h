/* What the builds of a class share, such as a precompiled header. A cache is made from a fixed recipe, with no
 * student's file in reach, and builds can only read it. It goes with the sandbox, so it is never another
 * toolchain's.
 */
#pragma once

#include "judge/language/interface/language.h"
#include "judge/program/tools/step.h"

/* The cache's folder, which is made if need be; NULL if the class is too small or the recipe fails. */
const char *cache_find(const CacheRecipe *recipe, const Workbench *bench);
/* A build failed with this folder and worked without it. The cache is made again, but not for ever. */
void cache_distrust(const CacheRecipe *recipe, const char *folder, Sandbox *sandbox);
