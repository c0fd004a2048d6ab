/* Remembers each archive's files, or why it has none. */
#include "judge/program/files/unpacked.h"

#include "judge/support/system/file.h"

static const UnpackedArchive *add(UnpackedArchives *shared, const char *name, const char *path,
                                  const Workbench *bench) {
    Arena *arena = &shared->arena;
    UnpackedArchive made = {.name = arena_string(arena, name)};
    made.folder = sandbox_new_folder(bench->sandbox, "unpacked", arena, &made.error);
    if (made.folder)
        made.files = archive_unpack(path, made.folder,
                                    &(Workbench){bench->sandbox, bench->slot, arena, &made.error}, &made.report);
    LIST_PUSH(arena, &shared->archives, made);
    return &shared->archives.items[shared->archives.count - 1];
}

const char *unpacked_find(UnpackedArchives *shared, const char *name, const char *path, const Workbench *bench,
                          StepReport *report) {
    pthread_mutex_lock(&shared->lock);
    const UnpackedArchive *found = NULL;
    EACH_LISTED (UnpackedArchive, archive, shared->archives)
        found = strcmp(archive->name, name) == 0 ? archive : found;
    found = found ? found : add(shared, name, path, bench);
    const char *files = found->files;
    /* Each problem counts the time, so that none depends on which came first. */
    report->seconds += found->report.seconds;
    if (!files) {
        report->messages =
            found->report.messages.data ? text_copy(bench->arena, found->report.messages) : (Text){0};
        *bench->error = found->error;
    }
    pthread_mutex_unlock(&shared->lock);
    return files;
}

void unpacked_release(UnpackedArchives *shared) {
    EACH_LISTED (UnpackedArchive, archive, shared->archives)
        if (archive->folder)
            folder_remove(archive->folder);
    arena_release(&shared->arena);
}
