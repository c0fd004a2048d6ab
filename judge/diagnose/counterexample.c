/* Finds the smallest input on which a program fails, in four steps:
 *
 *   1. Choose the way of failing. A program may fail in several, and shrinking keeps to one: a wrong value if there
 *      is any, since that says more than a crash does. With a model, it must be a failure that the model gives.
 *      Where the cases show only wrong wording, or a failure on something empty, fresh inputs may show more.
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

enum {
    /* Shrinking against a model costs no run, only the judge's own time. */
    MAX_MODEL_STARTS = 32,
    AGREEING_STARTS = 3,
    MODEL_TESTS = 3000,
    /* Shares of the extra runs. */
    MAX_LOOKING_RUNS = 60,
    MAX_BLIND_LOOKING_RUNS = 160, /* where only hidden cases fail */
    MAX_SPECULATIVE_RUNS = 32,    /* where there may be nothing to find, and then all of them are spent */
    SMALLER_INPUTS_RUN = 24,
    SMALL_BYTES = 8, /* an input that is not worth a second start */
    RUNS_KEPT_FOR_NEIGHBOUR = 40,
};

typedef struct {
    InputFilter filter;
    const Goal *failure;
} ModelFilter;

static bool model_still_fails(InputFilter *filter, Text input) {
    const Goal *failure = CONTAINER_OF(filter, ModelFilter, filter)->failure;
    return model_fails_on_text(failure->prober, input, failure->model) && !prober_must_hide(failure->prober, input);
}

/* Shrinking can end in a local minimum. Against the model it is cheap, so it starts again from other games until
 * several agree on the size. */
static Probe *shrink_against_model(const Goal *failure, Pool *pool) {
    Prober *prober = failure->prober;
    const Exercise *exercise = prober->exercise;
    ModelFilter model = {{model_still_fails}, failure};
    Text smallest = {NULL, SIZE_MAX};
    size_t starts = 0, agreeing = 0;
    for (size_t index = 0; index < pool->size && starts < MAX_MODEL_STARTS && agreeing < AGREEING_STARTS; index++) {
        Probe *probe = pool_probe(pool, index);
        if (!probe || !probe->input.choices.count || !model_fails(prober, probe, failure->model))
            continue;
        starts++;
        const Text text =
            exercise->inputs->shrink(exercise, &probe->input, &model.filter, MODEL_TESTS, &prober->arena);
        agreeing = text.length < smallest.length ? 1 : agreeing + (text.length == smallest.length);
        if (text.length < smallest.length)
            smallest = text;
    }
    Probe *probe = smallest.data ? prober_try_edit(prober, smallest) : NULL;
    return probe && goal_is_met(failure, probe) ? probe : NULL;
}

typedef enum { ANY_INPUT, GENERATED_INPUT, GRADED_INPUT } InputSort;

/* An ordinary input comes before a smaller one with an empty part. */
static bool is_better_to_show(Prober *prober, Probe *one, Probe *other) {
    const size_t a = count_empty_parts(prober, one->input.text), b = count_empty_parts(prober, other->input.text);
    return a == b ? probe_is_simpler(prober, one, other) : a < b;
}

static Probe *smallest_failing(const Goal *failure, InputSort sort) {
    Prober *prober = failure->prober;
    Probe *smallest = NULL;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        const bool is_of_sort = sort == ANY_INPUT || (sort == GENERATED_INPUT ? probe->input.choices.count > 0
                                                                              : probe->origin == ORIGIN_CASE);
        if (is_of_sort && probe->asked && probe->stands_alone && !probe->question.disputed &&
            goal_is_met(failure, probe) && (!smallest || is_better_to_show(prober, probe, smallest)))
            smallest = probe;
    }
    return smallest;
}

/* A game shrinks better through its generator than by edits, so one is sought even if a stored case fails. */
static Probe *choose_start(const Goal *failure, Pool *pool) {
    Prober *prober = failure->prober;
    Probe *known = smallest_failing(failure, ANY_INPUT);
    if (known && (!prober->exercise->inputs->shrink || pool->narrowings))
        return known;
    Probe *generated = smallest_failing(failure, GENERATED_INPUT);
    if (!generated)
        generated = goal_first_in_pool(failure, pool, MAX_LOOKING_RUNS);
    return generated ? generated : known;
}

/* Edits get stuck where a failure needs several values to change at once. A smaller fresh input that fails too is
 * a way out. With a program that has never ended, no edit has been lost. */
static void start_again_if_stuck(const Goal *failure, Pool *pool, Probe *shrunk) {
    Prober *prober = failure->prober;
    if (prober->exercise->inputs->shrink || shrunk->input.text.length <= SMALL_BYTES || !prober->has_ended)
        return;
    const size_t allowed = prober_ration(prober, SMALLER_INPUTS_RUN);
    Probe *smaller = shrink_within_pool(failure, pool, shrunk);
    prober->runs_allowed = allowed;
    if (smaller != shrunk)
        shrink_probe(failure, smaller);
}

static Probe *shrink_against_program(const Goal *failure, Pool *pool) {
    Prober *prober = failure->prober;
    Probe *start = choose_start(failure, pool);
    if (start && prober_may_edit(prober))
        start_again_if_stuck(failure, pool, shrink_probe(failure, start));
    else if (start)
        shrink_within_pool(failure, pool, start);
    return smallest_failing(failure, ANY_INPUT);
}

/* The most telling way in which the program has met the goal on the first `count` inputs, hidden ones aside. A
 * wrong value with a manner of its own, such as none at all, says more than any other. */
