/* What the builds of a class share, such as a precompiled header. A cache is made from a fixed recipe, with no
 * student's file in reach, and builds can only read it. It goes with the sandbox, so it is never another
 * toolchain's.
 */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/tools/step.h"

typedef struct CacheRecipe {
    const char *name;
    size_t worth_from;       /* the size of class from which it saves more than it costs */
    const char *file, *text; /* written before the command runs, or NULL */
    const char *const *command;
    /* Changes a build so that it uses the cache in `folder`. False if it must not. */
    bool (*apply)(const Project *project, const char *folder, Step *build);
    /* Optional, where a build without the cache is dear: whether these messages could not be the cache's fault. */
    bool (*blames_source)(Text messages);
} CacheRecipe;

/* The cache's folder, which is made if need be; NULL if the class is too small or the recipe fails. */
const char *cache_find(const CacheRecipe *recipe, const Workbench *bench);
/* A build failed with this folder and worked without it. The cache is made again, but not for ever. */
void cache_distrust(const CacheRecipe *recipe, const char *folder, Sandbox *sandbox);
