/* Finds what a script may import by its words alone, which serves any language. */
#include "judge/store/imported_files.h"

#include "judge/language/interface/scan.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* Anything longer is data, or a compiled program. */
enum { MAX_SCRIPT_BYTES = 1024 * 1024 };

Strings imported_files_of(const char *script, Arena *arena) {
    const char *folder = path_parent(arena, script), *own_name = path_last_part(arena, script);
    const char *ending = own_name + path_stem(own_name).length;
    Strings found = {0}, names = {0};
    LIST_PUSH(arena, &found, path_join(arena, folder, own_name));
    if (*ending)
        folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; names.count && i < found.count; i++) {
        Text source;
        if (!file_read(arena, found.items[i], MAX_SCRIPT_BYTES, &source, &(Error){0}))
            continue;
        for (size_t j = 0; j < names.count; j++) {
            const Text stem = path_stem(names.items[j]);
            if (!stem.length || !scan_find_word(source, 0, stem))
                continue;
            const char *path = path_join(arena, folder, names.items[j]);
            const bool is_module = text_ends_with(text_of(path), ending) && file_exists(path);
            if ((is_module || file_exists(path_join(arena, path, "__init__.py"))) && !strings_contain(&found, path))
                LIST_PUSH(arena, &found, path);
        }
    }
    return found;
}
