/* A class as a course site gives it: an archive, or the folder that it unpacks to. */
#pragma once

#include "judge/course/roll.h"
#include "judge/program/program.h"
#include "judge/program/tools/invocation.h"
#include "judge/result/result.h"

typedef struct {
    Roll roll;

    const char *work;         /* inside the sandbox, and gone with it */
    const char *folder;       /* that holds the entries; NULL for a zip */
    const char *zip;          /* or else that */
    const char *whole;        /* optional: the download's own path, if it is one student's work */
    bool is_users;            /* the folder is the user's own, so its links may be followed */
    Strings commands;         /* the exercise's, which may name a student's file; the caller's to set */
    AddedLanguages languages; /* likewise */
} Download;

/* Finds the students, and says on standard error what it found. `left_out` are files that are no entries even if
 * they lie in the folder. `roster` is optional. */
bool download_open(Download *download, const char *path, const Strings *left_out, const Roster *roster,
                   const Workbench *bench);

/* The same for absolute paths that are entries of one unpacked download, or files in one of Moodle's folders,
 * provided that `stored` has one of their students. Otherwise it is false and does nothing: they are submissions
 * like any other. */
bool download_open_named(Download *download, const Strings *paths, const Results *stored, const Workbench *bench);

typedef struct {
    Strings paths;       /* the parts of one submission: at least one, and later ones go over earlier ones */
    const char *problem; /* optional: why there is nothing to build */
    bool is_damaged;     /* the problem is not known to be the student's */
} Fetched;

/* Lays out one student's files. Whatever goes wrong is that student's problem alone. */
Fetched download_fetch(const Download *download, const HandIn *hand_in, const Workbench *bench);
/* Copies those parts into the folder `into`, which exists. The error is STATUS_INVALID if the student is to blame.
 */
bool download_copy(const Download *download, const Parts *parts, const char *into, const Workbench *bench);
