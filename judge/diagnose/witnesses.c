/* If a set gives every answer, one witness for each member is enough. If it does not, the program has a slip that
 * is in no list, and that slip may be all there is. Then a member must have many witnesses and no denial, and the
 * slip must be shown to be about something else. */
#include "judge/diagnose/witnesses.h"

enum {
    WITNESSES_WANTED = 6,
    WITNESSES_WANTED_BESIDE_SLIP = 12,
    WITNESSES_NEEDED_BESIDE_SLIP = 6,
    WITNESSES_NEEDED_UNDOUBTED = 3,
    CONTROLS_WANTED = 12,
};

/* One mistake of a set, and the answers that it is tried on. */
typedef struct {
    Prober *prober;
    MistakeSet set, without;
    Probes witnesses, misfits;
    MistakeSet kin; /* the other readings of its rule */
    bool is_about_order;
} Hearing;

static bool is_sample(const Probe *probe) {
    return probe->origin != ORIGIN_EDIT;
}

/* Two mistakes are about one rule if they exclude each other, or if one would do for half of the other's witnesses,
 * as "no tax" does for "no tax on small prizes". */
static bool is_kin(const Hearing *hearing, MistakeSet other) {
    const Exercise *exercise = hearing->prober->exercise;
    if (exercise->oracle->combine && !exercise->oracle->combine(exercise, hearing->without | other))
        return false;
    if (exercise->oracle->combine && !exercise->oracle->combine(exercise, hearing->set | other))
        return true;
    size_t shared = 0;
    for (size_t i = 0; i < hearing->witnesses.count; i++)
        shared += model_fit(hearing->prober, hearing->witnesses.items[i], hearing->without | other) == FIT_YES;
    return shared && shared * 2 >= hearing->witnesses.count;
}

static MistakeSet find_kin(const Hearing *hearing) {
    MistakeSet kin = 0;
    for (size_t row = 0; row < hearing->prober->exercise->mistakes.count && row < MAX_MISTAKES; row++) {
        const MistakeSet other = (MistakeSet)1 << row;
        if (!(other & hearing->set) && is_kin(hearing, other))
            kin |= other;
    }
    return kin;
}

static bool only_reorders(const Hearing *hearing) {
    for (size_t i = 0; i < hearing->witnesses.count; i++)
        if (!model_fits_but_for_order(hearing->prober, hearing->witnesses.items[i], hearing->without))
            return false;
    return hearing->witnesses.count > 0;
}

/* Whether the program read the rule rightly here, or in another wrong way. A few players have few orders, so one
 * who ranks the poorest first often agrees with one who does not rank at all. */
static bool follows_another_reading(const Hearing *hearing, Probe *probe) {
    if (hearing->is_about_order && model_fits_but_for_order(hearing->prober, probe, hearing->set))
        return true;
    for (MistakeSet rest = hearing->kin; rest; rest &= rest - 1)
        if (model_fit(hearing->prober, probe, hearing->without | lowest_mistake(rest)) == FIT_YES)
            return true;
    return model_fit(hearing->prober, probe, hearing->without) == FIT_YES;
}

static bool another_reading_matters(const Hearing *hearing, Probe *probe) {
    for (MistakeSet rest = hearing->kin; rest; rest &= rest - 1)
        if (model_separates(hearing->prober, probe, hearing->without | lowest_mistake(rest), hearing->without))
            return true;
    return false;
}

static void weigh_misfit(const Hearing *hearing, Probe *probe, Testimony *testimony) {
    if (follows_another_reading(hearing, probe)) {
        testimony->denials += is_sample(probe);
        testimony->denied_by_edit |= !is_sample(probe);
    } else if (model_separates(hearing->prober, probe, hearing->set, hearing->without)) {
        testimony->doubts += is_sample(probe);
    } else if (!another_reading_matters(hearing, probe)) {
        testimony->other_slip = true;
        testimony->controls += is_sample(probe);
        testimony->failed_controls += is_sample(probe);
    }
}

