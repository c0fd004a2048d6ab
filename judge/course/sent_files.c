/* Copying students' files out of a download. Those in an archive are first unpacked, each student's into a folder
 * that has the number of their copy: Ann Lee_11_assignsubmission_file/src/a.c may become 0/src/a.c. */
#include "judge/course/sent_files.h"

#include "judge/program/files/archive.h"
#include "judge/program/files/copy.h"
#include "judge/program/files/sift.h"
#include "judge/support/system/file.h"
#include "judge/support/system/progress.h"

#include <stdlib.h>

/* Adds none if they are past a limit. Returns how many. */
static size_t add_members(ArchiveMembers *wanted, SentCopy *copy, size_t number, Arena *arena) {
    ArchiveMembers own = {0};
    EACH_LISTED (SentFile, file, copy->files) {
        for (size_t i = 0; i < file->entry->member_count; i++) {
            ArchiveMember member = file->entry->members[i];
            member.name = file->name ? file->name : strchr(member.name, '/') + 1;
            if (*member.name)
                LIST_PUSH(arena, &own, member);
        }
    }
    if (!sift_members(&own, arena, &copy->error))
        return 0;
    for (size_t i = 0; i < own.count; i++) {
        own.items[i].name = arena_printf(arena, "%zu/%s", number, own.items[i].name);
        LIST_PUSH(arena, wanted, own.items[i]);
    }
    return own.count;
}

/* Gives an error to each copy of which a member is missing. */
static void unpack(const char *archive, const char *into, SentCopy *copies, size_t count, const Workbench *bench) {
    Arena arena = {0};
    Error error;
    ArchiveMembers wanted = {0}, written = {0};
    size_t *missing = ARENA_NEW(&arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        missing[i] = add_members(&wanted, &copies[i], i, &arena);
    if (folder_create(into, &error))
        written = archive_unpack_download(archive, wanted, into,
                                          &(Workbench){bench->sandbox, bench->slot, &arena, &error});
    for (size_t i = 0; i < written.count; i++) {
        const size_t number = strtoul(written.items[i].name, NULL, 10);
        if (number < count)
            missing[number]--;
    }
    for (size_t i = 0; i < count; i++)
        if (missing[i])
            copies[i].error = error;
    arena_release(&arena);
}

/* There is no folder if all the student's files were litter. */
static bool copy_unpacked(const char *folder, const char *into, Copy *copy) {
    struct stat status;
    const bool ok = lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) || copy_folder(copy, folder, into);
    folder_remove(folder);
    return ok;
}

static bool copy_entries(const char *folder, const SentCopy *own, Copy *copy) {
    EACH_LISTED (SentFile, file, own->files) {
        const char *path = path_join(copy->arena, folder, file->entry->name);
        if (!(file->name ? copy_file(copy, path, own->into, file->name) : copy_folder(copy, path, own->into)))
            return false;
    }
    return true;
}

void sent_files_copy(const DownloadPlace *from, SentCopy *copies, size_t count, const Workbench *bench) {
    const char *unpacked = path_join(bench->arena, from->work, "unpacked");
    Progress progress;
    /* A single copy may hold the receipts of a whole class, and so is no student. */
    progress_init(&progress, count > 1 ? count : 0, "students unpacked");
    if (from->is_archive)
        unpack(from->path, unpacked, copies, count, bench);
    Arena scratch = {0};
    for (size_t i = 0; i < count; i++, progress_advance(&progress, 1)) {
        arena_reset(&scratch);
        Error failure = {0};
        Copy copy = {.arena = &scratch, .error = &failure, .name_charset = ARCHIVE_NAME_CHARSET};
        if (!folder_create(copies[i].into, &copies[i].error) || copies[i].error.status)
            continue;
        if (!(from->is_archive ? copy_unpacked(arena_printf(&scratch, "%s/%zu", unpacked, i), copies[i].into, &copy)
                               : copy_entries(from->path, &copies[i], &copy)))
            copies[i].error = failure;
    }
    arena_release(&scratch);
    progress_release(&progress);
    folder_remove(unpacked);
}
