/* Passes over the names of a package that do not match the format's [a-zA-Z0-9_][a-zA-Z0-9_.-]*. */
#include "judge/exercise/kattis/package_names.h"

#include "judge/program/files/walk.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>

bool package_ignores(const char *path) {
    for (const char *at = path; *at; at++) {
        const bool starts_name = at == path || at[-1] == '/';
        /* The format's own table of languages has this ending. */
        if (!starts_name && strcmp(at, ".c++") == 0)
            return false;
        if (!isalnum((uint8_t)*at) && !strchr(starts_name ? "_" : "_.-/", *at))
            return true;
    }
    return false;
}

static void note_ignored(Exercise *exercise, const Strings *paths, Arena *arena) {
    Strings surprising = {0};
    for (size_t i = 0; i < paths->count; i++)
        if (!strstr(paths->items[i], "/.") && !text_ends_with(text_of(paths->items[i]), "~"))
            LIST_PUSH(arena, &surprising, paths->items[i]);
    if (surprising.count)
        SUITE_NOTE(&exercise->suite, arena,
                   "passed over %zu name%s that the format does not allow, first %s; it allows letters, "
                   "digits, _ and, after the first, . and -",
                   surprising.count, plural((int64_t)surprising.count), file_label(arena, surprising.items[0]));
}

static void drop_ignored_cases(const char *folder, Suite *suite, Strings *ignored, Arena *arena) {
    size_t kept = 0;
    for (size_t i = 0; i < suite->cases.count; i++)
        if (package_ignores(suite->cases.items[i].name))
            LIST_PUSH(arena, ignored, path_join(arena, "data", suite->cases.items[i].name));
        else
            suite->cases.items[kept++] = suite->cases.items[i];
    suite->cases.count = kept;
    const size_t top = strlen(path_join(arena, folder, "data")) - strlen("data");
    kept = 0;
    for (size_t i = 0; i < suite->orphans.count; i++)
        if (!package_ignores(suite->orphans.items[i] + top))
            suite->orphans.items[kept++] = suite->orphans.items[i];
    suite->orphans.count = kept;
}

/* Such a file is copied into no program. For a student's, the secrets say what is left out. */
void package_pass_over_names(const char *folder, Exercise *exercise, Arena *arena) {
    static const char *const parts[] = {"include",           "submissions",      "output_validator",
                                        "output_validators", "input_validators", "input_format_validators"};
    Strings ignored = {0};
    drop_ignored_cases(folder, &exercise->suite, &ignored, arena);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Walk walk = {.arena = arena, .error = &(Error){0}};
        walk_folder(&walk, path_join(arena, folder, parts[i]));
        EACH_LISTED (WalkEntry, entry, walk.entries) {
            /* A link stays, since what is left out is known by its target, which may have a good name. */
            if (!package_ignores(entry->name) || S_ISLNK(entry->status.st_mode))
                continue;
            const char *name = path_join(arena, parts[i], entry->name);
            LIST_PUSH(arena, &ignored, name);
            LIST_PUSH(arena, &exercise->building.left_out, path_join(arena, folder, name));
            if (strcmp(parts[i], "include") == 0)
                LIST_PUSH(arena, &exercise->secrets, path_join(arena, folder, name));
        }
    }
    note_ignored(exercise, &ignored, arena);
}
