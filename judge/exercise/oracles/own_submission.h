/* The solution or a mistake: one of the exercise's own programs, which runs as a submission would. Any thread may
 * use one. */
#pragma once

#include "judge/exercise/exercise.h"

typedef struct OwnSubmission OwnSubmission;

typedef enum { OWN_SOLUTION, OWN_MISTAKE } OwnRole;

/* `request` may have the `build` and `run` of every submission. It lasts as long as the exercise. */
OwnSubmission *own_submission_new(Exercise *exercise, OwnRole role, const BuildRequest *request, Arena *arena);

const char *own_submission_label(const OwnSubmission *own);
/* NULL, with STATUS_BROKEN, if there is no way to run it. */
const Program *own_submission_built(OwnSubmission *own, const Worker *worker);

/* Runs it on a whole question, and marks only how it ended. `variation` is a RunRequest's. */
bool own_submission_run(OwnSubmission *own, const Question *question, unsigned variation, const Worker *worker,
                        Attempt *attempt);