static Symptom visible_symptom(const Goal *goal, size_t count) {
    Symptom symptom = {.fault = FAULT_NONE};
    for (size_t i = 0; i < count; i++) {
        Probe *probe = goal->prober->all.items[i];
        const bool is_plainer = probe->symptom.fault == FAULT_VALUES && probe->symptom.manner && !symptom.manner;
        if (probe->asked && !probe->hidden && (probe->symptom.fault < symptom.fault || is_plainer) &&
            goal_is_met(goal, probe))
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

/* If the pool is a folder's generator, half of the runs go to derived inputs: those aim at ties and edges, which it
 * need not. */
static void look_at_fresh_inputs(const Goal *goal, Pool *pool, size_t runs) {
    Prober *prober = pool->prober;
    const bool lacks_edges = !pool->derives && !prober->exercise->inputs->generator_suffices;
    Pool derived = pool_of_derived(prober, lacks_edges ? runs * 2 : 0);
    const size_t allowed = prober_ration(prober, runs);
    const size_t for_both = prober_ration(prober, derived.size ? runs / 2 : runs);
    const Probe *found = goal_first_in_pool(goal, pool, pool->size);
    prober->runs_allowed = for_both;
    if (!found)
        goal_first_in_pool(goal, &derived, derived.size);
    prober->runs_allowed = allowed;
}

/* On the visible cases, or else on fresh inputs. FAULT_NONE if so many runs find no such failure. */
static Symptom find_symptom(Pool *pool, GoalKind kind, size_t runs) {
    Prober *prober = pool->prober;
    const Goal goal = {.prober = prober, .kind = kind};
    const Symptom graded = visible_symptom(&goal, prober->graded->transcript->count);
    if (graded.fault != FAULT_NONE)
        return graded;
    if (visible_symptom(&goal, prober->all.count).fault == FAULT_NONE)
        look_at_fresh_inputs(&goal, pool, runs);
    return visible_symptom(&goal, prober->all.count);
}

/* Some case has more than wrong wording. If it is hidden, fresh inputs must show a failure of their own. Only for
 * that are inputs made that go beyond what the cases share, such as an unsorted list where theirs are sorted. */
static Symptom find_known_failure(Pool *pool) {
    Prober *prober = pool->prober;
    const size_t allowed = prober_ration(prober, MAX_BLIND_LOOKING_RUNS);
    Symptom symptom = find_symptom(pool, GOAL_FAILS, MAX_BLIND_LOOKING_RUNS);
    if (symptom.fault == FAULT_NONE && pool->derives) {
        Pool wider =
            (prober->exercise->inputs->derive ? pool_of : pool_of_derived)(prober, MAX_BLIND_LOOKING_RUNS * 2);
        symptom = find_symptom(&wider, GOAL_FAILS, MAX_BLIND_LOOKING_RUNS);
    }
    prober->runs_allowed = allowed;
    return symptom;
}

static Symptom choose_symptom(Pool *pool) {
    const Symptom any = only_wording_fails(pool->prober) ? find_symptom(pool, GOAL_FAILS, MAX_SPECULATIVE_RUNS)
                                                         : find_known_failure(pool);
    if (any.fault == FAULT_NONE)
        return any;
    const Symptom ordinary = find_symptom(pool, GOAL_FAILS_ORDINARY, MAX_SPECULATIVE_RUNS);
    return ordinary.fault == FAULT_NONE ? any : ordinary;
}

/* Wording that is wrong everywhere is as plain in a case as in a smaller input, and has no neighbour. So is a
 * function that is not there. */
static bool is_worth_runs(const Goal *failure) {
    const Fault fault = failure->symptom.fault;
    const Probe *graded = fault == FAULT_UNREADABLE ? smallest_failing(failure, GRADED_INPUT) : NULL;
    if (graded && graded->mark.is_regardless)
        return false;
    return fault < FAULT_WORDING || (fault == FAULT_WORDING && has_case_with(failure->prober, FAULT_NONE));
}

static Probe *find_smallest_failing(const Goal *failure, Pool *pool) {
    if (failure->symptom.fault == FAULT_NONE)
        return NULL;
    if (!is_worth_runs(failure))
        return smallest_failing(failure, GRADED_INPUT);
    Probe *probe = goal_has_free_model(failure) ? shrink_against_model(failure, pool) : NULL;
    return probe ? probe : shrink_against_program(failure, pool);
}

static Counterexample example_of(Pool *pool, Symptom symptom, MistakeSet model) {
    Prober *prober = pool->prober;
    const Goal failure = {prober, GOAL_FAILS_ALIKE, symptom, model, .by_edits_only = pool->narrowings > 0};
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

/* The way in which the visible cases fail. */
static Symptom graded_symptom(Prober *prober) {
    const size_t count = prober->graded->transcript->count;
    const Symptom symptom = visible_symptom(&(Goal){.prober = prober, .kind = GOAL_FAILS}, count);
    const Goal wording = {prober, GOAL_FAILS_ALIKE, .symptom = {.fault = FAULT_WORDING, .verdict = VERDICT_PE}};
    return symptom.fault == FAULT_NONE ? visible_symptom(&wording, count) : symptom;
}

Counterexample find_counterexample(Pool *pool, MistakeSet model) {
    Prober *prober = pool->prober;
    prober_allow(prober, prober->most_runs, RUNS_KEPT_FOR_NEIGHBOUR + RUNS_KEPT_TO_SHOW);
    if (model)
        return example_of(pool, (Symptom){.fault = FAULT_VALUES, .verdict = VERDICT_WA}, model);
    const Symptom chosen = choose_symptom(pool), graded = graded_symptom(prober);
    const Counterexample example = example_of(pool, chosen, 0);
    /* A failure on a fresh input may not come again, as when the run was only stopped early. */
    return example.expected || symptoms_alike(chosen, graded) ? example : example_of(pool, graded, 0);
}
