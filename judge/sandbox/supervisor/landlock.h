/* Landlock rulesets: the files that a confined program may touch. Everything not allowed here is denied. */
#pragma once

#include "judge/support/arena.h"

/* The versions from which Landlock lets a file move between folders, or does a job that seccomp must do before. */
enum { LANDLOCK_ABI_REFER = 2, LANDLOCK_ABI_TRUNCATE = 3, LANDLOCK_ABI_SCOPES = 6 };

/* The version that really works. Below 1, with errno set, where the kernel has no Landlock. */
int landlock_abi(void);

/* A descriptor for a ruleset that allows only the harmless devices and changing `writable`, which may be NULL; or
 * -1 with errno set. */
int landlock_ruleset(const char *writable);
/* Allows reading and running these files and folders. One that is missing is skipped. False with errno set. */
bool landlock_allow_reading(int ruleset, const Strings *paths);
/* Allows plain files and folders in one that the judge will read: no link or pipe, which could mislead it. */
bool landlock_allow_sharing(int ruleset, const char *folder);
