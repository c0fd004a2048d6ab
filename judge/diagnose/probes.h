/* Every input that a diagnosis considers, with what the program made of it, and the budget for finding out.
 *
 * No input is run twice, and for a student none is run unless it is known to be valid. The budget counts questions
 * and not the processes that they cost, so a diagnosis is the same whatever the rest of the class has had cached.
 */
#pragma once

#include "judge/diagnose/symptom.h"
#include "judge/exercise/inputs/derive.h"
#include "judge/grade/graded_submission.h"

/* Of a submission, for all of its diagnosis. docs/diagnosis.md states it. */
enum { MAX_EXTRA_RUNS = 300 };

typedef enum {
    ORIGIN_CASE,
    ORIGIN_FRESH, /* generated or derived, with no regard to what the program answers */
    ORIGIN_EDIT,  /* a step of shrinking, which seeks out failures and so says nothing of how common they are */
} Origin;

typedef struct {
    bool known;
    Facts facts;
} Prediction;

typedef struct {
    GeneratedInput input;
    Text compact; /* see probe_compact_text */
    Question question;
    Origin origin;
    bool hidden;
    bool stands_alone; /* it is not hidden, and needs no arguments or files: it can be shown, and edited */
    Prediction *alone; /* of each mistake by itself, where mistakes do not combine; see model.c */

    bool asked; /* and then: */
    Symptom symptom;
    Mark mark; /* without its messages */
} Probe;

typedef LIST_OF(Probe *) Probes;

/* An instructor may see hidden cases, and can judge whether an unchecked input is valid. */
typedef enum { FOR_STUDENT, FOR_INSTRUCTOR } Audience;

typedef struct {
    const GradedSubmission *graded;
    const Exercise *exercise;
    Arena arena;   /* lasts for the whole diagnosis */
    Arena scratch; /* for one comparison at a time */
    Probes all;    /* the graded cases first, in their order */
    Examples examples;
    InputFilter filter;
    Audience audience;
    bool has_answers;       /* to inputs other than the cases, and they can be trusted */
    bool solution_disputed; /* it does not give some golden */
    bool is_erratic; /* the program has answered one input in two ways, so it is not known to be right on any */

    size_t runs, most_runs;
    size_t runs_allowed; /* to the present step of the work */
    size_t questions;    /* put to the exercise, where they cost a process */
    size_t timeouts, most_timeouts;
    bool has_stopped_case, has_ended; /* the program: on some graded case, and on any input */
    double seconds;
    double slowest_seconds;  /* of the program on a graded case, short of the limit; or 0 */
    double solution_seconds; /* likewise */
    bool exhausted;
    size_t troubles, most_troubles; /* failures of the exercise's own programs */
    const char *trouble;            /* the first */
    MistakeSet broken_mistakes;
    const Attempt *shown_failure; /* optional: at the smallest failing input */
    Error error;                  /* of the last call that was given a prober_worker */
} Prober;

/* The prober must stay where it is until it is released. */
void prober_start(Prober *prober, const GradedSubmission *graded, size_t most_runs, Audience audience);
void prober_release(Prober *prober);

/* Lets the next step have so many runs, but leaves `reserved` of the whole for later. */
void prober_allow(Prober *prober, size_t runs, size_t reserved);
/* Lets a part of the step have at most so many of its runs. Returns what `runs_allowed` is to be afterwards. */
size_t prober_ration(Prober *prober, size_t runs);
bool prober_may_run(const Prober *prober);

/* Whether an input that no file or generator gave can be used at all. */
bool prober_may_edit(const Prober *prober);
/* Counts one question to the exercise. False if it should get no more. */
bool prober_may_consult(Prober *prober);
Worker prober_worker(Prober *prober, Arena *arena);
/* Passes on the outcome of a call to the exercise. A failure is remembered as trouble, unless its error only says
 * that an input is invalid. */
bool prober_succeeded(Prober *prober, bool outcome);

/* Whether only hidden cases have this input, and the audience may not see those. */
bool prober_must_hide(const Prober *prober, Text input);
/* The probe of an input, which is new or was there before. NULL if it is invalid, if the exercise failed on it, or
 * if it must be hidden: what never becomes a probe cannot be shown. */
Probe *prober_pose(Prober *prober, GeneratedInput input, Origin origin);
/* Runs the program, unless that was done before. A run that takes far longer than its graded cases did is stopped
 * early, and then passes for a TLE until prober_run says otherwise. False if the budget is used up. */
bool prober_ask(Prober *prober, Probe *probe);
/* Poses an edited input, and asks. NULL unless the program has answered it. */
Probe *prober_try_edit(Prober *prober, Text input);
/* Runs the program under its full limits, for the whole answer. It is bound only by the whole budget. */
bool prober_run(Prober *prober, const Question *question, Arena *arena, Attempt *attempt);

/* The input without the layout of a JSON file, which is no part of it. */
Text probe_compact_text(Prober *prober, Probe *probe);
Shape probe_shape(Prober *prober, Probe *probe, Arena *arena);
/* Offers the inputs one edit away, the nearest first, until the filter takes one. */
void probe_offer_neighbours(Prober *prober, Probe *probe, InputFilter *filter);
bool probe_is_simpler(Prober *prober, Probe *one, Probe *other);
