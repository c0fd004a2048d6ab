/* What one submission printed, kept until its last case has run. Only then can its prompts be told from its values,
 * so only then is a folder's WA told from PE. */
#pragma once

#include "judge/compare/wording/values.h"
#include "judge/grade/selection.h"
#include "judge/store/kept_runs.h"

typedef struct KeptAnswer KeptAnswer;

typedef struct {
    const Selection *selection;
    const Feed *feeds;
    KeptAnswer *answers; /* one for each case; NULL if nothing is kept */
    Arena *arenas;       /* one for each slot */
    size_t slots;
    Arena own;
    const Wording *wording; /* the program's, once it was needed */
} Transcript;

void transcript_start(Transcript *transcript, const Selection *selection, const Feed *feeds, size_t slots);
void transcript_release(Transcript *transcript);

/* How much of an answer to the whole of a case is worth keeping. */
KeptForm transcript_form_for(const Question *whole, const Answer *answer);
/* Any slot may keep a case of its own at any time. The answer's message is not copied. */
void transcript_keep(Transcript *transcript, size_t slot, size_t index, const Answer *answer, KeptForm form);
/* What was kept, until transcript_settle changes it. Its texts last as long as the transcript. */
KeptRun transcript_kept_run(const Transcript *transcript, size_t index, const char *key);

/* The rest wait until every case has been kept, and `result` has its last word on limits. */

/* Finds a folder's cases that are right in value, and the submission's behaviour. `worker` has the result's arena.
 */
void transcript_settle(Transcript *transcript, Result *result, const Worker *worker);
/* One for each case. They last as long as the transcript. */
const AnsweredCase *transcript_answers(Transcript *transcript, const Result *result);
const Observation *transcript_observations(Transcript *transcript, const Result *result);
const Wording *transcript_wording(Transcript *transcript);

/* Reads the answer to one more question as those to the cases were read. */
void transcript_read(Transcript *transcript, const Question *question, const Worker *worker, Answer *answer);
Observation transcript_observe(const Transcript *transcript, const Question *question, const Answer *answer,
                               Arena *arena);
