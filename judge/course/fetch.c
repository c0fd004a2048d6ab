/* One student's files, copied out of a download under the names that the student gave them. Each student's part of
 * a zip is unpacked by itself, so that a damaged or huge one cannot take others with it. */
#include "judge/course/download.h"
#include "judge/course/entry_name.h"
#include "judge/course/numbered_files.h"
#include "judge/language/table.h"
#include "judge/program/files/archive.h"
#include "judge/program/files/copy.h"
#include "judge/program/files/sift.h"
#include "judge/result/result.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static ZipMembers members_of(const Parts *parts, Arena *arena) {
    ZipMembers members = {0};
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        for (size_t i = 0; i < part->entry->member_count; i++) {
            ZipMember member = part->entry->members[i];
            member.name = part->name ? part->name : strchr(member.name, '/') + 1;
            if (*member.name)
                LIST_PUSH(arena, &members, member);
        }
    }
    return members;
}

static bool copy_from_zip(const Download *download, const Parts *parts, const char *into, Copy *copy,
                          const Workbench *bench) {
    ZipMembers members = members_of(parts, bench->arena);
    if (!sift_zip(&members, bench->arena, bench->error))
        return false;
    if (!members.count)
        return true;
    const int zip = open(download->zip, O_RDONLY | O_CLOEXEC);
    if (zip < 0)
        return fail_errno(bench->error, STATUS_BROKEN, "cannot read it");
    const char *work = path_join(bench->arena, download->work, "unpacking");
    const char *unpacked = archive_unpack_members(zip, &members, work, bench);
    close(zip);
    const bool copied = unpacked && copy_folder(copy, unpacked, into);
    folder_remove(work);
    return copied;
}

bool download_copy(const Download *download, const Parts *parts, const char *into, const Workbench *bench) {
    Copy copy = {.arena = bench->arena, .error = bench->error, .name_charset = "CP850"};
    if (download->zip)
        return copy_from_zip(download, parts, into, &copy, bench);
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        const char *path = path_join(bench->arena, download->folder, part->entry->name);
        /* A link in an archive could name any file of this machine. */
        if (!download->is_users && is_link(path))
            continue;
        if (!(part->name ? copy_file(&copy, path, into, part->name) : copy_folder(&copy, path, into)))
            return false;
    }
    return true;
}

/* Archives become parts of their own, which is what has them unpacked. They come first, so that a file sent beside
 * an archive wins over its namesake inside. */
static bool set_archives_apart(const char *files, const Strings *names, Strings *paths, const Workbench *bench) {
    const char *archives = path_join(bench->arena, path_parent(bench->arena, files), "archives");
    for (size_t i = 0; i < names->count; i++) {
        const char *path = path_join(bench->arena, files, names->items[i]);
        if (!archive_is_unpacked(path) || is_link(path) || !file_exists(path))
            continue;
        const char *moved = path_join(bench->arena, archives, names->items[i]);
        if (!folder_create(archives, bench->error))
            return false;
        if (rename(path, moved) != 0)
            return fail_errno(bench->error, STATUS_BROKEN, "cannot move an archive");
        LIST_PUSH(bench->arena, paths, moved);
    }
    return true;
}

/* hw.zip comes before hw-1.zip, which was uploaded later. */
static int compare_stems(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    Arena arena = {0};
    const int order =
        text_natural_order(text_copy(&arena, path_stem(a)).data, text_copy(&arena, path_stem(b)).data);
    arena_release(&arena);
    return order ? order : strcmp(a, b);
}

