/* Asks the Oracle what a set of mistakes would answer.
 *
 * Predictions that cost a process are kept with their probe. Free ones are not: there are thousands to an input. */
#include "judge/diagnose/model.h"

#include "judge/diagnose/masking.h"

static bool ask_exercise(Prober *prober, const Probe *probe, MistakeSet set, Facts *facts) {
    const Exercise *exercise = prober->exercise;
    const Worker worker = prober_worker(prober, &prober->scratch);
    if (prober_succeeded(prober, exercise->oracle->predict(exercise, &probe->question, set, &worker, facts)))
        return true;
    prober->broken_mistakes |= set;
    return false;
}

/* What is kept with a probe where mistakes do not combine. */
typedef struct {
    MistakeSet searched; /* the last set for which masking was looked for */
    bool is_masked;
    Prediction alone[];
} Predictions;

static Predictions *predictions_of(Prober *prober, Probe *probe) {
    const size_t bytes = sizeof(Predictions) + prober->exercise->mistakes.count * sizeof(Prediction);
    if (!probe->alone)
        probe->alone = ((Predictions *)arena_take_zeroed(&prober->arena, 1, bytes))->alone;
    return CONTAINER_OF(probe->alone, Predictions, alone);
}

/* NULL if the exercise could not say. */
static const Facts *predict_alone(Prober *prober, Probe *probe, MistakeSet mistake) {
    Prediction *prediction = &predictions_of(prober, probe)->alone[__builtin_ctz(mistake)];
    /* The inputs that the program has answered are few, and all of them must be predicted. */
    if (!prediction->known && !(mistake & prober->broken_mistakes) &&
        (probe->asked || prober_may_consult(prober))) {
        Facts facts;
        prediction->known = ask_exercise(prober, probe, mistake, &facts);
        if (prediction->known)
            prediction->facts = facts_copy(&facts, &prober->arena);
    }
    return prediction->known ? &prediction->facts : NULL;
}

/* The facts may be in the scratch arena. False if the set predicts nothing. */
static bool predict(Prober *prober, Probe *probe, MistakeSet set, Facts *facts) {
    if (prober->exercise->oracle->combine)
        return ask_exercise(prober, probe, set, facts);
    *facts = probe->question.facts;
    size_t mattering = 0;
    for (MistakeSet rest = set; rest; rest &= rest - 1) {
        const Facts *alone = predict_alone(prober, probe, lowest_mistake(rest));
        if (!alone)
            return false;
        if (!facts_agree(alone, &probe->question.facts)) {
            *facts = *alone;
            mattering++;
        }
    }
    return mattering <= 1;
}

/* Where several mistakes matter, one of them may still decide the answer. */
static bool follows_one_member(Prober *prober, Probe *probe, MistakeSet set) {
    for (MistakeSet rest = set; rest && !prober->exercise->oracle->combine; rest &= rest - 1) {
        const Facts *alone = predict_alone(prober, probe, lowest_mistake(rest));
        if (alone && !facts_agree(alone, &probe->question.facts) && facts_agree(alone, &probe->mark.facts))
            return true;
    }
    return false;
}

static Fit fit_as_predicted(Prober *prober, Probe *probe, MistakeSet set) {
    Facts predicted;
    Fit fit;
    if (predict(prober, probe, set, &predicted))
        fit = facts_agree_but_for_totals(&predicted, &probe->mark.facts) ? FIT_YES : FIT_NO;
    else if (symptom_is_right(probe->symptom))
        fit = FIT_NO;
    else
        fit = follows_one_member(prober, probe, set) ? FIT_YES : FIT_UNDECIDED;
    arena_reset(&prober->scratch);
    return fit;
}

bool model_gives(Prober *prober, Probe *probe, MistakeSet set) {
    return fit_as_predicted(prober, probe, set) == FIT_YES;
}

/* Whether just one member seems to matter, but another may be at work with it. */
static bool masks_a_member(Prober *prober, Probe *probe, MistakeSet set) {
    if (prober->exercise->oracle->combine || set == lowest_mistake(set) || !model_separates(prober, probe, set, 0))
        return false;
    Predictions *kept = predictions_of(prober, probe);
    if (kept->searched != set)
        kept->is_masked = masking_accounts_for(prober, probe, set);
    kept->searched = set;
    return kept->is_masked;
}

