/* The secrets and the paths around them, kept resolved so that no link hides that one lies within another. */
#include "judge/sandbox/secrets.h"

#include "judge/sandbox/search_path.h"
#include "judge/support/system/file.h"

#include <fts.h>
#include <glob.h>

static const char *const system_patterns[] = {
    "{,/usr,/usr/local}/{bin,sbin,lib,lib32,lib64,libexec,include,share}",
    "/etc/{ld.so.cache,localtime,timezone,locale.alias,mime.types,ssl/openssl.cnf,crypto-policies}",
    "/etc/{java*,python*,perl,fpc*.cfg}",
};

static const char *const usual_program_folders[] = {
    "/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/games", "/usr/local/bin", "/usr/local/sbin", NULL,
};

void secrets_add(Secrets *secrets, Arena *arena, const char *path) {
    LIST_PUSH(arena, &secrets->paths, path_resolve_partly(arena, path));
}

void secrets_add_judge(Secrets *secrets, Arena *arena, const char *path) {
    const char *binary = path_resolve(arena, path);
    if (!binary)
        return;
    secrets_add(secrets, arena, binary);
    struct stat status;
    if (stat(binary, &status) == 0 && status.st_nlink > 1)
        LIST_PUSH(arena, &secrets->linked, status);
    const char *tree = path_parent(arena, path_parent(arena, binary));
    if (folder_exists(path_join(arena, tree, "judge")) && folder_exists(path_join(arena, tree, "variants")))
        secrets_add(secrets, arena, tree);
}

void secrets_add_judges(Secrets *secrets, Arena *arena) {
    secrets_add_judge(secrets, arena, "/proc/self/exe");
    Strings folders = search_path_folders(arena);
    strings_append(arena, &folders, usual_program_folders);
    for (size_t i = 0; i < folders.count; i++) {
        const char *other = path_join(arena, folders.items[i], "judge");
        if (file_exists(other))
            secrets_add_judge(secrets, arena, other);
    }
}

bool secrets_cover(const Secrets *secrets, const char *path) {
    for (size_t i = 0; i < secrets->paths.count; i++)
        if (path_within(path, secrets->paths.items[i]))
            return true;
    return false;
}

/* Slow, but only a judge with a hard link needs it. */
static void find_other_names(const Secrets *secrets, Arena *arena, const char *path, Strings *found) {
    FTS *walk = fts_open((char *[]){arena_string(arena, path), NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk)
        die("out of memory");
    for (const FTSENT *entry; (entry = fts_read(walk));)
        for (size_t i = 0; entry->fts_info == FTS_F && entry->fts_statp->st_nlink > 1 && i < secrets->linked.count;
             i++)
            if (entry->fts_statp->st_ino == secrets->linked.items[i].st_ino &&
                entry->fts_statp->st_dev == secrets->linked.items[i].st_dev)
                LIST_PUSH(arena, found, arena_string(arena, entry->fts_path));
    fts_close(walk);
}

static void allow_except(const Strings *hidden, Arena *arena, const char *path, Strings *readable) {
    Strings inside = {0};
    for (size_t i = 0; i < hidden->count; i++) {
        if (strcmp(hidden->items[i], path) == 0)
            return;
        if (path_within(hidden->items[i], path))
            LIST_PUSH(arena, &inside, hidden->items[i]);
    }
    Strings names = {0};
    if (inside.count)
        folder_list(arena, path, &names, &(Error){0});
    else
        LIST_PUSH(arena, readable, path);
    for (size_t i = 0; i < names.count; i++) {
        const char *entry = path_join(arena, path, names.items[i]);
        struct stat status;
        /* A link needs no rule of its own, and one would allow whatever it points to. */
        if (lstat(entry, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
            allow_except(&inside, arena, entry, readable);
    }
}

void secrets_allow_around(const Secrets *secrets, Arena *arena, const char *path, Strings *readable) {
    const char *resolved = path_resolve(arena, path);
    if (!resolved)
        return;
    Strings hidden = {0};
    for (size_t i = 0; i < secrets->paths.count; i++)
        if (path_within(secrets->paths.items[i], resolved))
            LIST_PUSH(arena, &hidden, secrets->paths.items[i]);
    if (secrets->linked.count)
        find_other_names(secrets, arena, resolved, &hidden);
    allow_except(&hidden, arena, resolved, readable);
}

void secrets_allow_system(const Secrets *secrets, Arena *arena, Strings *readable) {
    glob_t found = {0};
    for (size_t i = 0; i < COUNT_OF(system_patterns); i++)
        glob(system_patterns[i], GLOB_BRACE | (i ? GLOB_APPEND : 0), NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *target = path_resolve(arena, found.gl_pathv[i]);
        const bool merged_into_usr = target && strcmp(target, path_join(arena, "/usr", found.gl_pathv[i] + 1)) == 0;
        if (!merged_into_usr)
            secrets_allow_around(secrets, arena, found.gl_pathv[i], readable);
    }
    globfree(&found);
}
