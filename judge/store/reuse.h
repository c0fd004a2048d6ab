/* Regrading case by case: which of a submission's stored runs still hold, and which of the new ones are stored. */
#pragma once

#include "judge/store/grades.h"
#include "judge/store/kept_runs.h"

/* One case's stored run. */
typedef struct {
    const KeptRun *run; /* NULL if there is none */
    const CaseResult *item;
} Recalled;

typedef struct {
    const char *program;     /* as in KeptRuns; NULL if the result is not stored */
    const char *const *keys; /* one for each case */
    size_t count;

    const Result *earlier; /* optional: a result of the same program, which says how its build went */
    Recalled *cases;       /* with `earlier`: one for each case */
} Reuse;

/* Fills `earlier` and `cases` for the result that is `planned`. */
void reuse_find(Reuse *reuse, const StoredGrade *stored, const Result *planned, Arena *arena);

/* For Result.kept_runs; NULL after JE. `runs` has one for each case, or is NULL after CE, and is cut down to what a
 * line has room for. */
const char *reuse_store(const Reuse *reuse, const Result *result, KeptRun *runs, Arena *arena);
