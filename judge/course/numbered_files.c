/* Taking Canvas's numbers off. A number may also be the student's own, so they come off one at a time, until the
 * program uses the name or another file could get the next: part-1-1.txt beside part-2-1.txt becomes part-1.txt. */
#include "judge/course/numbered_files.h"

#include "judge/course/entry_name.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdio.h>

enum { MAX_SEARCHED_BYTES = 1 << 20, MAX_SEARCHED_FILES = 64 };

typedef LIST_OF(Text) Texts;

static Texts texts_that_may_name_files(const char *folder, const Strings *names, const Strings *commands,
                                       Arena *arena) {
    Texts texts = {0};
    for (size_t i = 0; i < commands->count; i++)
        LIST_PUSH(arena, &texts, text_of(commands->items[i]));
    for (size_t i = 0; i < names->count && i < MAX_SEARCHED_FILES; i++) {
        Text text;
        if (file_read(arena, path_join(arena, folder, names->items[i]), MAX_SEARCHED_BYTES, &text, &(Error){0}))
            LIST_PUSH(arena, &texts, text);
    }
    return texts;
}

/* In full, or without its ending as in require("./lab-1"). */
static bool is_used(const char *name, const Texts *texts, Arena *arena) {
    const Text stem = path_stem(name);
    const char *const forms[] = {name, arena_printf(arena, "%.*s\"", TEXT_ARGS(stem)),
                                 arena_printf(arena, "%.*s'", TEXT_ARGS(stem))};
    for (const Text *text = texts->items; text < texts->items + texts->count; text++)
        for (size_t i = 0; i < COUNT_OF(forms); i++)
            if (memmem(text->data, text->length, forms[i], strlen(forms[i])))
                return true;
    return false;
}

/* Every name that more than one file has or could get. */
static Names contested_names(const Strings *names, Arena *arena) {
    Names all = {0}, contested = {0};
    for (size_t i = 0; i < names->count; i++)
        for (const char *name = names->items[i]; name; name = entry_name_unnumbered(arena, name))
            if (names_add(&all, arena, name, i) != NO_NAME)
                names_add(&contested, arena, name, i);
    return contested;
}

bool numbered_files_restore(const char *folder, const Strings *commands, Error *error) {
    Arena scratch = {0}, *arena = &scratch;
    Strings names = {0};
    bool ok = folder_list(arena, folder, &names, error);
    const Names contested = contested_names(&names, arena);
    Texts texts = {0};
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        for (const char *shorter; (shorter = entry_name_unnumbered(arena, name)); name = shorter) {
            if (!texts.count)
                texts = texts_that_may_name_files(folder, &names, commands, arena);
            if (names_find(&contested, text_fold(arena, text_of(shorter))) != NO_NAME ||
                is_used(name, &texts, arena))
                break;
        }
        if (rename(path_join(arena, folder, names.items[i]), path_join(arena, folder, name)) != 0)
            ok = fail_errno(error, STATUS_BROKEN, "cannot rename a file");
    }
    arena_release(arena);
    return ok;
}
