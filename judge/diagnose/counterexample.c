/* Finds the smallest input on which a program fails, in four steps:
 *
 *   1. Choose the way of failing. A program may fail in several, and shrinking keeps to one: a wrong value if there
 *      is any, since that says more than a crash does. With a model, it must be a failure that the model gives.
 *   2. Choose a start: the smallest visible input that fails so, or a fresh one.
 *   3. Shrink it: against the model where that is free, and else against the program (shrink.c).
 *   4. Find a passing input beside it (neighbour.c), and run both again (confirm.c).
 *
 * A program that is wrong from 300 up, and crashes below 100, fails the cases 12, 77, 340 and 815. The wrong value
 * outranks the crash, so the start is 340 and not 12. It shrinks to 300, and is shown beside 299. */
#include "judge/diagnose/counterexample.h"

#include "judge/diagnose/confirm.h"
#include "judge/diagnose/model.h"
#include "judge/diagnose/shrink.h"
#include "judge/support/text.h"

enum {
    /* Shrinking against a model costs no run, only the judge's own time. */
    MAX_MODEL_STARTS = 32,
    AGREEING_STARTS = 3,
    MODEL_TESTS = 3000,
    /* Shares of the extra runs. */
    MAX_LOOKING_RUNS = 60,
    MAX_BLIND_LOOKING_RUNS = 160, /* where no visible case fails */
    SMALLER_INPUTS_RUN = 24,
    SMALL_BYTES = 8, /* an input that is not worth a second start */
    RUNS_KEPT_FOR_NEIGHBOUR = 40,
};

typedef struct {
    ShrinkGoal goal;
    FailureTest model_test;
    Prober *prober;
    MistakeSet model;
    Symptom symptom;
} SoughtFailure;

static bool shows_failure(ShrinkGoal *goal, Prober *prober, Probe *probe) {
    const SoughtFailure *failure = CONTAINER_OF(goal, SoughtFailure, goal);
    return symptoms_alike(probe->symptom, failure->symptom) &&
           (!failure->model ||
            (model_fit(prober, probe, failure->model) == FIT_YES && model_fails(prober, probe, failure->model)));
}

static bool model_would_fail(ShrinkGoal *goal, Prober *prober, Text input) {
    return model_fails_on_text(prober, input, CONTAINER_OF(goal, SoughtFailure, goal)->model);
}

static bool model_still_fails(FailureTest *test, Text input) {
    SoughtFailure *failure = CONTAINER_OF(test, SoughtFailure, model_test);
    return model_would_fail(&failure->goal, failure->prober, input) && !prober_must_hide(failure->prober, input);
}

/* Shrinking can end in a local minimum. Against the model it is cheap, so it starts again from other games until
 * several agree on the size. */
static Probe *shrink_against_model(SoughtFailure *failure, Pool *pool) {
    Prober *prober = failure->prober;
    const Exercise *exercise = prober->exercise;
    Text smallest = {NULL, SIZE_MAX};
    size_t starts = 0, agreeing = 0;
    for (size_t index = 0; index < pool->size && starts < MAX_MODEL_STARTS && agreeing < AGREEING_STARTS; index++) {
        Probe *probe = pool_probe(pool, index);
        if (!probe || !probe->input.choices.count || !model_fails(prober, probe, failure->model))
            continue;
        starts++;
        const Text text =
            exercise->inputs->shrink(exercise, &probe->input, &failure->model_test, MODEL_TESTS, &prober->arena);
        agreeing = text.length < smallest.length ? 1 : agreeing + (text.length == smallest.length);
        if (text.length < smallest.length)
            smallest = text;
    }
    Probe *probe = smallest.data ? prober_pose(prober, (GeneratedInput){.text = smallest}, ORIGIN_EDIT) : NULL;
    return probe && prober_ask(prober, probe) && shows_failure(&failure->goal, prober, probe) ? probe : NULL;
}

typedef enum { ANY_INPUT, GENERATED_INPUT, GRADED_INPUT } InputSort;

static Probe *smallest_failing(SoughtFailure *failure, InputSort sort) {
    Prober *prober = failure->prober;
    Probe *smallest = NULL;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        const bool is_of_sort = sort == ANY_INPUT || (sort == GENERATED_INPUT ? probe->input.choices.count > 0
                                                                              : probe->origin == ORIGIN_CASE);
        if (is_of_sort && probe->asked && probe->stands_alone && !probe->question.disputed &&
            (!smallest || probe_is_simpler(prober, probe, smallest)) &&
            shows_failure(&failure->goal, prober, probe))
            smallest = probe;
    }
    return smallest;
}

static Probe *first_fresh_failing(SoughtFailure *failure, Pool *pool) {
    Prober *prober = failure->prober;
    for (size_t index = 0; index < pool->size && index < MAX_LOOKING_RUNS && prober_may_run(prober); index++) {
        Probe *probe = pool_probe(pool, index);
        if (probe && prober_ask(prober, probe) && shows_failure(&failure->goal, prober, probe))
            return probe;
    }
    return NULL;
}

/* A game shrinks better through its generator than by edits, so one is sought even if a stored case fails. */
static Probe *choose_start(SoughtFailure *failure, Pool *pool) {
    Prober *prober = failure->prober;
    Probe *known = smallest_failing(failure, ANY_INPUT);
    if (known && (!prober->exercise->inputs->shrink || pool->narrowings))
        return known;
    Probe *generated = smallest_failing(failure, GENERATED_INPUT);
    if (!generated)
        generated = first_fresh_failing(failure, pool);
    return generated ? generated : known;
}

