/* What a regrade takes from the results file. */
#pragma once

#include "judge/grade/submission_run.h"

/* Takes the whole result if it can, and then is true. Otherwise it takes what cases it can. */
bool reuse_before_run(SubmissionRun *run, size_t slot);
/* A stored grade stands if this run gave JE, and only the machine has changed. */
void reuse_after_failure(SubmissionRun *run, size_t slot);
/* Says on standard error what the runs of one exercise took, and returns for how many a grade had to stand.
 * `problem` is optional. */
size_t reuse_note(const SubmissionRun *const *runs, size_t count, const char *problem, const char *file);
