/* What a stranger's program says when it fails, and the paths that it asks the supervisor to open. */
#include "judge/program/packages.h"
#include "judge/program/prepared.h"
#include "judge/sandbox/refusal.h"
#include "judge/sandbox/supervisor/own_entry.h"
#include "judge/support/grammar.h"
#include "tests/fuzz/fuzz.h"

#include <limits.h>
#include <unistd.h>

static void require_own_entry_only(const char *path, Arena *arena) {
    const int file = own_entry_open(path, getpid(), getpgrp());
    if (file < 0)
        return;
    char opened[PATH_MAX] = {0};
    const bool is_named = readlink(arena_printf(arena, "/proc/self/fd/%d", file), opened, sizeof opened - 1) > 0;
    static Pattern own = {.source = "^/proc/\\d++(?:/task/\\d++)?+/(?!net$|mem$|mount)\\w++$"};
    require(is_named && pattern_find(&own, text_of(opened), 0, &(Match){0}), "only a process's own entry is opened",
            text_of(path));
    close(file);
}

void fuzz_failure(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    require_own_entry_only(arena_copy(arena, bytes.data, bytes.length), arena);
    refusal_in(
        &(Execution){.ending = {.was_confined = true, .refusals = REFUSED_OWN_SETTING}, .error_tail = bytes});
    Error error;
    if (!packages_clear_machine(&(Program){0}, bytes, &error))
        require_printable(text_of(error.message));
}
