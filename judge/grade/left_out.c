/* Finds what is left out of copies. Only the secrets that a copy would really meet are listed, because every walk
 * looks each one up, and a class has thousands. A secret that holds the very folder being copied is not among them:
 * the exercise's folder may hold the submissions and what is included, and then it is the files of its cases and
 * its programs that count. */
#include "judge/grade/left_out.h"

#include "judge/exercise/handout/withheld_screen.h"
#include "judge/program/files/walk.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static void add_path(Strings *paths, const char *path, Arena *arena) {
    const char *resolved = path ? path_resolve(arena, path) : NULL;
    if (resolved)
        LIST_PUSH(arena, paths, resolved);
}

static void add_paths(Strings *paths, const Strings *more, Arena *arena) {
    for (size_t i = 0; i < more->count; i++)
        add_path(paths, more->items[i], arena);
}

static void add_cases(Strings *paths, const Suite *suite, Arena *arena) {
    for (size_t i = 0; suite->folder && i < suite->cases.count; i++) {
        const Case *item = &suite->cases.items[i];
        const CaseFile *const files[] = {&item->input, &item->answer,    &item->errors,
                                         &item->trace, &item->rejection, &item->settings};
        for (size_t j = 0; j < COUNT_OF(files); j++)
            add_path(paths, files[j]->text.data ? files[j]->path : NULL, arena);
        add_path(paths, item->rules.files, arena);
        add_path(paths, item->written.folder, arena);
    }
}

static Strings folders_of(const Submission *submission, Arena *arena) {
    Strings folders = {0};
    if (submission->path && folder_exists(submission->path))
        add_path(&folders, submission->path, arena);
    for (size_t i = 0; i < submission->more_paths.count; i++)
        if (folder_exists(submission->more_paths.items[i]))
            add_path(&folders, submission->more_paths.items[i], arena);
    return folders;
}

static bool has_any_folder(const Submissions *submissions, Arena *arena) {
    for (size_t i = 0; i < submissions->count; i++)
        if (folders_of(&submissions->items[i], arena).count)
            return true;
    return false;
}

static bool is_in_any(const char *path, const Strings *folders) {
    for (size_t i = 0; i < folders->count; i++)
        if (path_within(path, folders->items[i]))
            return true;
    return false;
}

static void add_inside(Strings *left_out, const Strings *secrets, const char *folder, Arena *arena) {
    Strings added = {0};
    for (size_t i = 0; i < secrets->count; i++) {
        const char *secret = secrets->items[i];
        if (!path_within(secret, folder) || strcmp(secret, folder) == 0 || is_in_any(secret, &added))
            continue;
        LIST_PUSH(arena, &added, secret);
        LIST_PUSH(arena, left_out, secret);
    }
}

static bool holds_any(const char *folder, const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (path_within(paths->items[i], folder))
            return true;
    return false;
}

/* The links of an included folder are followed, and may lead to a secret, into one or to a folder around one. */
static void add_linked(Strings *left_out, const Strings *secrets, const char *folder, const Strings *included,
                       Arena *arena) {
    Walk walk = {.arena = arena, .error = &(Error){0}, .trusted = true, .left_out = left_out};
    walk_folder(&walk, folder);
    Strings targets = {0};
    for (size_t i = 0; i < walk.entries.count; i++) {
        const char *path = path_join(arena, folder, walk.entries.items[i].name);
        const char *target = path_resolve(arena, path);
        if (target && strcmp(target, path) != 0)
            LIST_PUSH(arena, &targets, target);
    }
    for (size_t i = 0; i < secrets->count; i++)
        if (holds_any(secrets->items[i], &targets) && !holds_any(secrets->items[i], included))
            LIST_PUSH(arena, left_out, secrets->items[i]);
}