/* Edits get stuck where a failure needs several values to change at once. A smaller fresh input that fails too is
 * a way out. */
static void start_again_if_stuck(SoughtFailure *failure, Pool *pool, Probe *shrunk) {
    Prober *prober = failure->prober;
    if (prober->exercise->inputs->shrink || shrunk->input.text.length <= SMALL_BYTES)
        return;
    const size_t allowed = prober_ration(prober, SMALLER_INPUTS_RUN);
    Probe *smaller = shrink_within_pool(pool, shrunk, &failure->goal);
    prober->runs_allowed = allowed;
    if (smaller != shrunk)
        shrink_probe(prober, smaller, &failure->goal);
}

static Probe *shrink_against_program(SoughtFailure *failure, Pool *pool) {
    Prober *prober = failure->prober;
    Probe *start = choose_start(failure, pool);
    if (start && prober_may_edit(prober))
        start_again_if_stuck(failure, pool, shrink_probe(prober, start, &failure->goal));
    else if (start)
        shrink_within_pool(pool, start, &failure->goal);
    return smallest_failing(failure, ANY_INPUT);
}

/* The most telling way in which the program has failed on the first `count` inputs, hidden ones aside. */
static Symptom visible_symptom(const Prober *prober, size_t count) {
    Symptom symptom = {.fault = FAULT_NONE};
    for (size_t i = 0; i < count; i++) {
        const Probe *probe = prober->all.items[i];
        if (probe->asked && !probe->hidden && probe->symptom.fault < symptom.fault)
            symptom = probe->symptom;
    }
    return symptom;
}

static bool has_case_with(const Prober *prober, Fault fault) {
    for (size_t i = 0; i < prober->graded->transcript->count; i++)
        if (prober->all.items[i]->symptom.fault == fault)
            return true;
    return false;
}

static bool only_wording_fails(const Prober *prober) {
    for (size_t i = 0; i < prober->graded->transcript->count; i++)
        if (!symptom_is_right(prober->all.items[i]->symptom))
            return false;
    return true;
}

static void look_for_any_failure(Pool *pool) {
    for (size_t index = 0; index < pool->size && prober_may_run(pool->prober); index++) {
        Probe *probe = pool_probe(pool, index);
        if (probe && prober_ask(pool->prober, probe) && !symptom_is_right(probe->symptom))
            return;
    }
}

/* Where only hidden cases fail, fresh inputs must show a failure of their own. Derived ones aim at the edges, which
 * a folder's generator need not. */
static Symptom choose_symptom(Pool *pool) {
    Prober *prober = pool->prober;
    const Symptom graded = visible_symptom(prober, prober->graded->transcript->count);
    if (!symptom_is_right(graded) || only_wording_fails(prober))
        return graded;
    const size_t allowed = prober_ration(prober, MAX_BLIND_LOOKING_RUNS);
    if (symptom_is_right(visible_symptom(prober, prober->all.count)))
        look_for_any_failure(pool);
    Pool derived = pool_of_derived(prober, MAX_BLIND_LOOKING_RUNS * 2);
    if (!prober->exercise->inputs->generator_suffices &&
        symptom_is_right(visible_symptom(prober, prober->all.count)))
        look_for_any_failure(&derived);
    prober->runs_allowed = allowed;
    const Symptom fresh = visible_symptom(prober, prober->all.count);
    return symptom_is_right(fresh) ? graded : fresh;
}

/* Wording that is wrong everywhere is as plain in a case as in a smaller input, and has no neighbour. */
static bool is_worth_runs(const SoughtFailure *failure) {
    const Fault fault = failure->symptom.fault;
    return fault < FAULT_WORDING || (fault == FAULT_WORDING && has_case_with(failure->prober, FAULT_NONE));
}

static Probe *find_smallest_failing(SoughtFailure *failure, Pool *pool) {
    if (failure->symptom.fault == FAULT_NONE)
        return NULL;
    if (!is_worth_runs(failure))
        return smallest_failing(failure, GRADED_INPUT);
    Probe *probe = failure->goal.is_promising ? shrink_against_model(failure, pool) : NULL;
    return probe ? probe : shrink_against_program(failure, pool);
}

Counterexample find_counterexample(Pool *pool, MistakeSet model) {
    Prober *prober = pool->prober;
    prober_allow(prober, prober->most_runs, RUNS_KEPT_FOR_NEIGHBOUR + RUNS_KEPT_TO_SHOW);
    SoughtFailure failure = {
        .goal = {.is_met = shows_failure,
                 .is_promising = model && prober->exercise->oracle->is_free ? model_would_fail : NULL,
                 .by_edits_only = pool->narrowings > 0},
        .model_test = {model_still_fails},
        .prober = prober,
        .model = model,
        .symptom = model ? (Symptom){.fault = FAULT_VALUES, .verdict = VERDICT_WA} : choose_symptom(pool),
    };
    Probe *failing = find_smallest_failing(&failure, pool);
    if (!failing)
        return (Counterexample){0};
    prober_allow(prober, prober->most_runs, RUNS_KEPT_TO_SHOW);
    const bool seeks_neighbour = is_worth_runs(&failure) && !prober->is_erratic;
    const Counterexample example = confirm_contrast(
        prober, seeks_neighbour ? find_contrast(pool, failing, model) : (Contrast){failing, NULL}, model);
    Probe *graded = example.expected ? NULL : smallest_failing(&failure, GRADED_INPUT);
    return graded ? confirm_failure(prober, graded) : example;
}
