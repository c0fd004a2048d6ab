/* The environment variables of a program that runs in a scratch folder. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

/* The folder beside a submission's copy in which its build keeps temporary files. */
#define BUILD_HOME "temporary"

/* For a confined job these few alone; else these few over the judge's own. `home` is a folder that it may write. */
const char *const *environment_for(Arena *arena, const Job *job, const Strings *program_folders, const char *home);

/* For the user's own command: the judge's, with fixed seeds for hash tables. */
const char *const *environment_inherited(Arena *arena);
/* `more` are NAME=VALUE, and replace their namesakes. */
const char *const *environment_with(Arena *arena, const char *const *environment, const Strings *more);

/* One of the above with other hash seeds and addresses, which are the same whenever `variation` is. */
const char *const *environment_varied(Arena *arena, const char *const *environment, unsigned variation);

/* The names that differ from one run of the judge to the next. All but `root` may be NULL. */
typedef struct {
    const char *root;    /* the sandbox's, which holds the others */
    const char *working; /* the folder that the program ran in */
    const char *built;   /* the copy that it was built in */
    const char *input_file;
} ScratchNames;

/* Leaves out what the judge itself put into a program's messages: a runtime's notice of its options, and the names
 * of scratch folders. The result is followed by a NUL. */
Text environment_tidy_messages(Arena *arena, Text messages, const ScratchNames *names);
