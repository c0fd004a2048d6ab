/* What grading hands on while a submission's program is still there to be asked more. Grading knows nothing of
 * what lies behind the hook. */
#pragma once

#include "judge/exercise/hidden_inputs.h"
#include "judge/exercise/transcript.h"

typedef struct {
    const Exercise *exercise;
    Transcript *transcript; /* an attempt for each of the result's cases, or none if it did not build */
    HiddenInputs hidden_inputs;
    uint64_t seed;       /* the same for any -j and any submission, and unrelated to the cases of --random */
    Result *result;      /* scored already; the hook fills `diagnosis` and `counterexample` */
    Arena *result_arena; /* lasts until the report is written: only for what the result keeps */
    size_t slot;
} GradedSubmission;

/* A member of whatever the diagnosis needs for the whole class. */
typedef struct DiagnosisHook {
    /* Called on a worker thread, once for each submission that has not passed and has no JE. */
    void (*diagnose)(struct DiagnosisHook *hook, const GradedSubmission *graded);
    bool wants_all; /* those that pass too */
} DiagnosisHook;
