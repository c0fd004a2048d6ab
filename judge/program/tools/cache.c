/* Making the caches. Each has a lock of its own: builds that need it wait while one makes it, and others go on. */
#include "judge/program/tools/cache.h"

#include "judge/language/interface/edit.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_MAKINGS = 2 }; /* a cache that has failed twice would cost more than it saves */
/* A build's room, and four times its CPU time, since a recipe may compile a whole library. */
enum { CACHE_BYTES = 1 << 30, CACHE_SECONDS = 240 };

typedef struct BuildCache {
    const CacheRecipe *recipe;
    pthread_mutex_t lock;
    int makings;
    char folder[PATH_MAX]; /* empty unless it is ready */
} BuildCache;

static BuildCache *lock_cache(const CacheRecipe *recipe, Sandbox *sandbox) {
    BuildCache *cache = NULL;
    pthread_mutex_lock(&sandbox->lock);
    for (size_t i = 0; i < sandbox->caches.count; i++)
        if (sandbox->caches.items[i]->recipe == recipe)
            cache = sandbox->caches.items[i];
    if (!cache) {
        cache = ARENA_NEW(&sandbox->arena, BuildCache, 1);
        cache->recipe = recipe;
        pthread_mutex_init(&cache->lock, NULL);
        LIST_PUSH(&sandbox->arena, &sandbox->caches, cache);
    }
    pthread_mutex_unlock(&sandbox->lock);
    pthread_mutex_lock(&cache->lock);
    return cache;
}

static bool fill(const CacheRecipe *recipe, const char *folder, const Workbench *bench) {
    Step step = {.name = recipe->name,
                 .folder = folder,
                 .writable = folder,
                 .home = folder,
                 .folder_bytes = CACHE_BYTES,
                 .promised.cpu_seconds = CACHE_SECONDS,
                 .confined = sandbox_can_confine(&(Error){0})};
    if (recipe->file &&
        !file_write(path_join(bench->arena, folder, recipe->file),
                    recipe->embedded ? embedded_required(recipe->embedded) : text_of(recipe->text), bench->error))
        return false;
    if (recipe->embedded_names &&
        !edit_write_embedded(folder, recipe->embedded, recipe->embedded_names, bench->arena, bench->error))
        return false;
    if (!recipe->command)
        return true;
    if (!invocation_start_tool(&step.invocation, bench, recipe->command[0]))
        return false;
    strings_append(bench->arena, &step.invocation.words, recipe->command + 1);
    return step_run(&step, bench, &(StepReport){0});
}

/* The name is random, so that no program can probe for the caches that others have needed. */
static void make(BuildCache *cache, const Workbench *bench) {
    char *folder = arena_printf(bench->arena, "%s/cache-XXXXXX", bench->sandbox->root);
    cache->makings++;
    if (mkdtemp(folder) && fill(cache->recipe, folder, bench)) {
        snprintf(cache->folder, sizeof cache->folder, "%s", folder);
        return;
    }
    folder_remove(folder);
    cache->makings = MAX_MAKINGS;
}

const char *cache_find(const CacheRecipe *recipe, const Workbench *bench) {
    if (bench->sandbox->class_size < recipe->worth_from)
        return NULL;
    BuildCache *cache = lock_cache(recipe, bench->sandbox);
    if (!cache->folder[0] && cache->makings < MAX_MAKINGS)
        make(cache, &(Workbench){bench->sandbox, bench->slot, bench->arena, &(Error){0}});
    const char *folder = cache->folder[0] ? arena_string(bench->arena, cache->folder) : NULL;
    pthread_mutex_unlock(&cache->lock);
    return folder;
}

/* The folder stays, for the builds that are reading it. */
void cache_distrust(const CacheRecipe *recipe, const char *folder, Sandbox *sandbox) {
    BuildCache *cache = lock_cache(recipe, sandbox);
    if (strcmp(cache->folder, folder) == 0)
        cache->folder[0] = '\0';
    pthread_mutex_unlock(&cache->lock);
}
