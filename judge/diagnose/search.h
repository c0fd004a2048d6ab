/* The search for the set of known mistakes that gives the most of a submission's answers. */
#pragma once

#include "judge/diagnose/model.h"
#include "judge/diagnose/pool.h"

enum { MAX_NAMED = 5 };
enum { RUNS_KEPT_FROM_SEARCH = 100 }; /* for the smallest failing input */

typedef struct {
    MistakeSet set;
    uint32_t weighed, misses; /* of the samples, from the first */
} CandidateSet;

typedef struct {
    Prober *prober;
    Pool *pool;
    LIST_OF(CandidateSet) candidates; /* smallest first */
    MistakeSet refused;               /* for want of witnesses */
    Probes samples;                   /* the readable answers to visible cases and to fresh inputs */
    size_t fresh_answers;
    size_t separating_runs;
    size_t recent_runs, recent_losses; /* since the pool was last considered for narrowing */
    bool has_shrunk_unexplained;
} MistakeSearch;

typedef struct {
    MistakeSet likeliest; /* the set that gives the most answers, with any accepted readings */
    MistakeSet model;     /* the same, less the members with too little evidence */
    MistakeSet named;     /* what it has in common with the sets that do as well, less accepted readings */
    bool tie;
    bool unconfirmed; /* there were too few fresh answers to say anything */
} Explanation;

MistakeSearch search_start(Prober *prober, Pool *pool);
/* Questions the program until the best set stands. Call it again when other work has brought more answers. */
Explanation search_settle(MistakeSearch *search);
/* The smallest visible input whose readable answer the set does not give, or NULL. */
Probe *search_smallest_unexplained(Prober *prober, MistakeSet set);
