/* Finds embedded files by walking their one array. With so few lookups, an index would not pay for itself. */
#include "judge/support/embedded.h"

#include "judge/support/text.h"

/* Path, NUL, contents, NUL, over and over, and then an empty path. One array needs no relocations at start-up. */
extern const char embedded_bytes[];

static const char *next_path(const char *path) {
    const char *contents = path + strlen(path) + 1;
    return contents + strlen(contents) + 1;
}

Text embedded_required(const char *path) {
    for (const char *entry = embedded_bytes; *entry; entry = next_path(entry))
        if (strcmp(entry, path) == 0)
            return text_of(entry + strlen(entry) + 1);
    die("%s was not compiled in", path);
}

Strings embedded_list(Arena *arena, const char *folder) {
    Strings names = {0};
    const size_t length = strlen(folder);
    for (const char *entry = embedded_bytes; *entry; entry = next_path(entry))
        if (strncmp(entry, folder, length) == 0 && entry[length] == '/')
            LIST_PUSH(arena, &names, entry + length + 1);
    strings_sort(&names);
    return names;
}
