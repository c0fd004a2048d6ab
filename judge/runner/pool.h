/* The inside of a Runner, for this folder alone. */
#pragma once

#include "judge/runner/runner.h"
#include "judge/runner/secrets.h"
#include "judge/runner/slot.h"

#include <pthread.h>
#include <stdatomic.h>

struct Runner {
    const char *root; /* of every file that the runner makes */
    Slot *slots;
    size_t slot_count;
    atomic_size_t programs_made;
    Secrets secrets; /* fixed once the first program is prepared */

    pthread_mutex_t lock; /* for the rest, which is found when it is first needed */
    Arena arena;
    Strings system_paths;
    LIST_OF(const struct Toolchain *) toolchains;
};

/* A Landlock ruleset for reading the system and `readable`, and for changing `writable`. -1 on an error. */
int runner_ruleset(Runner *runner, const Strings *readable, const char *writable, Error *error);
