/* Copying a submission without trusting it: only files and folders, within limits, and nothing from outside. */
#pragma once

#include "judge/program/files/walk.h"

typedef struct {
    Arena *arena;
    Error *error;
    bool trusted; /* the instructor's files: links are followed, and a failure is never the submission's */
    bool exact;   /* a case's files: they keep their modes, and nothing is taken for litter */
    const char *name_charset; /* of the names that are not UTF-8; NULL leaves those as they are */
    const Strings *left_out;  /* as in a Walk */
    Strings files;            /* those copied, relative to the destination */
    size_t bytes;
} Copy;

/* Both replace what is in the way. `into` is a folder that exists. */
bool copy_file(Copy *copy, const char *path, const char *into, const char *name);
bool copy_folder(Copy *copy, const char *folder, const char *into);
/* As copy_file, for a `name` whose folders may be yet to make. */
bool copy_file_deep(Copy *copy, const char *path, const char *into, const char *name);
