/* The grading of one submission: it is built, answers the cases, perhaps on several slots, and is scored. */
#pragma once

#include "judge/grade/selection.h"
#include "judge/grade/submissions.h"
#include "judge/store/results_file.h"
#include "judge/store/run_cache.h"

/* What all runs share. */
typedef struct {
    const GradeOptions *options;
    const Selection *selection;
    const Exercise *exercise;
    Arena *result_arenas;               /* one for each slot, for what the results keep */
    const Fingerprinter *fingerprinter; /* optional */
    bool is_stored;                     /* so its runs are kept for a regrade */
    const StoredGrades *history;        /* what the results file had of this exercise */
} ClassRun;

typedef struct {
    const char *name;
    Spooled contents;
} KeptFile;

/* What a program printed on a case, where that may become the goldens. */
typedef struct {
    Spooled output, errors;  /* with a spool: each absent unless it is all that keeps its golden from matching */
    LIST_OF(KeptFile) files; /* likewise, of those that it wrote */
    bool is_other_text;      /* the output is all that differs, and is UTF-8 */
} KeptOutput;

/* What `check` needs to know beyond the result. */
typedef struct {
    Result *result;
    KeptOutput *outputs; /* optional, one for each case */
    bool lacks_language; /* it is in none that this machine can run */
} SubmissionOutcome;

typedef struct {
    /* Set by the caller; the rest starts as zero. */
    const ClassRun *class_run;
    const Submission *submission;
    const ShownInput *inputs; /* one for each case */
    Result *result;
    SubmissionOutcome *outcome;
    RunCache cache; /* optional; its memory may be in `own` */

    size_t reused_cases; /* once it is finished */
    Program *program;    /* NULL if every case is reused, and no diagnosis will ask for more */
    Verdict built;       /* AC, or the CE or JE that every case gets */
    Arena own;
    Transcript transcript;
    _Atomic size_t *stopped_after; /* for each group: 1 + the index of a case that failed in it, or 0 */

    /* The schedule's. */
    _Atomic size_t unfinished_cases;
    bool is_taken_over;     /* whole, from the results file */
    const Result *fallback; /* optional: a stored result that differs only in its tools */
    const char *failure;    /* optional: why that had to stand */
} SubmissionRun;

typedef struct {
    size_t index;
    double spent; /* of --total-time, by the build and the earlier cases that have ended */
} CaseTurn;

/* Builds the program, if it is needed. False if it cannot be had: then there is no case to run. */
bool submission_run_start(SubmissionRun *run, size_t slot);
/* Take the turns in the order of the cases, one at a time, so that no later case's time counts against a case. */
CaseTurn submission_run_take_turn(const SubmissionRun *run, size_t index);
/* `scratch` is reset afterwards. */
void submission_run_case(SubmissionRun *run, size_t slot, CaseTurn turn, Arena *scratch);
/* On the submission's own terms, if it has any. */
void submission_run_score(const SubmissionRun *run);
/* Once no case is running, whatever submission_run_start said: scores and diagnoses the result, and releases the
 * rest. */
void submission_run_finish(SubmissionRun *run, size_t slot);
