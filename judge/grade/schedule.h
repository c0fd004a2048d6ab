/* Shares the work among the slots. A slot keeps to one submission, which keeps few programs on the disk and results
 * coming steadily; when none is left to start, it helps with the cases of another. */
#pragma once

#include "judge/grade/submission_run.h"
#include "judge/store/fingerprint.h"
#include "judge/store/grades.h"
#include "judge/store/results_file.h"

typedef struct {
    const ClassRun *class_run;
    SubmissionRun *runs;
    size_t count;
    const Fingerprinter *fingerprinter; /* optional */
    ResultsFile *file;                  /* optional: gets each result as it is finished */
    const StoredGrades *history;        /* what that file had of this exercise */
} Schedule;

/* Fills the result of every run. False if one could not be stored: then no more work is started. Where the judge
 * fails on a submission that is unchanged, its stored grade stands, and counts in `kept_grades`. */
bool schedule_run(const Schedule *schedule, size_t *kept_grades, Error *error);
