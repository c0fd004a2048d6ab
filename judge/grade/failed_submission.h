/* What grading offers to a diagnosis: everything known about one failed submission, and a way to ask it more.
 * Grading calls the hook and knows nothing else of what lies behind it. */
#pragma once

#include "judge/compare/wording/values.h"
#include "judge/exercise/exercise.h"
#include "judge/grade/hidden_inputs.h"
#include "judge/grade/observation.h"

typedef struct {
    const Question *question;
    bool hidden;
    Verdict verdict; /* PE for the right values in other words, whether or not the instructor credits that */
    bool readable;
    Facts facts; /* if readable; shared, so only to be read */
} AnsweredCase;

typedef struct SubmissionRun SubmissionRun;

typedef struct {
    const Exercise *exercise;
    HiddenInputs hidden_inputs;
    uint64_t seed;             /* the same for any -j and any submission, and unrelated to the cases of --random */
    Result *result;            /* scored already; the hook fills `diagnosis` and `counterexample` */
    Arena *result_arena;       /* lasts until the report is written: only for what the result keeps */
    const AnsweredCase *cases; /* one for each of result->cases */
    const Observation *observations; /* likewise */
    size_t case_count;               /* 0 if it did not build */
    const Wording *wording;          /* its own, if it has cases */
    SubmissionRun *run;              /* with `slot`, for failed_submission_ask */
    size_t slot;
} FailedSubmission;

/* A member of whatever the diagnosis needs for the whole class. */
typedef struct DiagnosisHook {
    /* Called on a worker thread, once for each submission that has not passed and has no JE. */
    void (*diagnose)(struct DiagnosisHook *hook, const FailedSubmission *failed);
    bool wants_all; /* those that pass too */
} DiagnosisHook;

/* Runs the submission on one more question, under its template and limits. The answer's memory comes from `arena`.
 * A `cpu_seconds` above 0 lowers the time limit. False if there is no answer to be had: --total-time is used up, or
 * the judge itself failed. */
bool failed_submission_ask(const FailedSubmission *failed, const Question *question, double cpu_seconds,
                           Arena *arena, Answer *answer);
/* Runs it again on case `index`, whose input is followed by `more`. False as above. */
bool failed_submission_repeat(const FailedSubmission *failed, size_t index, Text more, Arena *arena,
                              Observation *again);
