/* Decides the system calls that the seccomp filter refers to the supervisor. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

enum { MAX_TASKS = 256 };

typedef struct {
    int listener;
    pid_t group;
    const char *writable;
    size_t tasks_at_most; /* as last counted, and every start since */
} Referee;

/* Call when the listener is readable. */
void referee_answer(Referee *referee);
