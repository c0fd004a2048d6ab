/* One program's attempts at the cases, kept until the last has run. Only then can --total-time be added up, and the
 * program's prompts be told from its values, so only then are the marks final. */
#pragma once

#include "judge/exercise/asking.h"

struct Transcript {
    Asker asker;
    Attempt *attempts; /* one for each case */
    size_t count;
    Arena *arenas; /* one for each slot */
    size_t slots;
    Arena own;
    const Wording *wording; /* the program's, once it was needed */
};

/* The caller has set `asker`. The attempts start with their questions, and with no run. */
void transcript_start(Transcript *transcript, const Questions *questions, size_t slots);
/* It is safe for one that was never started. */
void transcript_release(Transcript *transcript);

/* Copies as much of a new attempt as is worth keeping. Any slot may keep a case of its own at any time. */
void transcript_keep(Transcript *transcript, size_t slot, size_t index, const Attempt *attempt);

/* The rest wait until every case has its attempt, and come in this order. */

/* Makes TLE of the attempts that ended after --total-time, of which the build took `build_seconds`. */
void transcript_apply_total_time(Transcript *transcript, double build_seconds);
/* Has the Marker review each attempt. */
void transcript_review(Transcript *transcript, size_t slot);
/* Asks one more question, whose attempt is marked as those at the cases were. False if there is no answer to be
 * had: --total-time is used up, or the judge itself failed. `terms.spent` is ignored. */
bool transcript_ask_more(Transcript *transcript, const Question *question, RunTerms terms, const Worker *worker,
                         Attempt *attempt);

/* The prompts and labels that the program prints. */
const Wording *transcript_wording(Transcript *transcript);
/* Equal for programs that give the same wrong values. NULL for one that gives none. */
const char *transcript_behaviour(const Transcript *transcript, Arena *arena);
