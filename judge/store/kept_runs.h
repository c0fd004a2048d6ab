/* The `reuse` key of a stored result: what its cases' attempts hold beyond their CaseResults, so that a regrade can
 * do without running them. Reports never read it. */
#pragma once

#include "judge/exercise/attempt.h"

typedef struct {
    const char *key; /* of its input, goldens and rules; NULL if it cannot be used again */
    Attempt attempt; /* as it was marked by itself. One that is read has no question and no facts. */
} KeptRun;

typedef struct {
    const char *program;   /* of the submission, its tools and the options that a run depends on */
    LIST_OF(KeptRun) runs; /* one for each of the result's cases; none after CE */
} KeptRuns;

/* For `result->kept_runs`. */
const char *kept_runs_json(const KeptRuns *kept, const Result *result, Arena *arena);
/* False if the result has none, or they do not fit its cases, as after an edit by hand. */
bool kept_runs_read(const Result *result, Arena *arena, KeptRuns *kept);
