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
#include "judge/support/text.h"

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
    ShrinkGoal goal;
    Symptom failure;
} PassingGoal;

/* Printing nothing where nothing is due shows no skill, and nobody can compare a large case with another. */
static bool contrasts_with(const Probe *probe, Symptom failure) {
    const bool is_blank = probe->question.expected.data && !text_trim(probe->question.expected).length;
    return symptom_is_right(probe->symptom) && probe->symptom.fault > failure.fault && !is_blank &&
           !probe->question.is_partial;
}

static bool is_passing(ShrinkGoal *goal, Prober *prober, Probe *probe) {
    (void)prober;
    return contrasts_with(probe, CONTAINER_OF(goal, PassingGoal, goal)->failure);
}

/* The first that meets the goal. Those on which `model` fails are passed over. */
static Probe *find_neighbour(Prober *prober, Probe *centre, ShrinkGoal *goal, MistakeSet model) {
    Arena arena = {0};
    const Shape shape = shape_read(&arena, &prober->examples, probe_compact_text(prober, centre));
    const InputEdits edits = edits_to_neighbours(&shape);
    const size_t last_run = prober->runs + NEIGHBOURS_RUN;
    Probe *found = NULL;
    for (size_t i = 0; i < edits.count && i < NEIGHBOURS_CONSIDERED && !found; i++) {
        if (prober->runs >= last_run || !prober_may_run(prober))
            break;
        const Text text = edit_apply(&shape, &edits.items[i], &arena);
        if (model && model_fails_on_text(prober, text, model))
            continue;
        Probe *probe = prober_pose(prober, (GeneratedInput){.text = text}, ORIGIN_EDIT);
        if (probe && prober_ask(prober, probe) && goal->is_met(goal, prober, probe))
            found = probe;
    }
    arena_release(&arena);
    return found;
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

static Probe *nearest_known(Prober *prober, Probe *failing) {
    Probe *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        if (!probe->asked || !probe->stands_alone || !contrasts_with(probe, failing->symptom))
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

static Probe *find_any_passing(Pool *pool, Probe *failing) {
    Prober *prober = pool->prober;
    Probe *passing = nearest_known(prober, failing);
    for (size_t index = 0; !passing && index < pool->size && index < FRESH_INPUTS_RUN && prober_may_run(prober);
         index++) {
        Probe *probe = pool_probe(pool, index);
        if (probe && prober_ask(prober, probe) && contrasts_with(probe, failing->symptom))
            passing = probe;
    }
    return passing;
}

static bool is_near(Prober *prober, Probe *passing, Probe *failing) {
    return probe_compact_text(prober, passing).length <= GLANCE_BYTES ||
           distance_between(prober, passing, failing) <= NEAR_WORDS;
}

/* Takes over the failing input's values one at a time. If that fails too and is as short, it is the better one to
 * show, for it is one value from a passing input. */
static Contrast close_in(Prober *prober, Contrast contrast) {
    Arena arena = {0};
    const Shape target = shape_read(&arena, &prober->examples, probe_compact_text(prober, contrast.failing));
    for (size_t i = 0; i < target.values.count && distance_between(prober, contrast.passing, contrast.failing) > 1;
         i++) {
        const Shape shape = shape_read(&arena, &prober->examples, probe_compact_text(prober, contrast.passing));
        if (shape.values.count != target.values.count || !prober_may_run(prober))
            break;
        const Text text = shape_with_text(&shape, shape.values.items[i].span,
                                          span_text(target.text, target.values.items[i].span), &arena);
        Probe *between = prober_pose(prober, (GeneratedInput){.text = text}, ORIGIN_EDIT);
        if (!between || !prober_ask(prober, between))
            continue;
        if (contrasts_with(between, contrast.failing->symptom)) {
            contrast.passing = between;
        } else if (symptoms_alike(between->symptom, contrast.failing->symptom) &&
                   text.length <= target.text.length) {
            contrast.failing = between;
        }
    }
    arena_release(&arena);
    return contrast;
}

Contrast find_contrast(Pool *pool, Probe *failing, MistakeSet model) {
    Prober *prober = pool->prober;
    PassingGoal passes = {{.is_met = is_passing, .by_edits_only = pool->narrowings > 0}, failing->symptom};
    const bool may_edit = prober_may_edit(prober);
    Probe *passing =
        may_edit ? find_neighbour(prober, failing, &passes.goal, prober->exercise->oracle->is_free ? model : 0)
                 : NULL;
    if (passing)
        return (Contrast){failing, passing};
    passing = find_any_passing(pool, failing);
    if (!passing || !may_edit)
        return (Contrast){failing, passing};
    if (distance_between(prober, passing, failing) > 1) {
        const size_t allowed = prober_ration(prober, PASSING_SHRINKING_RUNS);
        shrink_probe(prober, passing, &passes.goal);
        prober->runs_allowed = allowed;
        passing = nearest_known(prober, failing);
    }
    const Contrast contrast = {failing, passing};
    /* With a model, the failure must stay one that the model gives. */
    if (is_near(prober, passing, failing))
        return model || prober->exercise->inputs->generator_suffices ? contrast : close_in(prober, contrast);
    /* A program that takes one size of board is shown that board, with a cell less. */
    SymptomGoal fails = goal_of_symptom(failing->symptom);
    Probe *across = failing->mark.readable ? NULL : find_neighbour(prober, passing, &fails.goal, 0);
    return across ? (Contrast){across, passing} : (Contrast){failing, NULL};
}
