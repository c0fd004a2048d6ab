/* Compilers and interpreters. Each is asked once, outside confinement, where it really is: the shims of pyenv and
 * rustup are slow, and fail without the user's home folder. */
#pragma once

#include "judge/sandbox/sandbox.h"

typedef struct Toolchain {
    const char *found_at; /* on PATH */
    const char *executable;
    Strings readable; /* what it needs beyond the system's files */
    uint64_t stamp;   /* changes when the program does, or the list of its packages */
    Error fault;      /* its status is STATUS_OK if the tool works */
} Toolchain;

/* `word` is the user's or the language table's, never a submission's. The result lives as long as the sandbox.
 * NULL on an error, which names the tool. */
const Toolchain *toolchain_find(Sandbox *sandbox, size_t slot, const char *word, Error *error);
/* Whether this is the name of a tool that can be asked. */
bool toolchain_is_known(const char *name);
