/* Shares the work among the slots. A slot keeps to one submission, which keeps few programs on the disk and results
 * coming steadily; when none is left to start, it helps with the cases of another. */
#pragma once

#include "judge/grade/submission_run.h"

/* Fills the result of every run. False if one could not be stored: then no more work is started. Where the judge
 * fails on a submission that is unchanged, its stored grade stands, and counts in `kept_grades`. */
bool schedule_run(const ClassRun *class_run, SubmissionRun *runs, size_t count, size_t *kept_grades, Error *error);
