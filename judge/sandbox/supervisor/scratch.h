/* The folder that a case runs in. Filling it costs as much as a quick case, so it is filled again only after a
 * program has changed it: everything in a fresh one has the same old time, which any change moves. */
#pragma once

#include "judge/sandbox/supervisor/execution.h"

#define SCRATCH_LEVEL ".work"

typedef struct {
    const char *path; /* from the top of the scratch folder */
    const char *target;
} ScratchLink;

/* What a fresh folder holds: the entries of `source`. A zeroed plan is for an empty folder. */
typedef struct {
    const char *source;
    Strings copied;
    Strings linked; /* too large to copy, and so read-only to a confined program */
    size_t bytes;   /* of the copies, as scratch_survey counts them */
    /* Optional: the entries go this many folders down, each called SCRATCH_LEVEL, with `links` on the way. */
    size_t depth;
    LIST_OF(ScratchLink) links;
} ScratchPlan;

/* `source` may be a stranger's work, so no link in it is ever followed. False if it is not a folder itself. */
bool scratch_plan(ScratchPlan *plan, Arena *arena, const char *source);
/* Where the entries go in `folder`. */
const char *scratch_start(Arena *arena, const char *folder, size_t depth);
/* Makes the folder if need be. It keeps its inode, so a Landlock ruleset for it stays good. */
bool scratch_reset(const char *folder, const ScratchPlan *plan, Error *error);
/* Fills in the file that has this name where the entries go, and stops once it has read more than `limit` bytes.
 * A name that is absolute or has ".." in it does not exist. False, with errno set, for the judge's own failure. */
bool scratch_read(const char *folder, size_t depth, size_t limit, Arena *arena, WrittenFile *file);

typedef struct {
    size_t bytes;        /* on the disk; SIZE_MAX if it is nested too deeply to tell */
    size_t longest_file; /* in bytes, holes included */
    bool changed;        /* since scratch_reset */
} ScratchSurvey;

/* Whether the folder itself is as scratch_reset left it, whatever became of the files in it. */
bool scratch_is_fresh(const char *folder);
/* Stops early once it has counted more than `limit` bytes. Programs may be changing the folder meanwhile. */
ScratchSurvey scratch_survey(const char *folder, size_t limit);
