/* Tells whether the program meets a goal on an input, and shrinks an input for as long as it does.
 *
 * An input with recorded choices is shrunk through those, since its generator knows what depends on what. Any other
 * is shrunk by editing its structure, if its InputSpace knows that, or else its text. The edits are tried from the
 * boldest to the smallest, and the first that is valid and still meets the goal gives the next input. It ends when
 * no edit does, or when the runs are used up. So a program that mishandles repeats goes from "5 2 1 2 3" to shorter
 * lists that still hold a repeat, and ends at two equal values.
 *
 * Shrinking empties nothing. A function that never returns a value fails on [] too, but a student who is shown that
 * looks for a fault with empty lists. So it ends at [0]. */
#include "judge/diagnose/shrink.h"

#include "judge/diagnose/model.h"
#include "judge/exercise/inputs/edits.h"
#include "judge/support/text.h"

enum {
    MOST_EDITS_TRIED = 4000,          /* an invalid one costs no run, so the runs alone set no bound */
    LOSSES_BEFORE_LEAVING_A_LIST = 4, /* then the program seems to need that list at its length */
    MOST_TRACKED_LISTS = 16,
    LONGEST_POLISHED_BYTES = 64, /* a longer input is only made shorter */
};

/* What a generator that suffices leaves empty is ordinary: a game need have no houses. */
size_t count_empty_parts(const Prober *prober, Text input) {
    const InputSpace *inputs = prober->exercise->inputs;
    if (inputs->generator_suffices)
        return 0;
    Arena arena = {0};
    size_t count;
    if (inputs->count_empty) {
        count = inputs->count_empty(input, &arena);
    } else {
        const Shape shape = shape_read(&arena, &prober->examples, input);
        count = shape_count_empty(&shape);
    }
    arena_release(&arena);
    return count;
}

/* Printing nothing where nothing is due shows no skill, and nobody can compare a large case with another. */
static bool contrasts_with(const Probe *probe, Symptom failure) {
    const bool is_blank = probe->question.expected.data && !text_trim(probe->question.expected).length;
    return symptom_is_right(probe->symptom) && probe->symptom.fault > failure.fault && !is_blank &&
           !probe->question.is_partial && !(failure.subjects & ~probe->symptom.subjects);
}

bool goal_is_met(const Goal *goal, Probe *probe) {
    Prober *prober = goal->prober;
    switch (goal->kind) {
    case GOAL_FAILS:
        return !symptom_is_right(probe->symptom);
    case GOAL_FAILS_ORDINARY:
        return !symptom_is_right(probe->symptom) && !count_empty_parts(prober, probe->input.text);
    case GOAL_FAILS_ALIKE:
        if (!goal->model)
            return symptoms_alike(probe->symptom, goal->symptom);
        return probe->symptom.fault == goal->symptom.fault && model_fit(prober, probe, goal->model) == FIT_YES &&
               model_fails(prober, probe, goal->model);
    case GOAL_UNEXPLAINED:
        return probe->symptom.fault == FAULT_VALUES && model_fit(prober, probe, goal->model) == FIT_NO;
    default:
        return contrasts_with(probe, goal->symptom);
    }
}

bool goal_has_free_model(const Goal *goal) {
    return goal->kind == GOAL_FAILS_ALIKE && goal->model && goal->prober->exercise->oracle->is_free;
}

Probe *goal_first_in_pool(const Goal *goal, Pool *pool, size_t most) {
    for (size_t index = 0; index < pool->size && index < most && prober_may_run(goal->prober); index++) {
        Probe *probe = pool_probe(pool, index);
        if (probe && prober_ask(goal->prober, probe) && goal_is_met(goal, probe))
            return probe;
    }
    return NULL;
}

typedef struct {
    RoleId role;
    size_t losses; /* edits in a row after which the program gave no answer */
} TrackedList;

typedef struct {
    InputFilter filter;
    const Goal *goal;
    Probe *best;
    TrackedList lists[MOST_TRACKED_LISTS];
    size_t list_count;
} Shrinker;

/* What a model leaves unexplained is shrunk to learn what the fault needs, and that may be nothing. */
static bool is_too_empty(const Goal *goal, Text input, const Probe *best) {
    const size_t empty = goal->kind == GOAL_UNEXPLAINED ? 0 : count_empty_parts(goal->prober, input);
    return empty && empty > count_empty_parts(goal->prober, best->input.text);
}

/* Returns the probe if it was run. It has become the best if it meets the goal. */
static Probe *try_input(Shrinker *shrinker, Text input) {
    const Goal *goal = shrinker->goal;
    Prober *prober = goal->prober;
    if (!prober_may_run(prober) || is_too_empty(goal, input, shrinker->best) ||
        (goal_has_free_model(goal) && !model_fails_on_text(prober, input, goal->model)))
        return NULL;
    Probe *probe = prober_try_edit(prober, input);
    if (probe && goal_is_met(goal, probe))
        shrinker->best = probe;
    return probe;
}

