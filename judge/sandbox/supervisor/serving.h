/* What a server's job is charged for, and how near a limit it may come before a cold start must decide. */
#pragma once

#include "judge/sandbox/supervisor/job.h"
#include "judge/sandbox/supervisor/processes.h"

/* With no usage in it, it stands for a cold start. */
typedef struct {
    Usage start;  /* of the server, which counts as it would in a cold start */
    Usage before; /* what the job's process had used when the job began; zero for a new one */
    int answers;  /* readable when a resident has done the job; else -1 */
} Serving;

/* The job's part of all that its process has used, together with the server's start. */
Usage serving_charge(const Serving *serving, Usage used);
/* The job's own limits, or the tighter ones past which a resident's job is run cold. */
Limits serving_limits(const Serving *serving, const Job *job);
/* Whether a resident that has used so much in all is to be replaced. */
bool serving_is_worn(const Serving *serving, const Job *job, const Usage *used);
/* Whether only a cold start can say on which side of the memory limit a forked job falls. */
bool serving_is_close_to_limit(const Serving *serving, const Job *job, size_t memory_bytes);
