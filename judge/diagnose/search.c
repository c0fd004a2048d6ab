/* Every set of up to five mistakes is a candidate, and the favourite is the smallest of those that miss the fewest
 * answers. Fresh inputs then do two jobs. They tell the favourite from its rivals. And they try each of its
 * mistakes several more times, because a mistake that is in no list can look like a listed mistake in a single
 * game.
 *
 * A mistake for which the evidence falls short is not named. If it has hardly a witness it is refused, and the
 * search goes on without it. Otherwise the program has something like it, and it stays in the set: without it most
 * answers would be unexplained, and the other members would lose their witnesses.
 *
 * Hidden cases propose nothing, so a student is told only of mistakes that show on inputs that they may see. */
#include "judge/diagnose/search.h"

#include "judge/diagnose/shrink.h"
#include "judge/diagnose/witnesses.h"

enum {
    MOST_CANDIDATES = 40000, /* where each prediction may cost a process */
    /* Of the runs on fresh inputs. */
    MAX_SEPARATING_RUNS = 32,
    MIN_FRESH_ANSWERS = 16,
    FRESH_ANSWERS_TO_CONFIRM = 32, /* a near miss may part from a mistake on one input in twenty */
    UNEXPLAINED_SHRINKING_RUNS = 50,
    /* How many are looked at in choosing the next input, which bounds the judge's own time. */
    RIVALS_WEIGHED = 24,
    CASES_WEIGHED = 12,
    NEIGHBOURS_WEIGHED = 24,
    /* From so many answers on, a set that misses over seven in eight explains nothing. */
    SAMPLES_BEFORE_GIVING_UP = 24,
    /* If three in four of so many runs give no answer that fits, the pool is narrowed to what the program takes. */
    RUNS_BETWEEN_NARROWINGS = 8,
    MOST_NARROWINGS = 4,
};

static int size_of(const MistakeSearch *search, MistakeSet set) {
    return __builtin_popcount(set & ~search->prober->exercise->marking.accepted);
}

/* The next greater number with as many bits set: the lowest run of ones moves its top bit up and the rest down. */
static uint64_t next_set_of_same_size(uint64_t set) {
    const uint64_t carried = set + (set & -set);
    return carried | ((set ^ carried) >> (2 + __builtin_ctzll(set)));
}

/* Accepted readings are not mistakes, so they do not count towards the five. */
static void list_candidates(MistakeSearch *search) {
    const Exercise *exercise = search->prober->exercise;
    Arena *arena = &search->prober->arena;
    const size_t rows = exercise->mistakes.count < MAX_MISTAKES ? exercise->mistakes.count : MAX_MISTAKES;
    for (size_t row = 0; row < rows; row++)
        if (!exercise->mistakes.items[row].explanation)
            search->refused |= (MistakeSet)1 << row;
    LIST_PUSH(arena, &search->candidates, (CandidateSet){0});
    const int largest = MAX_NAMED + __builtin_popcount(exercise->marking.accepted);
    for (int size = 1;
         size <= largest && (exercise->oracle->is_free || search->candidates.count * rows < MOST_CANDIDATES);
         size++) {
        for (uint64_t bits = (UINT64_C(1) << size) - 1; !(bits >> rows); bits = next_set_of_same_size(bits)) {
            const MistakeSet set = (MistakeSet)bits;
            if (!(set & search->refused) && size_of(search, set) <= MAX_NAMED &&
                (!exercise->oracle->combine || exercise->oracle->combine(exercise, set)))
                LIST_PUSH(arena, &search->candidates, (CandidateSet){.set = set});
        }
    }
}

/* A candidate is weighed only until it has missed more than `most` samples, which for nearly all is soon. */
static bool misses_at_most(MistakeSearch *search, CandidateSet *candidate, size_t most) {
    if (candidate->set & search->refused)
        return false;
    while (candidate->misses <= most && candidate->weighed < search->samples.count)
        candidate->misses +=
            !model_gives(search->prober, search->samples.items[candidate->weighed++], candidate->set);
    return candidate->misses <= most;
}

