/* Screens the included folders once for a whole run. left_out.c deals with the hidden cases' own files. */
#include "judge/grade/included_copies.h"

#include "judge/exercise/handout/withheld_screen.h"
#include "judge/program/files/walk.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* A folder that cannot be walked fails each build, with the reason. */
static void add_folder(OutgoingFiles *files, const char *folder, const Strings *left_out, Arena *arena) {
    Walk walk = {.arena = arena, .error = &(Error){0}, .trusted = true, .left_out = left_out};
    walk_folder(&walk, folder);
    for (const WalkEntry *entry = walk.entries.items; entry < walk.entries.items + walk.entries.count; entry++)
        if (S_ISREG(entry->status.st_mode))
            LIST_PUSH(arena, files, (Outgoing){.path = path_join(arena, folder, entry->name), .is_included = true});
}

static bool sort_out(const OutgoingFiles *files, Strings *secrets, Arena *arena, Error *error) {
    const Outgoing *first = NULL;
    size_t count = 0;
    for (const Outgoing *file = files->items; file < files->items + files->count; file++) {
        if (file->leak == LEAK_LIKELY)
            return fail(error, STATUS_INVALID,
                        "%s %s, and every submission could read it; remove it, or if programs need it, move it to "
                        "the NAME.files/ of the cases that use it",
                        file_label(arena, file->path), file->reason);
        if (file->leak != LEAK_CERTAIN)
            continue;
        LIST_PUSH(arena, secrets, arena_string(arena, file->path));
        first = count++ ? first : file;
    }
    if (first)
        console_note("left %zu included file%s out of the submissions, first %s, which %s", count,
                     plural((int64_t)count), file_label(arena, first->path), first->reason);
    return true;
}

bool included_copies_find(const Exercise *exercise, const Strings *hide_globs, const Strings *left_out,
                          Strings *secrets, Arena *arena, Error *error) {
    const BuildRequest *building = &exercise->building;
    Arena scratch = {0};
    OutgoingFiles files = {0};
    for (size_t i = 0; i < building->includes.count; i++)
        add_folder(&files, building->includes.items[i], left_out, &scratch);
    if (building->language_includes)
        add_folder(&files, building->language_includes, left_out, &scratch);
    if (files.count)
        withheld_screen(withheld_of(exercise, hide_globs, &scratch), &files);
    const bool ok = sort_out(&files, secrets, arena, error);
    arena_release(&scratch);
    return ok;
}
