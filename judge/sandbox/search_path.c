/* The one search of PATH, for running a tool and for fingerprinting it. */
#include "judge/sandbox/search_path.h"

#include "judge/support/system/file.h"

#include <stdlib.h>
#include <unistd.h>

Strings search_path_folders(Arena *arena) {
    const char *path = getenv("PATH");
    Strings folders = {0};
    for (char *rest = arena_string(arena, path ? path : SYSTEM_PATH), *folder; (folder = strsep(&rest, ":"));)
        LIST_PUSH(arena, &folders, folder);
    return folders;
}

const char *search_path_find(Arena *arena, const char *word) {
    if (strchr(word, '/'))
        return file_exists(word) ? path_absolute(arena, word) : NULL;
    const Strings folders = search_path_folders(arena);
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = path_join(arena, folders.items[i], word);
        if (file_exists(path) && access(path, X_OK) == 0)
            return path_absolute(arena, path);
    }
    return NULL;
}

bool search_path_fail(const char *word, Error *error) {
    return fail(error, STATUS_BROKEN, "cannot run %s: %s", word,
                strchr(word, '/') ? "there is no such file" : "it is not installed, or not on PATH");
}