/* NULL if even the best misses most of the answers. */
static CandidateSet *find_favourite(MistakeSearch *search) {
    const size_t count = search->samples.count;
    const size_t hopeless = count < SAMPLES_BEFORE_GIVING_UP ? count : count - count / 8;
    for (size_t most = 0; most <= hopeless; most++)
        for (size_t i = 0; i < search->candidates.count; i++)
            if (misses_at_most(search, &search->candidates.items[i], most))
                return &search->candidates.items[i];
    return NULL;
}

_Static_assert((int)RIVALS_WEIGHED <= (int)MAX_MISTAKES, "the rivals must fit in MistakeSets");

static MistakeSets rivals_of(MistakeSearch *search, CandidateSet *favourite) {
    MistakeSets rivals = {0};
    const CandidateSet *end = search->candidates.items + search->candidates.count;
    for (CandidateSet *other = favourite + 1; other < end && rivals.count < RIVALS_WEIGHED; other++)
        if (misses_at_most(search, other, favourite->misses))
            rivals.items[rivals.count++] = other->set;
    return rivals;
}

/* Of the next few inputs that tell the set from any of `others`, the one that tells it from the most. */
static Probe *most_telling_probe(MistakeSearch *search, MistakeSet set, const MistakeSets *others) {
    Probe *best = NULL;
    size_t best_score = 0;
    /* Where looking costs a process, the first that will do is the best. */
    const size_t most_weighed = search->prober->exercise->oracle->is_free ? CASES_WEIGHED : 1;
    for (size_t index = 0, weighed = 0;
         index < search->pool->size && weighed < most_weighed && best_score < others->count; index++) {
        Probe *probe = pool_probe(search->pool, index);
        if (!probe || probe->asked)
            continue;
        const size_t score = model_count_separated(search->prober, probe, set, others->items, others->count);
        weighed += score > 0;
        if (score > best_score) {
            best = probe;
            best_score = score;
        }
    }
    return best;
}

typedef struct {
    InputFilter filter;
    Prober *prober;
    MistakeSet set;
    const MistakeSets *others;
    size_t weighed, most_weighed;
    Probe *found;
} TellingFilter;

static bool is_telling(InputFilter *filter, Text input) {
    TellingFilter *telling = CONTAINER_OF(filter, TellingFilter, filter);
    Probe *probe = prober_pose(telling->prober, (GeneratedInput){.text = input}, ORIGIN_FRESH);
    if (probe && !probe->asked &&
        model_count_separated(telling->prober, probe, telling->set, telling->others->items, telling->others->count))
        telling->found = probe;
    return ++telling->weighed == telling->most_weighed || telling->found;
}

/* A mistake that few inputs show, such as one about century years, is met again beside an input that showed it. */
static Probe *telling_neighbour(MistakeSearch *search, MistakeSet set, const MistakeSets *others) {
    TellingFilter telling = {{is_telling}, search->prober, set, .others = others};
    for (size_t i = search->samples.count; i-- && !telling.found && telling.weighed < NEIGHBOURS_WEIGHED * 4;) {
        Probe *sample = search->samples.items[i];
        telling.most_weighed = telling.weighed + NEIGHBOURS_WEIGHED;
        if (sample->stands_alone &&
            model_count_separated(search->prober, sample, set, others->items, others->count))
            probe_offer_neighbours(search->prober, sample, &telling.filter);
    }
    return telling.found;
}

/* One that the mistakes of `spared` would not change. */
static Probe *next_probe_sparing(MistakeSearch *search, MistakeSet set, MistakeSet spared) {
    for (size_t index = 0; index < search->pool->size; index++) {
        Probe *probe = pool_probe(search->pool, index);
        if (probe && !probe->asked && !(spared && model_separates(search->prober, probe, set, set & ~spared)))
            return probe;
    }
    return NULL;
}

