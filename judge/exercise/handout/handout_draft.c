/* Gathers a handout's files, screens them and writes them. Links are followed, so that a handout stands alone. */
#include "judge/exercise/handout/handout_draft.h"

#include "judge/exercise/cases/golden.h"
#include "judge/exercise/kattis/package_names.h"
#include "judge/program/files/walk.h"
#include "judge/support/distinct.h"
#include "judge/support/names.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

enum { MAX_LINKED_FOLDERS = 8, MAX_NOTES = 10 };

void draft_add(Draft *draft, DraftFile file) {
    LIST_PUSH(draft->arena, &draft->files, file);
}

/* A folder around the exercise brings none of it, and no folder brings an earlier handout. */
static bool is_out_of_bounds(const Draft *draft, const char *top, const char *path) {
    const char *exercise = path_resolve(draft->arena, draft->folder), *old = path_resolve(draft->arena, draft->dir);
    return (path_within(path, exercise) && !path_within(top, exercise)) ||
           (old && path_within(path, old) && !path_within(top, old));
}

static void add_folder(Draft *draft, DraftFile top, int links) {
    Arena *arena = draft->arena;
    const char *resolved = path_resolve(arena, top.source);
    Walk walk = {.arena = arena, .error = draft->error};
    draft->failed = draft->failed || !walk_folder(&walk, top.source);
    for (size_t i = 0; !draft->failed && i < walk.entries.count; i++) {
        const char *name = walk.entries.items[i].name;
        const DraftFile file = {path_join(arena, top.name, name), path_join(arena, top.source, name),
                                .is_included = top.is_included};
        const char *target = path_resolve(arena, file.source);
        struct stat status;
        if (!target || stat(target, &status) != 0 || is_out_of_bounds(draft, resolved, target) ||
            (draft->package && package_ignores(name)))
            continue;
        const bool is_link = S_ISLNK(walk.entries.items[i].status.st_mode);
        const bool leads_back = path_within(path_join(arena, resolved, name), target);
        if (S_ISREG(status.st_mode))
            draft_add(draft, file);
        else if (S_ISDIR(status.st_mode) && is_link && !leads_back && links < MAX_LINKED_FOLDERS)
            add_folder(draft, file, links + 1);
    }
}

void draft_add_tree(Draft *draft, DraftFile top) {
    if (file_exists(top.source))
        draft_add(draft, top);
    else if (folder_exists(top.source))
        add_folder(draft, top, 0);
}

void draft_add_case_file(Draft *draft, const char *name, const CaseFile *file) {
    const bool is_built_in = !draft->exercise->suite.folder;
    if (!file->text.data || !(is_built_in || file_exists(file->path)))
        return;
    DraftFile added = {name, .source = is_built_in ? NULL : file->path};
    draft->failed = draft->failed || !case_file_whole(file, draft->arena, &added.text, draft->error);
    draft_add(draft, added);
}

static void screen_against_all(const Draft *draft, OutgoingFiles *files) {
    withheld_screen(draft->withheld, files);
    for (size_t i = 0; i < draft->of_others.count; i++) {
        OutgoingFiles again = {0};
        EACH_LISTED (Outgoing, file, *files)
            LIST_PUSH(draft->arena, &again, (Outgoing){.path = file->path, .is_included = file->is_included});
        withheld_screen(draft->of_others.items[i], &again);
        /* A visible case of one problem may well have the answer of another's hidden one. */
        for (size_t j = 0; j < again.count; j++)
            if (again.items[j].leak > files->items[j].leak &&
                !withheld_shows(draft->withheld, files->items[j].path))
                files->items[j] = again.items[j];
    }
}

void draft_screen(Draft *draft) {
    Arena *arena = draft->arena;
    DraftFile *const files = draft->files.items;
    OutgoingFiles outgoing = {0};
    for (size_t i = draft->screened; i < draft->files.count; i++)
        if (files[i].source)
            LIST_PUSH(arena, &outgoing, (Outgoing){.path = files[i].source, .is_included = files[i].is_included});
    screen_against_all(draft, &outgoing);
    size_t dropped = 0;
    for (size_t i = draft->screened, next = 0; i < draft->files.count; i++) {
        const Outgoing *found = files[i].source ? &outgoing.items[next++] : NULL;
        if (!found || !found->leak)
            files[draft->screened++] = files[i];
        else if (++dropped <= MAX_NOTES)
            console_note("left out %s, which %s", file_label(arena, found->path), found->reason);
    }
    draft->files.count = draft->screened;
    if (dropped > MAX_NOTES)
        console_note("left out %zu more", dropped - MAX_NOTES);
}

bool draft_has(const Draft *draft, const char *name) {
    for (size_t i = 0; i < draft->screened; i++)
        if (path_within(draft->files.items[i].name, name))
            return true;
    return false;
}

/* An earlier handout may have a case that is hidden by now. */
static bool has_no_other_cases(const Draft *draft, const CaseFiles *files, const char *cases) {
    Arena *arena = draft->arena;
    const char *folder = path_join(arena, draft->dir, cases);
    Walk walk = {.arena = arena, .error = &(Error){0}};
    Names own = {0};
    for (size_t i = 0; i < files->count; i++)
        names_add(&own, arena, files->items[i].path, i);
    walk_folder(&walk, folder);
    for (size_t i = 0; i < walk.entries.count; i++) {
        const char *path = path_join(arena, folder, walk.entries.items[i].name);
        if (path_has_ending(path, (const char *const[]){".in", ".ans", ".json", ".calls", NULL}) &&
            names_find(&own, text_fold(arena, text_of(path))) == NO_NAME)
            return fail(draft->error, STATUS_INVALID,
                        "%s is there already, and is no part of this handout; remove it or choose another folder",
                        file_label(arena, path));
    }
    return true;
}

/* What is in the folder already goes out with the handout. An earlier export may have put it there. */
static bool has_nothing_withheld(Draft *draft) {
    Arena *arena = draft->arena;
    Walk walk = {.arena = arena, .error = &(Error){0}};
    OutgoingFiles present = {0};
    const char *old = path_resolve(arena, draft->dir);
    if (old && !path_within(path_resolve(arena, draft->folder), old))
        walk_folder(&walk, draft->dir);
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (S_ISREG(entry->status.st_mode) && !draft_has(draft, entry->name))
            LIST_PUSH(arena, &present, (Outgoing){.path = path_join(arena, draft->dir, entry->name)});
    withheld_screen(draft->withheld, &present);
    EACH_LISTED (Outgoing, file, present)
        if (file->leak >= LEAK_LIKELY)
            return fail(draft->error, STATUS_INVALID,
                        "%s is there already, and %s; remove it or choose another folder",
                        file_label(arena, file->path), file->reason);
    return true;
}

bool draft_finish(Draft *draft, const char *cases, CaseFiles *all) {
    Arena *arena = draft->arena;
    if (draft->failed)
        return false;
    draft_screen(draft);
    CaseFiles files = {0};
    Distinct names = {0};
    for (DraftFile *file = draft->files.items; file < draft->files.items + draft->files.count; file++) {
        if (distinct_place(&names, arena, text_of(file->name)) < files.count)
            continue;
        if (!file->text.data && !file_read(arena, file->source, MAX_CASE_BYTES, &file->text, draft->error))
            return false;
        LIST_PUSH(arena, &files, (CaseFile){.path = path_join(arena, draft->dir, file->name), .text = file->text});
    }
    LIST_APPEND(arena, all, &files);
    return has_no_other_cases(draft, &files, cases) && has_nothing_withheld(draft);
}
