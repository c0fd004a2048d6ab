/* Finds a passing input near a failing one.
 *
 * First the inputs one edit away are tried, the nearest first, until one passes and has no flaw. So beside
 * search(0, [0]), which has a tie, stands search(0, [-1]) and not search(0, []).
 *
 * If all of those fail, the search starts from the other side: it takes any input on which the program is right,
 * and shrinks that too, which brings the two together. What still differs is then taken over from the failing
 * input, one value at a time.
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
    /* How many characters further off a neighbour may be for having less of a flaw. A distant one shows nothing. */
    DETOUR_CHARACTERS = 2,
};

/* What makes a passing input less fit to show. Each outweighs all those before it. */
enum {
    FLAW_UNSEEN_SPACE = 1 << 0, /* the reader cannot see that "a " is not "a" */
    FLAW_EMPTIER = 1 << 1,      /* most of the program does not run */
    FLAW_WORDING = 1 << 2,      /* only its values are right */
};

static bool has_unseen_space(Text input) {
    for (Text line; text_next_line(&input, &line);)
        if (text_starts_with(line, " ") || text_ends_with(line, " "))
            return true;
    return false;
}

static unsigned flaws_of_input(const Prober *prober, Text input, const Probe *other) {
    const bool adds_space = has_unseen_space(input) && !has_unseen_space(other->input.text);
    const bool is_emptier = count_empty_parts(prober, input) > count_empty_parts(prober, other->input.text);
    return (adds_space ? FLAW_UNSEEN_SPACE : 0U) | (is_emptier ? FLAW_EMPTIER : 0U);
}

static bool is_ever_accepted(const Prober *prober) {
    for (size_t i = 0; i < prober->all.count; i++)
        if (prober->all.items[i]->asked && prober->all.items[i]->symptom.fault == FAULT_NONE)
            return true;
    return false;
}

/* Wording that is wrong everywhere is no flaw of one input, and no runs are spent on avoiding it. */
static unsigned flaws_of(const Prober *prober, const Probe *probe, const Probe *other) {
    const bool is_misworded = probe->symptom.fault == FAULT_WORDING && is_ever_accepted(prober);
    return flaws_of_input(prober, probe->input.text, other) | (is_misworded ? FLAW_WORDING : 0U);
}

typedef struct {
    InputFilter filter;
    const Goal *goal;
    Probe *centre;
    MistakeSet model;
    size_t considered, last_run;
    Probe *found;
    unsigned flaws; /* of `found` */
    size_t reach;   /* in characters, once one is found */
} NeighbourSearch;

static size_t characters_from_centre(const NeighbourSearch *search, Text input) {
    Prober *prober = search->goal->prober;
    const size_t distance =
        input_fine_distance(input, probe_compact_text(prober, search->centre), &prober->scratch);
    arena_reset(&prober->scratch);
    return distance;
}

static bool is_worth_a_run(const NeighbourSearch *search, Text input) {
    Prober *prober = search->goal->prober;
    if (search->found && (characters_from_centre(search, input) > search->reach ||
                          flaws_of_input(prober, input, search->centre) >= search->flaws))
        return false;
    return !search->model || !model_fails_on_text(prober, input, search->model);
}

static bool ends_search(InputFilter *filter, Text input) {
    NeighbourSearch *search = CONTAINER_OF(filter, NeighbourSearch, filter);
    Prober *prober = search->goal->prober;
    if (search->considered++ == NEIGHBOURS_CONSIDERED || prober->runs >= search->last_run ||
        !prober_may_run(prober))
        return true;
    Probe *probe = is_worth_a_run(search, input) ? prober_try_edit(prober, input) : NULL;
    if (!probe || !goal_is_met(search->goal, probe))
        return false;
    const unsigned flaws = flaws_of(prober, probe, search->centre);
    if (!search->found)
        search->reach = characters_from_centre(search, input) + DETOUR_CHARACTERS;
    if (!search->found || flaws < search->flaws) {
        search->found = probe;
        search->flaws = flaws;
    }
    return !flaws;
}

/* Of those that meet the goal, the first with the least flaws. Those on which `model` fails are passed over. */
static Probe *find_neighbour(const Goal *goal, Probe *centre, MistakeSet model) {
    NeighbourSearch search = {{ends_search}, goal, centre, model, .last_run = goal->prober->runs + NEIGHBOURS_RUN};
    probe_offer_neighbours(goal->prober, centre, &search.filter);
    return search.found;
}

/* From a failing input to a passing one. Each member only breaks the ties of those before it. */
typedef struct {
    size_t words;
    unsigned flaws;
    size_t characters;
} Remoteness;

static Remoteness remoteness_of(Prober *prober, Probe *passing, Probe *failing) {
    const Text one = probe_compact_text(prober, passing), other = probe_compact_text(prober, failing);
    const Remoteness remoteness = {input_distance(one, other, &prober->scratch), flaws_of(prober, passing, failing),
                                   input_fine_distance(one, other, &prober->scratch)};
    arena_reset(&prober->scratch);
    return remoteness;
}

static bool is_less_remote(Remoteness one, Remoteness other) {
    if (one.words != other.words)
        return one.words < other.words;
    return one.flaws != other.flaws ? one.flaws < other.flaws : one.characters < other.characters;
}

/* `nearest` is optional, and stands if no input that was run passes. */
static Probe *nearest_known(const Goal *passes, Probe *failing, Probe *nearest) {
    Prober *prober = passes->prober;
    Remoteness least = {.words = SIZE_MAX};
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        if (!probe->asked || !probe->stands_alone || !goal_is_met(passes, probe))
            continue;
        const Remoteness remoteness = remoteness_of(prober, probe, failing);
        if (is_less_remote(remoteness, least)) {
            nearest = probe;
            least = remoteness;
        }
    }
    return nearest;
}

static bool is_near(Prober *prober, Probe *passing, Probe *failing) {
    return probe_compact_text(prober, passing).length <= GLANCE_BYTES ||
           remoteness_of(prober, passing, failing).words <= NEAR_WORDS;
}

/* Takes over the failing input's values one at a time. If that fails too and is as short, it is the better one to
 * show, for it is one value from a passing input. */
static Contrast close_in(const Goal *passes, Contrast contrast) {
    Prober *prober = passes->prober;
    Arena arena = {0};
    const Shape target = probe_shape(prober, contrast.failing, &arena);
    for (size_t i = 0;
         i < target.values.count && remoteness_of(prober, contrast.passing, contrast.failing).words > 1; i++) {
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
    passing = nearest_known(&passes, failing, NULL);
    if (!passing)
        passing = goal_first_in_pool(&passes, pool, FRESH_INPUTS_RUN);
    if (!passing || !may_edit)
        return (Contrast){failing, passing};
    const Remoteness remoteness = remoteness_of(prober, passing, failing);
    if (remoteness.words > 1 || remoteness.characters > 1) {
        const size_t allowed = prober_ration(prober, PASSING_SHRINKING_RUNS);
        shrink_probe(&passes, passing);
        prober->runs_allowed = allowed;
        passing = nearest_known(&passes, failing, passing);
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
