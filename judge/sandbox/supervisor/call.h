/* A system call that waits for the supervisor's answer, and the ways of reaching its caller. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

#include <linux/seccomp.h>

typedef struct seccomp_notif Call;

/* An answer is one of these, or an errno. */
enum { HOLD = -2, LET_THROUGH = -1, DONE = 0 };

/* What is kept from one call of a job to the next. */
typedef struct {
    int listener;
    pid_t group;
    const Job *job;
    size_t tasks_at_most;     /* as last counted, and every start since */
    bool changed_files;       /* or may have, in a way that their times do not show */
    bool stopped_itself;      /* so being stopped is not the machine's doing */
    bool tried_other_process; /* a server or its case was refused a call that could reach one */
    bool expects_case;        /* from a server, whose call of setpgid is then held */
    const int *streams;       /* optional: of a resident server's job, which it opens by their names */
    unsigned opened_streams;  /* a bit for each of those */
    unsigned refusals;        /* as in an Ending */
    int result;               /* what the call at hand returns if it is DONE */
    struct {
        pid_t pid;
        uint64_t id;
    } held;
} CallHandler;

/* The caller's memory, or -1. */
int call_open_memory(const CallHandler *handler, const Call *call, int mode);
/* Reads as much as is mapped. */
ssize_t call_peek(const CallHandler *handler, const Call *call, uint64_t address, void *bytes, size_t size);
/* Makes `file` the result of the call, and closes it here. `flags` are those of the call. Returns the answer. */
int call_give_file(CallHandler *handler, const Call *call, int file, uint64_t flags);