static Probe *next_confirming_probe(MistakeSearch *search, MistakeSet set) {
    MistakeSets without = {0};
    MistakeSet uncontrolled = 0, rarest = 0;
    size_t fewest = SIZE_MAX;
    for (MistakeSet rest = set; rest; rest &= rest - 1) {
        const WitnessCount count = witnesses_count(search->prober, set, lowest_mistake(rest));
        if (witnesses_wanted(&count))
            without.items[without.count++] = set & ~lowest_mistake(rest);
        if (controls_wanted(&count))
            uncontrolled |= lowest_mistake(rest);
        if (!count.leaves_unexplained && count.witnesses < fewest) {
            rarest = lowest_mistake(rest);
            fewest = count.witnesses;
        }
    }
    Probe *probe = most_telling_probe(search, set, &without);
    if (!probe && without.count && !search->prober->exercise->inputs->generator_suffices &&
        prober_may_edit(search->prober))
        probe = telling_neighbour(search, set, &without);
    for (MistakeSet rest = uncontrolled; rest && !probe; rest &= rest - 1)
        probe = next_probe_sparing(search, set, lowest_mistake(rest));
    if (probe || search->fresh_answers >= FRESH_ANSWERS_TO_CONFIRM)
        return probe;
    /* A near miss of a rare mistake has had the fewest chances to show, so every other input gives it one more. */
    if (rarest && search->fresh_answers % 2 && search->prober->exercise->oracle->is_free)
        probe = most_telling_probe(search, set, &(MistakeSets){{set & ~rarest}, 1});
    return probe ? probe : next_probe_sparing(search, set, 0);
}

static Probe *next_probe(MistakeSearch *search, CandidateSet *favourite) {
    if (search->separating_runs < MAX_SEPARATING_RUNS || search->fresh_answers < MIN_FRESH_ANSWERS) {
        const MistakeSets rivals = rivals_of(search, favourite);
        Probe *probe = most_telling_probe(search, favourite->set, &rivals);
        if (probe) {
            search->separating_runs++;
            return probe;
        }
    }
    return next_confirming_probe(search, favourite->set);
}

static void narrow_pool(MistakeSearch *search, MistakeSet set) {
    Probes handled = {0};
    for (size_t i = 0; i < search->samples.count; i++)
        if (search->samples.items[i]->stands_alone &&
            model_fit(search->prober, search->samples.items[i], set) != FIT_NO)
            LIST_PUSH(&search->prober->arena, &handled, search->samples.items[i]);
    if (search->pool->narrowings < MOST_NARROWINGS)
        pool_narrow(search->pool, &handled);
}

static bool ask(MistakeSearch *search, Probe *probe, MistakeSet favourite) {
    if (!prober_ask(search->prober, probe))
        return false;
    probe->origin = ORIGIN_FRESH;
    if (probe->mark.readable) {
        LIST_PUSH(&search->prober->arena, &search->samples, probe);
        search->fresh_answers++;
    }
    search->recent_losses += !probe->mark.readable || model_fit(search->prober, probe, favourite) == FIT_NO;
    if (++search->recent_runs < RUNS_BETWEEN_NARROWINGS)
        return true;
    if (search->recent_losses * 4 >= search->recent_runs * 3)
        narrow_pool(search, favourite);
    search->recent_runs = search->recent_losses = 0;
    return true;
}

Probe *search_smallest_unexplained(Prober *prober, MistakeSet set) {
    Probe *smallest = NULL;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        if (probe->asked && probe->mark.readable && probe->stands_alone && !symptom_is_right(probe->symptom) &&
            (!smallest || probe_is_simpler(prober, probe, smallest)) && model_fit(prober, probe, set) == FIT_NO)
            smallest = probe;
    }
    return smallest;
}

/* What is left of an input once it is shrunk is what the unknown mistake needs, which shows whether that is a named
 * rule. */