/* Returns what is no part of the folders that the exercise names. */
static Strings leave_secrets_out(Submissions *submissions, const Exercise *exercise, const Strings *written,
                                 const Strings *secrets, Arena *arena) {
    Strings included = {0}, all = {0}, shared = {0};
    add_paths(&included, &exercise->building.includes, arena);
    add_path(&included, exercise->building.language_includes, arena);
    add_paths(&all, &exercise->secrets, arena);
    add_paths(&all, secrets, arena);
    add_paths(&all, written, arena);
    if (included.count || has_any_folder(submissions, arena))
        add_cases(&all, &exercise->suite, arena);
    for (size_t i = 0; i < submissions->count; i++) {
        add_path(&all, submissions->items[i].path, arena);
        add_paths(&all, &submissions->items[i].more_paths, arena);
    }
    for (size_t i = 0; i < included.count; i++) {
        add_inside(&shared, &all, included.items[i], arena);
        add_linked(&shared, &all, included.items[i], &included, arena);
    }
    for (Submission *submission = submissions->items; submission < submissions->items + submissions->count;
         submission++) {
        const Strings folders = folders_of(submission, arena);
        Strings own = {0};
        for (size_t i = 0; i < folders.count; i++)
            add_inside(&own, &all, folders.items[i], arena);
        if (own.count)
            LIST_APPEND(arena, &own, &shared);
        /* A command's words may name any folder, which is not copied but is fingerprinted. */
        submission->left_out = submission->command ? *written : own.count ? own : shared;
    }
    Strings of_exercise = {0};
    LIST_APPEND(arena, &of_exercise, &shared);
    add_paths(&of_exercise, written, arena);
    return of_exercise;
}

/* A folder that cannot be walked fails each build, with the reason. */
static void add_folder(OutgoingFiles *files, const char *folder, const Strings *left_out, Arena *arena) {
    Walk walk = {.arena = arena, .error = &(Error){0}, .trusted = true, .left_out = left_out};
    walk_folder(&walk, folder);
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (S_ISREG(entry->status.st_mode))
            LIST_PUSH(arena, files, (Outgoing){.path = path_join(arena, folder, entry->name), .is_included = true});
}

static bool sort_out(const OutgoingFiles *files, Strings *secrets, Arena *arena, Error *error) {
    const Outgoing *first = NULL;
    size_t count = 0;
    EACH_LISTED (Outgoing, file, *files) {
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

/* Adds to `secrets` the included files that are certainly copies of hidden cases. */
static bool find_copies(const Exercise *exercise, const Strings *hide_globs, const Strings *left_out,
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

/* A class may be kept in the exercise's folder, and a student's own inputs must not grade the others. */
static bool check_none_holds_a_case(const Submissions *submissions, const Exercise *exercise, Arena *arena,
                                    Error *error) {
    const Suite *suite = &exercise->suite;
    const char *top = suite->folder && !exercise->building.tests ? path_resolve(arena, suite->folder) : NULL;
    Strings inputs = {0};
    for (size_t i = 0; top && i < submissions->count; i++) {
        const Submission *submission = &submissions->items[i];
        const Strings folders = folders_of(submission, arena);
        for (size_t j = 0; (submissions->count > 1 || submission->student.id) && j < folders.count; j++) {
            if (path_within(top, folders.items[j]) || !path_within(folders.items[j], top))
                continue;
            if (!inputs.count)
                EACH_LISTED (Case, item, suite->cases)
                    add_path(&inputs, item->input.path, arena);
            if (holds_any(folders.items[j], &inputs))
                return fail(error, STATUS_INVALID,
                            "the submission %s lies among the cases, and some of its files would be taken for one; "
                            "move the submissions out of %s",
                            file_label(arena, submission->path), file_label(arena, suite->folder));
        }
    }
    return true;
}

/* Copies are looked for among what is left once the secrets themselves are out. */
bool left_out_find(Submissions *submissions, const Exercise *exercise, const Strings *hide_globs,
                   const Strings *written, Strings *secrets, Strings *of_exercise, Arena *arena, Error *error) {
    const size_t known = secrets->count;
    if (!check_none_holds_a_case(submissions, exercise, arena, error))
        return false;
    *of_exercise = leave_secrets_out(submissions, exercise, written, secrets, arena);
    if (!find_copies(exercise, hide_globs, of_exercise, secrets, arena, error))
        return false;
    if (secrets->count > known)
        *of_exercise = leave_secrets_out(submissions, exercise, written, secrets, arena);
    return true;
}