static bool still_meets_goal(InputFilter *filter, Text input) {
    Shrinker *shrinker = CONTAINER_OF(filter, Shrinker, filter);
    const Probe *probe = try_input(shrinker, input);
    return probe && probe == shrinker->best;
}

/* NULL unless the edit shortens a list. A program that takes one size of board should not be sent all others. */
static TrackedList *track_list(Shrinker *shrinker, const Shape *shape, const InputEdit *edit) {
    if (edit->kind != EDIT_DELETE || !shrinker->best->mark.readable)
        return NULL;
    const RoleId role = shape->lists.items[edit->list].role;
    for (size_t i = 0; i < shrinker->list_count; i++)
        if (shrinker->lists[i].role == role)
            return &shrinker->lists[i];
    if (shrinker->list_count == MOST_TRACKED_LISTS)
        return NULL;
    shrinker->lists[shrinker->list_count] = (TrackedList){role, 0};
    return &shrinker->lists[shrinker->list_count++];
}

/* That a program crashes on an empty game says little about why it crashes on a real one. */
static bool empties_list_of_crash(const Shrinker *shrinker, const Shape *shape, const InputEdit *edit) {
    const Symptom symptom = shrinker->best->symptom;
    return edit->kind == EDIT_DELETE &&
           edit->span.end - edit->span.start == shape->lists.items[edit->list].length &&
           symptom.fault != FAULT_VALUES;
}

static bool try_edit(Shrinker *shrinker, const Shape *shape, const InputEdit *edit) {
    TrackedList *list = track_list(shrinker, shape, edit);
    if ((list && list->losses == LOSSES_BEFORE_LEAVING_A_LIST) || empties_list_of_crash(shrinker, shape, edit))
        return false;
    Arena arena = {0};
    const Text text = edit_apply(shape, edit, &arena);
    const bool is_progress = input_is_simpler(text, shape->text) &&
                             (text.length < shape->text.length || text.length <= LONGEST_POLISHED_BYTES);
    const Probe *probe = is_progress ? try_input(shrinker, text) : NULL;
    if (probe && list)
        list->losses = probe->mark.readable ? 0 : list->losses + 1;
    arena_release(&arena);
    return probe && probe == shrinker->best;
}

/* After a success it goes on from the same place among the new edits, since the bolder ones have just failed. */
static void shrink_by_edits(Shrinker *shrinker) {
    Prober *prober = shrinker->goal->prober;
    Arena arena = {0};
    size_t next = 0, previous_count = 1, tried = 0;
    for (bool shrunk = true; shrunk;) {
        arena_reset(&arena);
        const Shape shape = probe_shape(prober, shrinker->best, &arena);
        const InputEdits edits = edits_to_simpler(&shape);
        next = next * edits.count / previous_count;
        previous_count = edits.count;
        shrunk = false;
        for (size_t left = edits.count; left && !shrunk && prober_may_run(prober) && tried++ < MOST_EDITS_TRIED;
             left--) {
            shrunk = try_edit(shrinker, &shape, &edits.items[next]);
            next = (next + !shrunk) % edits.count;
        }
    }
    arena_release(&arena);
}

/* Also true when there are no more runs, which ends the offers. */
static bool takes_simpler(InputFilter *filter, Text input) {
    const Shrinker *shrinker = CONTAINER_OF(filter, Shrinker, filter);
    return !prober_may_run(shrinker->goal->prober) ||
           (input_is_simpler(input, shrinker->best->input.text) && still_meets_goal(filter, input));
}

static void shrink_by_offers(Shrinker *shrinker) {
    const Exercise *exercise = shrinker->goal->prober->exercise;
    shrinker->filter.accepts = takes_simpler;
    for (const Probe *last = NULL; last != shrinker->best;) {
        last = shrinker->best;
        exercise->inputs->offer_edits(exercise, last->input.text, TO_SIMPLER, &shrinker->filter);
    }
}

Probe *shrink_probe(const Goal *goal, Probe *start) {
    Prober *prober = goal->prober;
    const Exercise *exercise = prober->exercise;
    Shrinker shrinker = {.filter = {still_meets_goal}, .goal = goal, .best = start};
    if (start->input.choices.count && !goal->by_edits_only) {
        const size_t tests = goal_has_free_model(goal) ? MOST_EDITS_TRIED : prober->most_runs;
        if (prober_may_run(prober))
            exercise->inputs->shrink(exercise, &start->input, &shrinker.filter, tests, &prober->arena);
    } else if (prober_may_edit(prober)) {
        (exercise->inputs->offer_edits ? shrink_by_offers : shrink_by_edits)(&shrinker);
    }
    return shrinker.best;
}

Probe *shrink_within_pool(const Goal *goal, Pool *pool, Probe *start) {
    Prober *prober = pool->prober;
    Probe *best = start;
    for (size_t index = 0; index < pool->size && prober_may_run(prober); index++) {
        Probe *probe = pool_probe(pool, index);
        if (probe && probe_is_simpler(prober, probe, best) && !is_too_empty(goal, probe->input.text, best) &&
            prober_ask(prober, probe) && goal_is_met(goal, probe))
            best = probe;
    }
    return best;
}
