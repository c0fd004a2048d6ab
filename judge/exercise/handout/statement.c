/* Finds and reads a folder's statement. Of a package's several, text goes before PDF, and English before others. */
#include "judge/exercise/handout/statement.h"

#include "judge/exercise/kattis/package_names.h"
#include "judge/program/project/constants.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

const char *statement_find(const char *folder, Arena *arena) {
    for (const char *const *part = (const char *const[]){"statement", "problem_statement", NULL}; *part; part++) {
        const char *inner = path_join(arena, folder, *part), *best = NULL;
        Strings names;
        folder_list(arena, inner, &names, &(Error){0});
        for (size_t i = 0; i < names.count; i++) {
            const bool is_text = path_has_ending(names.items[i], (const char *const[]){".md", ".tex", NULL});
            const bool is_better =
                !best || (is_text && (text_ends_with(text_of(best), ".pdf") || strstr(names.items[i], ".en.")));
            if (text_starts_with(text_of(names.items[i]), "problem.") && !package_ignores(names.items[i]) &&
                (is_text || text_ends_with(text_of(names.items[i]), ".pdf")) && is_better)
                best = names.items[i];
        }
        if (best)
            return path_join(arena, inner, best);
    }
    for (const char *const *name =
             (const char *const[]){"README.md", "readme.md", "Readme.md", "README.txt", "README", NULL};
         *name; name++)
        if (file_exists(path_join(arena, folder, *name)))
            return path_join(arena, folder, *name);
    return NULL;
}

bool statement_read(const char *path, const Package *package, Arena *arena, Text *text, Error *error) {
    if (!file_read(arena, path, MAX_CASE_BYTES, text, error))
        return false;
    if (package && text_ends_with(text_of(path), ".md"))
        *text = constants_fill(&package->constants, *text, arena);
    else if (package && text_ends_with(text_of(path), ".tex"))
        *text = constants_fill_latex(&package->constants, *text, arena);
    return true;
}
