/* What findings are made from: a program's attempts, with their texts as the reader of values sees them. */
#pragma once

#include "judge/exercise/transcript.h"

typedef struct {
    const Attempt *attempt;
    Text input, output;
    Text expected; /* absent if there is no golden, or it is no output */
} Observation;

typedef struct {
    const Exercise *exercise;
    Transcript *transcript;
    size_t slot;
    LIST_OF(Observation) runs;
    const Wording *goldens, *program;
    Arena *scratch; /* whoever looks at the runs may reset it */
} Evidence;

#define EACH_RUN(run, evidence) EACH_LISTED (Observation, run, (evidence)->runs)

/* None for a command. */
const OwnSources *evidence_sources(const Evidence *evidence);

Observation observe(const Evidence *evidence, const Attempt *attempt, Arena *arena);

static inline Verdict observed_verdict(const Observation *run) {
    return run->attempt->mark.verdict;
}

static inline bool observation_is_hidden(const Observation *run) {
    return !question_is_quotable(&run->attempt->question);
}

static inline bool observation_fails_only_memory(const Observation *run) {
    return observed_verdict(run) == VERDICT_RTE && run->attempt->mark.memory.message;
}

static inline bool observation_was_stopped(const Observation *run) {
    const Verdict verdict = observed_verdict(run);
    return (verdict == VERDICT_TLE || verdict == VERDICT_OLE || verdict == VERDICT_MLE) &&
           run->attempt->timeliness == IN_TIME;
}

/* Its `output` is only the end of a very long one. */
static inline bool observation_is_cut(const Observation *run) {
    return run->attempt->kept == KEPT_END;
}

/* The line of standard error in which a language's runtime says why it stopped the program. */
bool observation_find_error(const Observation *run, Match *match);
int observation_expected_status(const Evidence *evidence, const Observation *run);
/* RTE, or what would be if the exercise did not ignore the exit status. */
bool observation_ended_badly(const Evidence *evidence, const Observation *run);
/* Whether the program got to its end by itself, though perhaps with the wrong status. */
bool observation_finished(const Evidence *evidence, const Observation *run);
/* It finished, and its whole output can be set beside a golden. */
bool observation_is_comparable(const Evidence *evidence, const Observation *run);
/* Whether what it printed has the right values, however it ended. */
bool observation_has_answer(const Evidence *evidence, const Observation *run);
/* Of two cases: the one with the shorter input first. */
int observations_order(const Observation *one, const Observation *other);
