/* Leaving a submission's litter in its archive, so that it is not unpacked and counts against no limit. */
#pragma once

#include "judge/program/files/members.h"

/* Drops from one submission's members what a walk would pass over. False if the rest is past a limit. */
bool sift_members(ArchiveMembers *members, Arena *arena, Error *error);
/* Whether it might drop this path, depending on the other members. */
bool sift_may_drop(const char *path);
bool sift_check_limits(const ArchiveMembers *members, Error *error);

typedef struct {
    size_t files;
    uint64_t bytes;
} SubmissionSize;

/* False once it is past a limit. */
bool sift_add_size(SubmissionSize *size, const ArchiveMember *member, Error *error);
