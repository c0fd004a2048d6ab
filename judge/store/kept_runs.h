/* What a line of a results file keeps of each case's run beyond its CaseResult, so that a regrade can do without
 * running it. Reports never read it. */
#pragma once

#include "judge/result/result.h"

typedef enum {
    KEPT_GOLDEN, /* the output was the golden, byte for byte */
    KEPT_WHOLE,
    KEPT_END,     /* of a very long one, which is all that grading keeps too */
    KEPT_NOTHING, /* an accepted one for which the line had no room */
} KeptForm;

/* As it was marked by itself, before the wording of all the program's answers was known. */
typedef struct {
    const char *key; /* of its input, goldens and rules; NULL if it cannot be used again */
    Verdict verdict;
    const char *message; /* optional: only if the CaseResult has another */
    KeptForm form;
    Text output, error_tail; /* raw bytes; optional */
    int status, signal;
    bool output_differs, errors_differ, readable; /* as in Answer */
} KeptRun;

typedef struct {
    const char *program;   /* of the submission, its tools and the options that a run depends on */
    LIST_OF(KeptRun) runs; /* one for each of the result's cases; none after CE */
} KeptRuns;

/* For Result.kept_runs. */
const char *kept_runs_json(const KeptRuns *kept, Arena *arena);
/* False if the result has none, or they do not fit its cases, as after an edit by hand. */
bool kept_runs_read(const Result *result, Arena *arena, KeptRuns *kept);
