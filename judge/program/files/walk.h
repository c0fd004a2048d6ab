/* The one walk of a submission's folder, so that what is copied and what is fingerprinted cannot drift apart. */
#pragma once

#include "judge/support/buffer.h"

#include <sys/stat.h>

enum { MAX_SUBMISSION_FILES = 20000, MAX_SUBMISSION_BYTES = 256 << 20, MAX_SUBMISSION_DEPTH = 40 };

typedef struct {
    const char *name; /* its path from the top folder */
    int depth;        /* 0 directly in the top folder */
    struct stat status;
} WalkEntry;

typedef struct {
    Arena *arena;
    Error *error;
    bool trusted;            /* the instructor's files: links are followed, and a failure is never the student's */
    const Strings *left_out; /* optional: files and folders to pass over, under whatever name they are met */
    bool keeps_litter;
    bool keeps_spare;           /* even if it is too much */
    LIST_OF(WalkEntry) entries; /* in natural order, each folder before what it holds */
} Walk;

/* Lists all that is under `folder`, less the litter of litter.h. Past a limit it fails, with the entries found so
 * far. */
bool walk_folder(Walk *walk, const char *folder);
