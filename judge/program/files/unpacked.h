/* A submission's archives, unpacked once for all the problems that are built from them. */
#pragma once

#include "judge/program/files/archive.h"

typedef struct {
    const char *name;
    const char *folder, *files; /* the second is NULL if it could not be unpacked */
    StepReport report;
    Error error;
} UnpackedArchive;

/* A zeroed one is empty. Any thread may use it. */
typedef struct UnpackedArchives {
    pthread_mutex_t lock;
    Arena arena;
    LIST_OF(UnpackedArchive) archives;
} UnpackedArchives;

/* As archive_unpack, into a folder of its own. `name` is the same in every build, even if `path` is not. */
const char *unpacked_find(UnpackedArchives *shared, const char *name, const char *path, const Workbench *bench,
                          StepReport *report);
void unpacked_release(UnpackedArchives *shared);
