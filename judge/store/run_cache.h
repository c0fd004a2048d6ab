/* A submission's runs from a results file, so that a regrade runs only the cases that have changed.
 *
 * An attempt is found by what its case holds and not by its name, so a case may be renamed, hidden or regrouped. It
 * has the mark that it got by itself. Whatever depends on the other cases is worked out afresh from there. */
#pragma once

#include "judge/exercise/transcript.h"
#include "judge/store/grades.h"
#include "judge/store/kept_runs.h"

/* A zeroed one has nothing, and stores nothing. */
typedef struct {
    /* Set by the caller. */
    const char *program;     /* as in KeptRuns */
    const char *const *keys; /* one for each case */
    size_t count;
    bool diagnoses; /* so any failure needs the program, and all of its outputs */

    const Result *earlier;  /* optional: a result of the same program, which says how its build went */
    const Attempt **stored; /* with `earlier`: one for each case, or NULL */
    KeptRun *fresh;         /* optional: what is to be stored */
} RunCache;

/* Finds what the result that is `planned` may use. */
void run_cache_load(RunCache *cache, const StoredGrade *stored, const Result *planned, Arena *arena);
/* Whether the result can be had without building the program. */
bool run_cache_suffices(const RunCache *cache, bool has_total_time);

/* Puts the stored attempt into the transcript, and spends its time. False if the case must be run. */
bool run_cache_recall(RunCache *cache, Transcript *transcript, size_t index, double spent, const Worker *worker);
/* Once every case has an attempt: the first that was recalled without an output which has turned out to be needed.
 * It is forgotten, and must be run. False if there is none. */
bool run_cache_next_to_rerun(RunCache *cache, const Transcript *transcript, size_t *index);
size_t run_cache_count_recalled(const RunCache *cache);

/* Takes in the attempts, after --total-time and before the review. */
void run_cache_note(RunCache *cache, Transcript *transcript);
/* For `result->kept_runs`, cut down to what a line has room for. NULL after JE. */
const char *run_cache_save(RunCache *cache, const Result *result, Arena *arena);
