/* The part of /proc that a confined program may read: what describes its own processes. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Opens `path` for the thread `caller`, if it names such a file of a process in `group`. Otherwise -1. */
int own_entry_open(const char *path, pid_t caller, pid_t group);

/* False if the program plainly never asks for one, so that its opening of files need not be watched. */
bool own_entry_may_be_wanted(const char *executable, const char *const *words);