/* A program that says "no" to everything agrees with any mistake that says "no" too often. So an answer is no
 * witness if the program also gives it where nothing explains it. */
static bool is_stock_answer(const Hearing *hearing, const Probe *probe) {
    for (size_t i = 0; i < hearing->misfits.count; i++)
        if (is_sample(hearing->misfits.items[i]) &&
            facts_agree(&probe->mark.facts, &hearing->misfits.items[i]->mark.facts))
            return true;
    return false;
}

Testimony testimony_for(Prober *prober, MistakeSet set, MistakeSet mistake) {
    Testimony testimony = {0};
    Hearing hearing = {.prober = prober, .set = set, .without = set & ~mistake};
    Arena arena = {0};
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        const Fit fit = probe->asked && probe->mark.readable ? model_fit(prober, probe, set) : FIT_UNDECIDED;
        if (fit == FIT_NO)
            LIST_PUSH(&arena, &hearing.misfits, probe);
        if (fit != FIT_YES || probe->hidden || !is_sample(probe))
            continue;
        if (model_separates(prober, probe, set, hearing.without))
            LIST_PUSH(&arena, &hearing.witnesses, probe);
        else
            testimony.controls++;
    }
    for (size_t i = 0; i < hearing.witnesses.count; i++) {
        const Probe *probe = hearing.witnesses.items[i];
        const bool counts = !is_stock_answer(&hearing, probe);
        testimony.witnesses += counts;
        testimony.fresh_witnesses += counts && probe->origin == ORIGIN_FRESH;
    }
    testimony.misfit = hearing.misfits.count > 0;
    hearing.is_about_order = testimony.misfit && only_reorders(&hearing);
    hearing.kin = testimony.misfit ? find_kin(&hearing) : 0;
    for (size_t i = 0; i < hearing.misfits.count; i++)
        weigh_misfit(&hearing, hearing.misfits.items[i], &testimony);
    arena_release(&arena);
    return testimony;
}

bool testimony_wants_witnesses(const Testimony *testimony) {
    const size_t wanted = testimony->misfit ? WITNESSES_WANTED_BESIDE_SLIP : WITNESSES_WANTED;
    return !testimony->denials && testimony->fresh_witnesses < wanted && testimony->doubts < 2 * wanted;
}

bool testimony_wants_controls(const Testimony *testimony) {
    return !testimony->denials && testimony->doubts && testimony->controls < CONTROLS_WANTED;
}

static double share(size_t part, size_t whole) {
    return whole ? (double)part / (double)whole : 0;
}

/* The chance that a slip which has nothing to do with the mistake would show only where the mistake matters. */
static double chance_of_coinciding(const Testimony *testimony) {
    const size_t mattering = testimony->witnesses + testimony->doubts;
    double chance = 1;
    for (size_t i = 0; i <= testimony->doubts; i++)
        chance *= share(mattering, mattering + testimony->controls);
    return chance;
}

bool testimony_convinces(const Testimony *testimony, const Prober *prober, bool has_fresh_inputs) {
    if (!testimony->misfit)
        return testimony->witnesses >= (has_fresh_inputs ? 1 : WITNESSES_NEEDED_UNDOUBTED);
    const size_t needed = testimony->doubts ? WITNESSES_NEEDED_BESIDE_SLIP : WITNESSES_NEEDED_UNDOUBTED;
    if (testimony->denials || testimony->witnesses < needed)
        return false;
    const double doubted = share(testimony->doubts, testimony->witnesses + testimony->doubts);
    const double failed_elsewhere = share(testimony->failed_controls, testimony->controls);
    if (!testimony->other_slip)
        return !testimony->denied_by_edit && doubted <= 0.2 && chance_of_coinciding(testimony) >= 0.25;
    /* A game has so many possible answers that no program gives a mistake's by chance. Other exercises have few. */
    if (!prober->exercise->marker.labels_values && failed_elsewhere > 1.0 / 3)
        return false;
    return doubted <= failed_elsewhere + 1.0 / 3;
}