Fit model_fit(Prober *prober, Probe *probe, MistakeSet set) {
    const Fit fit = fit_as_predicted(prober, probe, set);
    return fit == FIT_NO && masks_a_member(prober, probe, set) ? FIT_MASKED : fit;
}

static Fact *fact_labelled(const Facts *facts, const char *label) {
    for (size_t i = 0; i < facts->list.count; i++)
        if (strcmp(facts->list.items[i].label, label) == 0)
            return &facts->list.items[i];
    return NULL;
}

static bool has_value(const Facts *facts, Fact *fact) {
    Fact *own = fact_labelled(facts, fact->label);
    return own && facts_agree(&(Facts){.list = {own, 1, 1}}, &(Facts){.list = {fact, 1, 1}});
}

bool model_misses_shared_value(Prober *prober, Probe *probe, MistakeSet set, const MistakeSets *others) {
    Facts own, other[COUNT_OF(others->items)];
    bool predicts = prober->exercise->marker.labels_values && predict(prober, probe, set, &own), misses = false;
    for (size_t i = 0; predicts && i < others->count; i++)
        predicts = predict(prober, probe, others->items[i], &other[i]);
    for (size_t at = 0; predicts && !misses && at < own.list.count; at++) {
        Fact *fact = &own.list.items[at];
        misses =
            !fact->total && fact_labelled(&probe->mark.facts, fact->label) && !has_value(&probe->mark.facts, fact);
        for (size_t i = 0; misses && i < others->count; i++)
            misses = has_value(&other[i], fact);
    }
    arena_reset(&prober->scratch);
    return misses;
}

bool model_gives_other_value(Prober *prober, Probe *probe, MistakeSet set, MistakeSet other) {
    Facts own, others;
    const bool predicts = predict(prober, probe, set, &own) && predict(prober, probe, other, &others);
    bool gives = false;
    for (size_t at = 0; predicts && !gives && at < others.list.count; at++)
        gives = has_value(&probe->mark.facts, &others.list.items[at]) && !has_value(&own, &others.list.items[at]);
    arena_reset(&prober->scratch);
    return gives;
}

bool model_makes_same_changes(Prober *prober, Probe *probe, MistakeSet from, MistakeSet one, MistakeSet other) {
    Facts base, ones, others;
    bool same = predict(prober, probe, from, &base) && predict(prober, probe, one, &ones) &&
                predict(prober, probe, other, &others);
    size_t changed = 0;
    for (size_t at = 0; same && at < ones.list.count; at++) {
        Fact *fact = &ones.list.items[at];
        if (fact->total || has_value(&base, fact))
            continue;
        changed++;
        same = has_value(&others, fact);
    }
    same = same && (changed || facts_agree(&ones, &others));
    arena_reset(&prober->scratch);
    return same;
}

bool model_fits_but_for_order(Prober *prober, Probe *probe, MistakeSet set) {
    Facts predicted;
    const bool fits =
        predict(prober, probe, set, &predicted) && facts_are_reordered(&predicted, &probe->mark.facts);
    arena_reset(&prober->scratch);
    return fits;
}

size_t model_count_separated(Prober *prober, Probe *probe, MistakeSet set, const MistakeSet *others, size_t count) {
    Facts own, other;
    size_t separated = 0;
    const bool predicts = predict(prober, probe, set, &own);
    for (size_t i = 0; predicts && i < count; i++)
        separated += predict(prober, probe, others[i], &other) && !facts_agree(&own, &other);
    arena_reset(&prober->scratch);
    return separated;
}

bool model_separates(Prober *prober, Probe *probe, MistakeSet one, MistakeSet other) {
    return model_count_separated(prober, probe, one, &other, 1) > 0;
}

bool model_fails(Prober *prober, Probe *probe, MistakeSet set) {
    const MistakeSet passing[] = {0, set & prober->exercise->marking.accepted};
    const size_t count = passing[1] ? 2 : 1;
    return model_count_separated(prober, probe, set, passing, count) == count;
}

bool model_fails_on_text(Prober *prober, Text input, MistakeSet set) {
    Arena arena = {0};
    const Worker worker = prober_worker(prober, &arena);
    Probe probe = {0};
    const bool fails = prober->exercise->oracle->pose_input(prober->exercise, input, &worker, &probe.question) &&
                       model_fails(prober, &probe, set);
    arena_release(&arena);
    return fails;
}
