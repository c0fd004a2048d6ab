/* What no confined program may read. Landlock can only allow, so a folder that holds a secret is allowed entry by
 * entry, around it: with the secret /usr/share/hw/cases, that is all of /usr/share but hw, and of hw but cases. */
#pragma once

#include "judge/support/arena.h"

#include <sys/stat.h>

typedef struct {
    Strings paths;               /* resolved */
    LIST_OF(struct stat) linked; /* the judges that have other names too */
} Secrets;

/* The path need not exist yet. */
void secrets_add(Secrets *secrets, Arena *arena, const char *path);
/* The answer key: a binary of the judge, under any name that it has, and the source tree that it was built in. */
void secrets_add_judge(Secrets *secrets, Arena *arena, const char *path);
/* The same for this binary and every other `judge` in a folder of programs. */
void secrets_add_judges(Secrets *secrets, Arena *arena);

/* Whether a resolved path is a secret or lies in one. */
bool secrets_cover(const Secrets *secrets, const char *path);
/* Adds `path` to `readable`, less any secret at or under it. Nothing is added if it does not exist. */
void secrets_allow_around(const Secrets *secrets, Arena *arena, const char *path, Strings *readable);
/* The same for the system's programs, libraries and the few settings that they need. */
void secrets_allow_system(const Secrets *secrets, Arena *arena, Strings *readable);
