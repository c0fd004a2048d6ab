/* Whether the machine, and not the program, may be why a job failed. Such a job has no Ending: it is the judge's
 * own failure, with the remedy. Only a supervisor calls this. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

/* What the supervisor saw, beyond the ending. */
typedef struct {
    const Job *job;
    const JobReport *report;
    size_t longest_file;
    size_t most_tasks;
    long kills_for_memory; /* blame_kills_for_memory() early in the job, or -1 */
} JobEvidence;

/* How many processes the kernel has ended for want of memory, on the whole machine; or -1. */
long blame_kills_for_memory(void);

/* Whether the end of its standard error has the description of this errno. */
bool blame_complained_of(const JobEvidence *evidence, int cause);

/* False, with the cause, unless the ending is the program's own doing. */
bool blame_clears_machine(const JobEvidence *evidence, Error *error);
