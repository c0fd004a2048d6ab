/* A pool of slots, each of which runs one process tree at a time. Every slot is a small process of its own, so that
 * it can measure a program truly and clear up after a judge that was killed. program.h runs things on them. */
#pragma once

#include "judge/support/arena.h"

typedef struct Runner Runner;

/* Call this before starting a thread or loading a case: the slots are forked from the process as it is now.
 * NULL on an error. */
Runner *runner_start(size_t slot_count, Error *error);
/* Ends the slots and removes every scratch file. Release the programs first. NULL is allowed. */
void runner_stop(Runner *runner);

/* No confined program may read this file or folder, even if it lies among the system's files or is created later.
 * Name the cases, the results, the reports and every submission, before the first program is prepared.
 * The judge's own binary, its other copies and its source tree are secret already. */
void runner_keep_secret(Runner *runner, const char *path);

/* False, with a message that names --no-sandbox, where the kernel cannot confine a program. */
bool runner_can_confine(Error *error);
