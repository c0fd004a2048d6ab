/* Slots, each of which runs one process tree at a time. Each has a small supervising process, which measures a
 * program truly and clears up after a judge that was killed. program/program.h runs programs on them. */
#pragma once

#include "judge/sandbox/host.h"
#include "judge/sandbox/secrets.h"
#include "judge/sandbox/slot.h"

#include <pthread.h>
#include <stdatomic.h>

/* Its members are for sandbox/ and program/ alone, but for the three that say how to save time. */
typedef struct {
    const char *root; /* of every file that the sandbox makes */
    Slot *slots;      /* those that were asked for, and then their partners */
    size_t slot_count, started_count;
    atomic_size_t programs_made, folders_made;
    bool is_cold;      /* no warm start and no cache is used */
    size_t class_size; /* which decides whether a cache is worth making */
    size_t case_count; /* likewise: of the largest problem */

    pthread_mutex_t running_lock; /* for what each slot is running */
    pthread_cond_t run_has_ended;

    pthread_mutex_t lock; /* for the rest, which is found when it is first needed */
    Arena arena;
    Secrets secrets;
    Strings system_paths;
    LIST_OF(const struct Toolchain *) toolchains;
    LIST_OF(const struct Trial *) trials;
    LIST_OF(struct BuildCache *) caches;
} Sandbox;

/* Call this before starting a thread or loading a case: the slots are forked from the process as it is now.
 * With `interactive` each slot gets a partner, for program_interact. NULL on an error. */
Sandbox *sandbox_start(size_t slot_count, bool interactive, Error *error);
/* Ends the slots and removes every scratch file. Release the programs first. NULL is allowed. */
void sandbox_stop(Sandbox *sandbox);

/* No confined program may read this file or folder, even if it lies among the system's files or is created later.
 * Name the cases, the results, the reports and every submission. It binds the programs prepared after it.
 * The judge's own binary, its other copies and its source tree are secret already. */
void sandbox_keep_secret(Sandbox *sandbox, const char *path);

/* An empty folder of `slot`'s, for the caller's own files, such as a checker's. A confined program can read it only
 * if its run shares it. It goes when the sandbox does, even if the judge is killed. NULL on an error. */
const char *sandbox_private_folder(Sandbox *sandbox, size_t slot, Error *error);

/* A new folder that no confined program may read unless it is told to. It goes when the sandbox does. NULL on an
 * error. */
const char *sandbox_new_folder(Sandbox *sandbox, const char *purpose, Arena *arena, Error *error);

/* Around a run. It waits until no slot runs the same program with the other secrecy, because two processes that
 * live at once can always signal to each other, as by locking a file that both may read. */
void sandbox_enter(Sandbox *sandbox, size_t slot, size_t program, bool is_hidden);
void sandbox_leave(Sandbox *sandbox, size_t slot);

/* The slot on which the other side of a conversation runs, or NULL if the sandbox is not interactive. */
Slot *sandbox_partner(Sandbox *sandbox, size_t slot);

/* A Landlock ruleset for reading the system and `readable`, and for changing the job's folders. -1 on an error. */
int sandbox_ruleset(Sandbox *sandbox, const Strings *readable, const Job *job, Error *error);