/* Only the student knows which of two versions is meant. Data is often numbered: map.txt, map-1.txt. */
static void note_versions(const Download *download, const HandIn *hand_in, const Strings *names, Arena *arena) {
    const SourceLanguages added = languages_added(arena, &download->languages);
    const char *archive = NULL;
    Text previous = {0};
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i], *plain = entry_name_unnumbered(arena, name);
        const bool is_numbered_twin = plain && text_equal(text_of(plain), previous) && language_of(&added, name);
        previous = text_of(name);
        if (archive_is_unpacked(name) && archive)
            console_note("warning: %s sent both %s and %s; a file that is in both is taken from the latter",
                         hand_in->submission, file_label(arena, archive), file_label(arena, name));
        else if (is_numbered_twin)
            console_note("warning: %s sent both %s and %s; the result's entry is the file that ran",
                         hand_in->submission, file_label(arena, plain), file_label(arena, name));
        archive = archive_is_unpacked(name) ? name : archive;
    }
}

static bool lay_out(const Download *download, const HandIn *hand_in, const char *files, Strings *paths,
                    const Workbench *bench) {
    Strings names;
    if (!folder_create(files, bench->error))
        return false;
    if (!download_copy(download, &hand_in->parts, files, bench))
        return false;
    if (download->roll.layout == LAYOUT_CANVAS &&
        !numbered_files_restore(files, &download->commands, bench->arena, bench->error))
        return false;
    if (!folder_list(bench->arena, files, &names, bench->error))
        return false;
    /* One entry is graded as if it had been named on the command line. */
    if (download->roll.layout == LAYOUT_ENTRIES && hand_in->parts.count == 1) {
        const bool is_one_file = hand_in->parts.items->name && names.count == 1;
        LIST_PUSH(bench->arena, paths, is_one_file ? path_join(bench->arena, files, names.items[0]) : files);
        return true;
    }
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_stems);
    note_versions(download, hand_in, &names, bench->arena);
    if (!set_archives_apart(files, &names, paths, bench))
        return false;
    if (!paths->count || paths->count < names.count)
        LIST_PUSH(bench->arena, paths, files);
    return true;
}

/* Where they lie, and with the archives first, as in lay_out. */
static Strings own_paths(const Download *download, const Parts *parts, Arena *arena) {
    Strings archives = {0}, others = {0};
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        Strings *paths = archive_is_named(part->entry->name) ? &archives : &others;
        LIST_PUSH(arena, paths, path_join(arena, download->folder, part->entry->name));
    }
    for (size_t i = 0; i < others.count; i++)
        LIST_PUSH(arena, &archives, others.items[i]);
    return archives;
}

Fetched download_fetch(const Download *download, const HandIn *hand_in, const Workbench *bench) {
    Arena *lasting = bench->arena;
    Fetched fetched = {0};
    if (download->whole) {
        LIST_PUSH(lasting, &fetched.paths, download->whole);
        return fetched;
    }
    if (download->is_users && download->roll.layout == LAYOUT_ENTRIES)
        return (Fetched){.paths = own_paths(download, &hand_in->parts, lasting)};
    Arena scratch = {0};
    Error error;
    Strings paths = {0};
    const char *files =
        arena_printf(&scratch, "%s/%td/files", download->work, hand_in - download->roll.hand_ins.items);
    if (!lay_out(download, hand_in, files, &paths, &(Workbench){bench->sandbox, bench->slot, &scratch, &error})) {
        fetched.is_damaged = error.status == STATUS_BROKEN;
        if (fetched.is_damaged)
            error_locate(&error, "cannot get the files out of the download");
        fetched.problem = result_text(lasting, text_of(error.message));
        folder_empty(files);
        paths = (Strings){0};
        LIST_PUSH(&scratch, &paths, files);
    } else if (!hand_in->parts.count) {
        /* The text may be a right program, and the link may lead to one. */
        fetched.is_damaged = true;
        fetched.problem =
            "no file was handed in, and the judge reads no link or text typed into the course site. The "
            "instructor can grade the work as a file, or give a score with --adjust";
    }
    for (size_t i = 0; i < paths.count; i++)
        LIST_PUSH(lasting, &fetched.paths, arena_string(lasting, paths.items[i]));
    arena_release(&scratch);
    return fetched;
}
