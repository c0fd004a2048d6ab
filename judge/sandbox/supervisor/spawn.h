/* Starting a job's first process, in a group of its own and under its limits. Only a supervisor does this. */
#pragma once

#include "judge/sandbox/supervisor/filter.h"
#include "judge/sandbox/supervisor/job.h"

/* Used only for a confined job. */
typedef struct {
    int ruleset;
    Filter filter;
} Confinement;

/* What a supervisor keeps from one job to the next. */
typedef struct {
    Confinement confinements[FILTER_KINDS];
    int handover[2];   /* the sockets by which a child leaves its seccomp listener */
    int child_signals; /* readable when a child may have ended */
} Spawner;

typedef struct {
    pid_t pid;    /* also its process group */
    int listener; /* for the calls that the filter refers; -1 if it is not confined */
} Child;

static inline FilterKind spawn_filter_kind(const Job *job) {
    if (job->start != START_COLD)
        return FILTER_OF_SERVER;
    return job->reads_own_entry ? FILTER_ALL_OPENS : FILTER_PLAIN;
}

/* Signals must be blocked. False with errno set. */
bool spawner_init(Spawner *spawner);
/* Those of `streams` that are not -1 become its streams. The caller closes the child's listener. */
bool spawn(const Job *job, Spawner *spawner, const int streams[STREAM_COUNT], Child *child, Error *error);
/* The child is left to be collected. */
bool spawn_has_ended(const Child *child);
/* The same, once `child_signals` is readable, which this clears. */
bool spawn_take_signal(const Spawner *spawner, const Child *child);

/* Confines the caller for good; `ignores_modes` is as in a Job. Returns the listener, or -1 with errno set. */
int spawn_confine(const Confinement *confinement, bool ignores_modes);
