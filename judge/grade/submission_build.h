/* How a submission comes by its program. A verdict here is JE or CE, with the reason in the result, or AC if there
 * is something to run. */
#pragma once

#include "judge/grade/submission_run.h"

/* Builds the likeliest program, and takes it. */
Verdict submission_build(SubmissionRun *run, size_t slot, Arena *arena);
/* Ends as that would, from the stored result in `run->reuse`, and builds nothing. */
Verdict submission_build_recall(SubmissionRun *run);

/* The steps of a build, for a trial of the other entry points. */
BuildRequest submission_build_request(const SubmissionRun *run);
Program *submission_build_program(const SubmissionRun *run, size_t slot);
/* Makes it the run's program. Of --total-time, only its build is then spent. */
Verdict submission_build_take(SubmissionRun *run, Program *program, Arena *arena);
void submission_build_name_entries(Result *result, const Program *program, bool were_tried, Arena *arena);
