/* The slots, the one folder that holds all their files, and what every ruleset has in common. */
#include "judge/sandbox/sandbox.h"

#include "judge/sandbox/supervisor/descriptor.h"
#include "judge/sandbox/supervisor/landlock.h"
#include "judge/sandbox/supervisor/scratch.h"
#include "judge/support/system/file.h"

#include <stdlib.h>
#include <unistd.h>

static const char *make_root(Arena *arena, Error *error) {
    const char *temporary = getenv("TMPDIR");
    if (!temporary || !*temporary)
        temporary = "/tmp";
    char *root = arena_printf(arena, "%s/judge-XXXXXX", temporary);
    const char *resolved = mkdtemp(root) ? path_resolve(arena, root) : NULL;
    if (!resolved)
        fail_errno(error, STATUS_BROKEN, "cannot make a scratch folder in %s", file_label(arena, temporary));
    return resolved;
}

Sandbox *sandbox_start(size_t slot_count, bool interactive, Error *error) {
    Arena arena = {0};
    Sandbox *sandbox = ARENA_NEW(&arena, Sandbox, 1);
    sandbox->arena = arena;
    pthread_mutex_init(&sandbox->lock, NULL);
    pthread_mutex_init(&sandbox->running_lock, NULL);
    pthread_cond_init(&sandbox->run_has_ended, NULL);
    const size_t with_partners = interactive ? 2 * slot_count : slot_count;
    sandbox->slot_count = slot_count;
    sandbox->slots = ARENA_NEW(&sandbox->arena, Slot, with_partners);
    sandbox->root = make_root(&sandbox->arena, error);
    bool ok = sandbox->root != NULL;
    /* Before the fork, so that the supervisors have the same answer. */
    landlock_abi();
    for (size_t i = 0; ok && i < with_partners; i++) {
        ok = slot_start(&sandbox->slots[i], &sandbox->arena, sandbox->root, i, error);
        sandbox->started_count++;
    }
    if (!ok) {
        sandbox_stop(sandbox);
        return NULL;
    }
    sandbox_keep_secret(sandbox, sandbox->root);
    secrets_add_judges(&sandbox->secrets, &sandbox->arena);
    return sandbox;
}

void sandbox_stop(Sandbox *sandbox) {
    if (!sandbox)
        return;
    for (size_t i = 0; i < sandbox->started_count; i++)
        slot_stop(&sandbox->slots[i]);
    /* The last supervisor has done this, unless it was killed. */
    if (sandbox->root)
        folder_remove(sandbox->root);
    pthread_mutex_destroy(&sandbox->lock);
    pthread_mutex_destroy(&sandbox->running_lock);
    pthread_cond_destroy(&sandbox->run_has_ended);
    Arena arena = sandbox->arena;
    arena_release(&arena);
}

void sandbox_keep_secret(Sandbox *sandbox, const char *path) {
    pthread_mutex_lock(&sandbox->lock);
    secrets_add(&sandbox->secrets, &sandbox->arena, path);
    /* What was allowed without knowing of it is worked out again. */
    sandbox->system_paths = (Strings){0};
    sandbox->toolchains.count = 0;
    pthread_mutex_unlock(&sandbox->lock);
}

const char *sandbox_private_folder(Sandbox *sandbox, size_t slot, Error *error) {
    const char *folder = sandbox->slots[slot].private_folder;
    return scratch_reset(folder, &(ScratchPlan){0}, error) ? folder : NULL;
}

static bool is_running(const Sandbox *sandbox, size_t program, bool is_hidden) {
    for (size_t i = 0; i < sandbox->slot_count; i++)
        if (sandbox->slots[i].running == program && sandbox->slots[i].runs_hidden == is_hidden)
            return true;
    return false;
}

void sandbox_enter(Sandbox *sandbox, size_t slot, size_t program, bool is_hidden) {
    pthread_mutex_lock(&sandbox->running_lock);
    while (is_running(sandbox, program, !is_hidden))
        pthread_cond_wait(&sandbox->run_has_ended, &sandbox->running_lock);
    sandbox->slots[slot].running = program;
    sandbox->slots[slot].runs_hidden = is_hidden;
    pthread_mutex_unlock(&sandbox->running_lock);
}

void sandbox_leave(Sandbox *sandbox, size_t slot) {
    pthread_mutex_lock(&sandbox->running_lock);
    sandbox->slots[slot].running = 0;
    pthread_cond_broadcast(&sandbox->run_has_ended);
    pthread_mutex_unlock(&sandbox->running_lock);
}

Slot *sandbox_partner(Sandbox *sandbox, size_t slot) {
    return sandbox->started_count > sandbox->slot_count ? &sandbox->slots[sandbox->slot_count + slot] : NULL;
}

int sandbox_ruleset(Sandbox *sandbox, const Strings *readable, const Job *job, Error *error) {
    if (!sandbox_can_confine(error))
        return -1;
    pthread_mutex_lock(&sandbox->lock);
    if (!sandbox->system_paths.count)
        secrets_allow_system(&sandbox->secrets, &sandbox->arena, &sandbox->system_paths);
    const Strings system_paths = sandbox->system_paths;
    pthread_mutex_unlock(&sandbox->lock);
    int ruleset = landlock_ruleset(job->writable);
    if (ruleset >= 0 && landlock_allow_reading(ruleset, &system_paths) &&
        landlock_allow_reading(ruleset, readable) && (!job->shared || landlock_allow_sharing(ruleset, job->shared)))
        return ruleset;
    fail_errno(error, STATUS_BROKEN, "cannot confine the program (--no-sandbox runs it unconfined)");
    descriptor_close(&ruleset);
    return -1;
}

const char *sandbox_new_folder(Sandbox *sandbox, const char *purpose, Arena *arena, Error *error) {
    const size_t number = atomic_fetch_add(&sandbox->folders_made, 1);
    const char *folder = arena_printf(arena, "%s/%s-%zu", sandbox->root, purpose, number);
    return folder_create(folder, error) ? folder : NULL;
}
