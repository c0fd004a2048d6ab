/* Seeking an input on which the program does one thing, and making it smaller while the program still does that. */
#pragma once

#include "judge/diagnose/pool.h"

typedef enum {
    GOAL_FAILS,          /* in any way but its wording */
    GOAL_FAILS_ORDINARY, /* as GOAL_FAILS, on an input of which no part is empty */
    GOAL_FAILS_ALIKE,    /* as `symptom` says, and with the answer of `model` unless that is 0 */
    GOAL_UNEXPLAINED,    /* has wrong values that `model` does not give */
    GOAL_PASSES,         /* on an input that can be shown beside a failure with `symptom` */
} GoalKind;

/* What the program is to do on an input. */
typedef struct {
    Prober *prober;
    GoalKind kind;
    Symptom symptom;
    MistakeSet model;
    bool by_edits_only; /* not shrunk through the generator, which knows nothing of the program's limits */
} Goal;

/* How many parts of an input are empty, such as a list or all of it. An input with none is ordinary. */
size_t count_empty_parts(const Prober *prober, Text input);

/* The probe has been asked. */
bool goal_is_met(const Goal *goal, Probe *probe);
/* Whether its model can say, at no cost, which inputs are not worth a run. */
bool goal_has_free_model(const Goal *goal);
/* The first that meets it among the first `most` inputs of the pool, or NULL. */
Probe *goal_first_in_pool(const Goal *goal, Pool *pool, size_t most);

/* `start` meets the goal, and so does the result. It ends when the prober allows no more runs. */
Probe *shrink_probe(const Goal *goal, Probe *start);
/* The same where only the generator gives valid inputs: it tries those of the pool that are smaller. */
Probe *shrink_within_pool(const Goal *goal, Pool *pool, Probe *start);