static bool shrink_unexplained(MistakeSearch *search, MistakeSet set) {
    Probe *start = search->has_shrunk_unexplained ? NULL : search_smallest_unexplained(search->prober, set);
    if (!start)
        return false;
    Prober *prober = search->prober;
    const size_t allowed = prober->runs_allowed + UNEXPLAINED_SHRINKING_RUNS;
    prober_allow(prober, UNEXPLAINED_SHRINKING_RUNS, RUNS_KEPT_FROM_SEARCH);
    shrink_probe(&(Goal){prober, GOAL_UNEXPLAINED, .model = set}, start);
    prober_allow(prober, allowed > prober->runs ? allowed - prober->runs : 0, RUNS_KEPT_FROM_SEARCH);
    search->has_shrunk_unexplained = true;
    return true;
}

typedef struct {
    MistakeSet unproven; /* with too little evidence to be named */
    MistakeSet weakest;  /* of those that may be in the set by chance, the one with the fewest witnesses */
} Shortfall;

static Shortfall find_shortfall(MistakeSearch *search, MistakeSet set) {
    Shortfall shortfall = {0};
    size_t fewest = SIZE_MAX;
    for (MistakeSet rest = set & ~search->prober->exercise->marking.accepted; rest; rest &= rest - 1) {
        const WitnessCount count = witnesses_count(search->prober, set, lowest_mistake(rest));
        if (witnesses_suffice(&count, search->prober, search->pool->size > 0))
            continue;
        shortfall.unproven |= lowest_mistake(rest);
        if (witnesses_may_be_chance(&count) && count.witnesses < fewest) {
            shortfall.weakest = lowest_mistake(rest);
            fewest = count.witnesses;
        }
    }
    return shortfall;
}

static Explanation conclude(MistakeSearch *search, CandidateSet *favourite, MistakeSet unproven) {
    const MistakeSet own = favourite->set & ~search->prober->exercise->marking.accepted;
    Explanation explanation = {
        .likeliest = favourite->set, .model = favourite->set & ~unproven, .named = own & ~unproven};
    const CandidateSet *end = search->candidates.items + search->candidates.count;
    for (CandidateSet *other = favourite + 1; other < end; other++)
        if (size_of(search, other->set) <= size_of(search, own) && misses_at_most(search, other, favourite->misses))
            explanation.named &= other->set;
    explanation.tie = explanation.named != (own & ~unproven);
    return explanation;
}

MistakeSearch search_start(Prober *prober, Pool *pool) {
    MistakeSearch search = {.prober = prober, .pool = pool};
    list_candidates(&search);
    /* Wrong answers go first: they rule out the most. */
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t i = 0; i < prober->graded->transcript->count; i++) {
            Probe *probe = prober->all.items[i];
            if (probe->mark.readable && !probe->hidden && symptom_is_right(probe->symptom) != wrong)
                LIST_PUSH(&prober->arena, &search.samples, probe);
        }
    }
    return search;
}

Explanation search_settle(MistakeSearch *search) {
    for (CandidateSet *favourite; (favourite = find_favourite(search));) {
        Probe *probe = prober_may_run(search->prober) ? next_probe(search, favourite) : NULL;
        if (probe && ask(search, probe, favourite->set))
            continue;
        if (!size_of(search, favourite->set))
            return (Explanation){.model = favourite->set};
        const size_t fresh_needed = search->pool->size ? MIN_FRESH_ANSWERS / 2 : 0;
        if (search->prober->exhausted || (search->fresh_answers < fresh_needed && !prober_may_run(search->prober)))
            return (Explanation){.unconfirmed = true};
        if (shrink_unexplained(search, favourite->set))
            continue;
        const Shortfall shortfall = find_shortfall(search, favourite->set);
        if (!shortfall.weakest)
            return conclude(search, favourite, shortfall.unproven);
        search->refused |= shortfall.weakest;
    }
    return (Explanation){0};
}
