/* Asks the Oracle what a set of mistakes would answer.
 *
 * Predictions that cost a process are kept with their probe. Free ones are not: there are thousands to an input. */
#include "judge/diagnose/model.h"

static bool ask_exercise(Prober *prober, const Probe *probe, MistakeSet set, Facts *facts) {
    const Exercise *exercise = prober->exercise;
    const Worker worker = prober_worker(prober, &prober->scratch);
    if (prober_succeeded(prober, exercise->oracle->predict(exercise, &probe->question, set, &worker, facts)))
        return true;
    prober->broken_mistakes |= set;
    return false;
}

/* NULL if the exercise could not say. */
static const Facts *predict_alone(Prober *prober, Probe *probe, MistakeSet mistake) {
    if (!probe->alone)
        probe->alone = ARENA_NEW(&prober->arena, Prediction, prober->exercise->mistakes.count);
    Prediction *prediction = &probe->alone[__builtin_ctz(mistake)];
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

Fit model_fit(Prober *prober, Probe *probe, MistakeSet set) {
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
