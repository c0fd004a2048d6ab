/* Shares the work among the slots. A slot keeps to one program, and a submission's problems are started together,
 * which keeps few programs on the disk and results coming steadily. When none is left to start, a slot helps with
 * the cases of another. */
#pragma once

#include "judge/grade/submission_run.h"
#include "judge/program/files/unpacked.h"

/* All that is done for one line of the results. */
typedef struct {
    Result *result; /* that of its one run, or else one that is to be joined from theirs */
    double points;  /* of a joined one, or SCORING_UNCHANGED */
    LIST_OF(SubmissionRun *) runs;
    UnpackedArchives unpacked;
    _Atomic size_t finished_runs;
} Bundle;

typedef struct {
    Bundle *bundles;
    size_t count;                /* at least one; each has as many runs */
    ResultsFile *file;           /* optional: gets each result as it is finished */
    const StoredGrades *history; /* what that had */
} Schedule;

/* Fills every result. False if one could not be stored: then no more work is started. Where the judge fails on a
 * submission that is unchanged, its stored grade stands, and counts in `kept_grades`. */
bool schedule_run(const Schedule *schedule, size_t *kept_grades, Error *error);
