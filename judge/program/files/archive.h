/* Unpacking archives, by a process that is confined wherever the kernel can. */
#pragma once

#include "judge/program/files/members.h"
#include "judge/program/tools/step.h"

/* The encoding of a member's name that is not UTF-8: Windows names the files in a zip as DOS did. */
#define ARCHIVE_NAME_CHARSET "CP850"

bool archive_is_named(const char *path);
/* Changes with the version of libarchive, and is 0 without. */
uint64_t archive_stamp(void);

/* Unpacks a submission, less its litter, into the empty folder `into`. Returns the folder that holds its files, or
 * NULL. The error is STATUS_INVALID if the archive is to blame. */
const char *archive_unpack(const char *path, const char *into, const Workbench *bench, StepReport *report);
/* The same with its litter, for a search of all that it holds. */
const char *archive_unpack_whole(const char *path, const char *into, const Workbench *bench);

/* A class's download has no limits as a whole, and is unpacked only in part. `work` is an empty folder. */
bool archive_list_download(const char *path, const char *work, ArchiveMembers *members, const Workbench *bench);
/* Writes those members into the empty folder `into`, under the names that they now have, in one pass. Returns the
 * ones that it could write. If some are missing, the error says why, with STATUS_BROKEN. */
ArchiveMembers archive_unpack_download(const char *path, ArchiveMembers wanted, const char *into,
                                       const Workbench *bench);
