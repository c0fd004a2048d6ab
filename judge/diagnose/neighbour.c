/* Finds a passing input near a failing one.
 *
 * First the inputs one edit away are tried. If all of those fail, the search starts from the other side: it takes
 * any input on which the program is right, and shrinks that too, which brings the two together. What still differs
 * is then taken over from the failing input, one value at a time.
 *
 * Say that "0 0 5" fails, as do all its neighbours that were tried, and that "7 3 9" is the nearest that passes:
 *
 *   0 3 9   passes, and takes the place of "7 3 9"
 *   0 0 9   fails alike, and takes the place of "0 0 5"
 *
 * The two now differ in one value, and the student sees "0 0 9" beside "0 3 9". */
#include "judge/diagnose/neighbour.h"

#include "judge/diagnose/model.h"
#include "judge/diagnose/shrink.h"
#include "judge/exercise/inputs/edits.h"

enum {
    NEIGHBOURS_CONSIDERED = 400, /* most edits are invalid, and cost no run */
    /* Shares of the extra runs. */
    NEIGHBOURS_RUN = 30,
    FRESH_INPUTS_RUN = 48,
    PASSING_SHRINKING_RUNS = 30,
    /* A reader can compare two inputs that differ in this few words, or of which one is this short. */
    NEAR_WORDS = 3,
    GLANCE_BYTES = 60,
};

typedef struct {
    InputFilter filter;
    const Goal *goal;
    MistakeSet model;
    size_t considered, last_run;
    Probe *found;
} NeighbourSearch;

static bool ends_search(InputFilter *filter, Text input) {
    NeighbourSearch *search = CONTAINER_OF(filter, NeighbourSearch, filter);
    Prober *prober = search->goal->prober;
    if (search->considered++ == NEIGHBOURS_CONSIDERED || prober->runs >= search->last_run ||
        !prober_may_run(prober))
        return true;
    if (search->model && model_fails_on_text(prober, input, search->model))
        return false;
    Probe *probe = prober_try_edit(prober, input);
    search->found = probe && goal_is_met(search->goal, probe) ? probe : NULL;
    return search->found != NULL;
}

/* The first that meets the goal. Those on which `model` fails are passed over. */
static Probe *find_neighbour(const Goal *goal, Probe *centre, MistakeSet model) {
    NeighbourSearch search = {{ends_search}, goal, model, .last_run = goal->prober->runs + NEIGHBOURS_RUN};
    probe_offer_neighbours(goal->prober, centre, &search.filter);
    return search.found;
}

static size_t distance_between(Prober *prober, Probe *one, Probe *other) {
    const size_t distance =
        input_distance(probe_compact_text(prober, one), probe_compact_text(prober, other), &prober->scratch);
    arena_reset(&prober->scratch);
    return distance;
}

static size_t difference_in_length(Prober *prober, Probe *one, Probe *other) {
    const size_t a = probe_compact_text(prober, one).length, b = probe_compact_text(prober, other).length;
    return a > b ? a - b : b - a;
}

static Probe *nearest_known(const Goal *passes, Probe *failing) {
    Prober *prober = passes->prober;
    Probe *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        if (!probe->asked || !probe->stands_alone || !goal_is_met(passes, probe))
            continue;
        const size_t distance = distance_between(prober, probe, failing);
        if (!nearest || distance < least ||
            (distance == least &&
             difference_in_length(prober, probe, failing) < difference_in_length(prober, nearest, failing))) {
            nearest = probe;
            least = distance;
        }
    }
    return nearest;
}

static bool is_near(Prober *prober, Probe *passing, Probe *failing) {
    return probe_compact_text(prober, passing).length <= GLANCE_BYTES ||
           distance_between(prober, passing, failing) <= NEAR_WORDS;
}

/* Takes over the failing input's values one at a time. If that fails too and is as short, it is the better one to
 * show, for it is one value from a passing input. */
static Contrast close_in(const Goal *passes, Contrast contrast) {
    Prober *prober = passes->prober;
    Arena arena = {0};
    const Shape target = probe_shape(prober, contrast.failing, &arena);
    for (size_t i = 0; i < target.values.count && distance_between(prober, contrast.passing, contrast.failing) > 1;
         i++) {
        const Shape shape = probe_shape(prober, contrast.passing, &arena);
        if (shape.values.count != target.values.count || !prober_may_run(prober))
            break;
        const Text text = shape_with_text(&shape, shape.values.items[i].span,
                                          span_text(target.text, target.values.items[i].span), &arena);
        Probe *between = prober_try_edit(prober, text);
        if (!between)
            continue;
        if (goal_is_met(passes, between))
            contrast.passing = between;
        else if (symptoms_alike(between->symptom, passes->symptom) && text.length <= target.text.length)
            contrast.failing = between;
    }
    arena_release(&arena);
    return contrast;
}

Contrast find_contrast(Pool *pool, Probe *failing, MistakeSet model) {
    Prober *prober = pool->prober;
    const Goal passes = {prober, GOAL_PASSES, failing->symptom, .by_edits_only = pool->narrowings > 0};
    const bool may_edit = prober_may_edit(prober);
    Probe *passing =
        may_edit ? find_neighbour(&passes, failing, prober->exercise->oracle->is_free ? model : 0) : NULL;
    if (passing)
        return (Contrast){failing, passing};
    passing = nearest_known(&passes, failing);
    if (!passing)
        passing = goal_first_in_pool(&passes, pool, FRESH_INPUTS_RUN);
    if (!passing || !may_edit)
        return (Contrast){failing, passing};
    if (distance_between(prober, passing, failing) > 1) {
        const size_t allowed = prober_ration(prober, PASSING_SHRINKING_RUNS);
        shrink_probe(&passes, passing);
        prober->runs_allowed = allowed;
        passing = nearest_known(&passes, failing);
    }
    const Contrast contrast = {failing, passing};
    /* With a model, the failure must stay one that the model gives. */
    const InputSpace *inputs = prober->exercise->inputs;
    if (is_near(prober, passing, failing))
        return model || inputs->generator_suffices || inputs->offer_edits ? contrast : close_in(&passes, contrast);
    /* A program that takes one size of board is shown that board, with a cell less. */
    const Goal fails = {prober, GOAL_FAILS_ALIKE, .symptom = failing->symptom};
    Probe *across = failing->mark.readable ? NULL : find_neighbour(&fails, passing, 0);
    return across ? (Contrast){across, passing} : (Contrast){failing, NULL};
}
