#include "judge/runner/landlock.h"
#include "judge/runner/pool.h"
#include "judge/runner/program.h"
#include "judge/runner/scratch.h"
#include "judge/support/file.h"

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

Runner *runner_start(size_t slot_count, Error *error) {
    Arena arena = {0};
    Runner *runner = ARENA_NEW(&arena, Runner, 1);
    runner->arena = arena;
    pthread_mutex_init(&runner->lock, NULL);
    runner->slots = ARENA_NEW(&runner->arena, Slot, slot_count);
    runner->root = make_root(&runner->arena, error);
    bool ok = runner->root != NULL;
    for (; ok && runner->slot_count < slot_count; runner->slot_count++)
        ok =
            slot_start(&runner->slots[runner->slot_count], &runner->arena, runner->root, runner->slot_count, error);
    if (!ok) {
        runner_stop(runner);
        return NULL;
    }
    runner_keep_secret(runner, runner->root);
    secrets_add_judges(&runner->secrets, &runner->arena);
    return runner;
}

void runner_stop(Runner *runner) {
    if (!runner)
        return;
    for (size_t i = 0; i < runner->slot_count; i++)
        slot_stop(&runner->slots[i]);
    /* The last supervisor has done this, unless it was killed. */
    if (runner->root)
        folder_remove(runner->root);
    pthread_mutex_destroy(&runner->lock);
    Arena arena = runner->arena;
    arena_release(&arena);
}

void runner_keep_secret(Runner *runner, const char *path) {
    secrets_add(&runner->secrets, &runner->arena, path);
}

bool runner_can_confine(Error *error) {
    return landlock_abi() >= 1 ||
           fail(error, STATUS_BROKEN,
                "this kernel cannot confine programs: that needs Landlock, in Linux 5.13 or later. "
                "If you trust them, --no-sandbox runs them unconfined");
}

const char *runner_private_folder(Runner *runner, size_t slot, Error *error) {
    const char *folder = runner->slots[slot].private_folder;
    return scratch_reset(folder, &(Strings){0}, error) ? folder : NULL;
}

int runner_ruleset(Runner *runner, const Strings *readable, const char *writable, Error *error) {
    if (!runner_can_confine(error))
        return -1;
    pthread_mutex_lock(&runner->lock);
    if (!runner->system_paths.count)
        secrets_allow_system(&runner->secrets, &runner->arena, &runner->system_paths);
    pthread_mutex_unlock(&runner->lock);
    const int ruleset = landlock_ruleset(writable);
    if (ruleset >= 0 && landlock_allow_reading(ruleset, &runner->system_paths) &&
        landlock_allow_reading(ruleset, readable))
        return ruleset;
    fail_errno(error, STATUS_BROKEN, "cannot confine the program (--no-sandbox runs it unconfined)");
    if (ruleset >= 0)
        close(ruleset);
    return -1;
}
