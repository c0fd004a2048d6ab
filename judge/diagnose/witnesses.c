/* Counts the answers for and against one mistake of a set, and decides whether to name it.
 *
 * If the set gives every answer, one witness for each member is enough, once fresh inputs have tested it. If the
 * set misses some, the program has an unknown mistake, which may be all there is. Then a member must have several
 * witnesses and no contradiction, and the unknown mistake must be shown to be about something else.
 *
 * Take the set {rounds-down}, for a fee of 2 for each hour begun:
 *
 *   minutes   right   rounds-down   the program   counts as
 *   61        4       2             2             a witness
 *   90        4       2             4             a contradiction: the mistake is not named, whatever else is seen
 *   200       8       6             7             changed otherwise
 *   120       4       4             4             a control
 *   180       6       6             7             a failed control: the unknown mistake shows without this one
 *
 * With 8 witnesses, 2 changed otherwise and 3 failed controls of 12, it is named: the unknown mistake spoils 20% of
 * the answers where rounding matters, and 25% of the others, so it is about something else. Had no control failed,
 * it would show only where rounding matters. That is what a near miss of rounds-down looks like, and nothing is
 * named.
 *
 * A mistake such as "no tax" matters on every win, so no control can fail. But an answer with a wrong gross shows
 * the unknown mistake in a value that no tax rule changes. It is set aside, as is one that contradicts another
 * member. */
#include "judge/diagnose/witnesses.h"

enum {
    /* The search asks for fresh inputs until it has these, which gives a near miss its chances to show. */
    WITNESSES_WANTED = 6,
    WITNESSES_WANTED_BESIDE_UNKNOWN = 12,
    CONTROLS_WANTED = 12,
    /* Below these a mistake is not named: where some answer is unexplained; and where that is an answer which
     * the mistake would change. */
    WITNESSES_NEEDED = 3,
    WITNESSES_NEEDED_IF_CHANGED_OTHERWISE = 6,
    FEWEST_FOR_A_RATE = 3, /* one or two spoiled answers do not say how common they are */
};

/* An unknown mistake that shows only where this one matters is taken for a near miss of it, unless it changes at
 * most this share of those answers, and chance alone would keep it from the other answers at least this often. */
#define MOST_CHANGED_OTHERWISE 0.2
#define LEAST_CHANCE_OF_COINCIDING 0.25
/* One that shows elsewhere too may be this much commoner where this one matters, since the counts are small. */
#define SAMPLING_MARGIN (1.0 / 3)
/* And by no more than chance would give nine times in ten. */
#define MOST_STANDARD_ERRORS 1.28
/* Where answers are few, a program that fails more of its controls gives a mistake's answers by chance. */
#define MOST_FAILED_CONTROLS (1.0 / 3)
/* Masking can make an answer right, but only at the edge of where a mistake matters. A near miss is right often. */
#define MOST_MASKED_AND_RIGHT (1.0 / 3)

/* One mistake of a set, and the answers that it is tried on. */
typedef struct {
    Prober *prober;
    MistakeSet set, without;
    Probes witnesses, unexplained;
    MistakeSets readings; /* the set with its rule read rightly, and then in each other wrong way */
    bool is_ruled_out[MAX_MISTAKES];
    bool is_about_order;
} MistakeInSet;

static bool is_counted(const Probe *probe) {
    return probe->origin != ORIGIN_EDIT;
}

static bool combines(const MistakeInSet *member, MistakeSet set) {
    const Exercise *exercise = member->prober->exercise;
    return !exercise->oracle->combine || exercise->oracle->combine(exercise, set);
}

/* The set with `other` in the place of this mistake, and of any member that it excludes. */
static MistakeSet reading_with(const MistakeInSet *member, MistakeSet other) {
    MistakeSet reading = other;
    for (MistakeSet rest = member->without; rest; rest &= rest - 1)
        reading |= combines(member, reading | lowest_mistake(rest)) ? lowest_mistake(rest) : 0;
    return reading;
}

/* Two mistakes are about one rule if they exclude each other, or if one would do for half of the other's witnesses,
 * as "no tax" does for "no tax on small prizes". */
static bool is_of_same_rule(const MistakeInSet *member, MistakeSet other) {
    if (!combines(member, (member->set & ~member->without) | other))
        return true;
    const MistakeSet reading = reading_with(member, other);
    size_t shared = 0;
    for (size_t i = 0; i < member->witnesses.count; i++)
        shared += model_makes_same_changes(member->prober, member->witnesses.items[i], member->without, member->set,
                                           reading);
    return shared && shared * 2 >= member->witnesses.count;
}

/* A reading is ruled out if no answer is its own, and the set gives most of the answers on which the two differ. */
static bool is_ruled_out(const MistakeInSet *member, MistakeSet reading) {
    size_t against = 0, unexplained = 0;
    for (size_t i = 0; i < member->unexplained.count; i++) {
        Probe *probe = member->unexplained.items[i];
        if (model_gives(member->prober, probe, reading))
            return false;
        unexplained += is_counted(probe) && model_separates(member->prober, probe, member->set, reading);
    }
    for (size_t i = 0; i < member->witnesses.count; i++)
        against += model_separates(member->prober, member->witnesses.items[i], member->set, reading);
    return against >= WITNESSES_WANTED && against > unexplained;
}

static void find_readings(MistakeInSet *member) {
    member->readings = (MistakeSets){{member->without}, 1};
    for (size_t row = 0; row < member->prober->exercise->mistakes.count && row < MAX_MISTAKES; row++) {
        const MistakeSet other = (MistakeSet)1 << row;
        if (other & member->set || !is_of_same_rule(member, other))
            continue;
        const MistakeSet reading = reading_with(member, other);
        member->is_ruled_out[member->readings.count] = is_ruled_out(member, reading);
        member->readings.items[member->readings.count++] = reading;
    }
}

static bool only_reorders(const MistakeInSet *member) {
    for (size_t i = 0; i < member->witnesses.count; i++)
        if (!model_fits_but_for_order(member->prober, member->witnesses.items[i], member->without))
            return false;
    return member->witnesses.count > 0;
}

/* Whether the program read the rule rightly here, or in another wrong way. A few players have few orders, so one
 * who ranks the poorest first often agrees with one who does not rank at all. */
static bool follows_another_reading(const MistakeInSet *member, Probe *probe) {
    if (member->is_about_order && model_fits_but_for_order(member->prober, probe, member->set))
        return true;
    for (size_t i = 0; i < member->readings.count; i++)
        if (model_gives(member->prober, probe, member->readings.items[i]))
            return true;
    return false;
}

/* One that is ruled out matters only where the program has a value of its own. */
static bool another_reading_matters(const MistakeInSet *member, Probe *probe) {
    for (size_t i = 0; i < member->readings.count; i++) {
        const MistakeSet reading = member->readings.items[i];
        if (member->is_ruled_out[i] ? model_gives_other_value(member->prober, probe, member->without, reading)
                                    : model_separates(member->prober, probe, member->without, reading))
            return true;
    }
    return false;
}

/* The answer is the set's but for another member, or has a wrong value that no reading of this rule changes. */
static bool fails_for_another_reason(const MistakeInSet *member, Probe *probe) {
    for (MistakeSet rest = member->without; rest; rest &= rest - 1)
        if (model_gives(member->prober, probe, member->set & ~lowest_mistake(rest)))
            return true;
    return model_misses_shared_value(member->prober, probe, member->set, &member->readings);
}

static void count_unexplained(const MistakeInSet *member, Probe *probe, WitnessCount *count) {
    if (follows_another_reading(member, probe)) {
        count->contradictions += is_counted(probe);
        count->contradicted_by_edit |= !is_counted(probe);
    } else if (model_separates(member->prober, probe, member->set, member->without)) {
        const bool is_elsewhere = fails_for_another_reason(member, probe);
        count->fails_elsewhere |= is_elsewhere;
        count->set_aside += is_counted(probe) && is_elsewhere;
        count->changed_otherwise += is_counted(probe) && !is_elsewhere;
    } else if (!another_reading_matters(member, probe)) {
        count->fails_elsewhere = true;
        count->controls += is_counted(probe);
        count->failed_controls += is_counted(probe);
    }
}

/* A program that says "no" to everything agrees with any mistake that says "no" too often. So an answer is no
 * witness if the program also gives it where nothing explains it. */
static bool is_given_regardless(const MistakeInSet *member, const Probe *probe) {
    for (size_t i = 0; i < member->unexplained.count; i++)
        if (is_counted(member->unexplained.items[i]) &&
            facts_agree(&probe->mark.facts, &member->unexplained.items[i]->mark.facts))
            return true;
    return false;
}

static void sort_answers(MistakeInSet *member, WitnessCount *count, Arena *arena) {
    Prober *prober = member->prober;
    const Probe *last_witness = NULL;
    for (size_t i = 0; i < prober->all.count; i++) {
        Probe *probe = prober->all.items[i];
        const Fit fit =
            probe->asked && probe->mark.readable ? model_fit(prober, probe, member->set) : FIT_UNDECIDED;
        if (fit == FIT_NO)
            LIST_PUSH(arena, &member->unexplained, probe);
        if (fit == FIT_NO || fit == FIT_UNDECIDED || !is_counted(probe))
            continue;
        if (!model_separates(prober, probe, member->set, member->without)) {
            count->controls += fit == FIT_YES && !probe->hidden;
        } else if (fit == FIT_MASKED) {
            count->masked++;
            count->masked_and_right += symptom_is_right(probe->symptom);
        } else {
            count->has_unlike_witnesses |=
                last_witness && !facts_agree(&last_witness->mark.facts, &probe->mark.facts);
            count->hidden_witnesses += probe->hidden;
            last_witness = probe;
            if (!probe->hidden)
                LIST_PUSH(arena, &member->witnesses, probe);
        }
    }
}

WitnessCount witnesses_count(Prober *prober, MistakeSet set, MistakeSet mistake) {
    WitnessCount count = {0};
    MistakeInSet member = {.prober = prober, .set = set, .without = set & ~mistake};
    Arena arena = {0};
    sort_answers(&member, &count, &arena);
    for (size_t i = 0; i < member.witnesses.count; i++) {
        const Probe *probe = member.witnesses.items[i];
        const bool counts = !is_given_regardless(&member, probe);
        count.witnesses += counts;
        count.fresh_witnesses += counts && probe->origin == ORIGIN_FRESH;
    }
    count.leaves_unexplained = member.unexplained.count > 0;
    member.is_about_order = count.leaves_unexplained && only_reorders(&member);
    if (count.leaves_unexplained)
        find_readings(&member);
    for (size_t i = 0; i < member.unexplained.count; i++)
        count_unexplained(&member, member.unexplained.items[i], &count);
    arena_release(&arena);
    return count;
}

bool witnesses_wanted(const WitnessCount *count) {
    const size_t wanted = count->leaves_unexplained ? WITNESSES_WANTED_BESIDE_UNKNOWN : WITNESSES_WANTED;
    const size_t spoiled =
        count->changed_otherwise + count->masked + (witnesses_may_be_chance(count) ? count->set_aside : 0);
    return !count->contradictions && count->fresh_witnesses < wanted && spoiled < 2 * wanted;
}

bool controls_wanted(const WitnessCount *count) {
    return !count->contradictions && count->changed_otherwise && count->controls < CONTROLS_WANTED;
}

static double share(size_t part, size_t whole) {
    return whole ? (double)part / (double)whole : 0;
}

/* The chance that an unknown mistake which has nothing to do with the mistake would show only where the mistake
 * matters. */
static double chance_of_coinciding(const WitnessCount *count) {
    const size_t mattering = count->witnesses + count->changed_otherwise;
    double chance = 1;
    for (size_t i = 0; i <= count->changed_otherwise; i++)
        chance *= share(mattering, mattering + count->controls);
    return chance;
}

static double share_changed_otherwise(const WitnessCount *count) {
    return share(count->changed_otherwise, count->witnesses + count->changed_otherwise);
}

static bool may_be_coincidence(const WitnessCount *count) {
    return !count->contradicted_by_edit && share_changed_otherwise(count) <= MOST_CHANGED_OTHERWISE &&
           chance_of_coinciding(count) >= LEAST_CHANCE_OF_COINCIDING;
}

/* Whether the unknown mistake is plainly commoner where this one matters, as a wider form of it is: a player who
 * keeps a reserve does not buy with exact cash either. It tells only if the mistake is rare, for the controls of
 * one that nearly always matters are inputs on which little happens. */
static bool goes_with_unknown(const WitnessCount *count) {
    const size_t spoiled = count->changed_otherwise, mattering = count->witnesses + spoiled;
    if (spoiled < FEWEST_FOR_A_RATE || count->controls <= mattering)
        return false;
    const double excess = share(spoiled, mattering) - share(count->failed_controls, count->controls);
    const double rate = share(spoiled + count->failed_controls, mattering + count->controls);
    const double variance = rate * (1 - rate) * (share(1, mattering) + share(1, count->controls));
    return excess > 0 && excess * excess > MOST_STANDARD_ERRORS * MOST_STANDARD_ERRORS * variance;
}

/* An answer of many labelled values, such as a game's, is never a mistake's by chance. */
static bool is_independent(const WitnessCount *count, const Marker *marker) {
    const double failed = share(count->failed_controls, count->controls);
    return (marker->labels_values || failed <= MOST_FAILED_CONTROLS) &&
           share_changed_otherwise(count) <= failed + SAMPLING_MARGIN && !goes_with_unknown(count);
}

bool witnesses_may_be_chance(const WitnessCount *count) {
    return count->witnesses < (count->leaves_unexplained ? WITNESSES_NEEDED : 1);
}

/* Where fresh inputs cannot bring more witnesses. Two different wrong answers are no guess between yes and no. */
static bool cases_suffice(const WitnessCount *count) {
    return count->has_unlike_witnesses || count->witnesses + count->hidden_witnesses >= WITNESSES_NEEDED;
}

bool witnesses_suffice(const WitnessCount *count, const Prober *prober, bool has_fresh_inputs) {
    if (share(count->masked_and_right, count->masked) > MOST_MASKED_AND_RIGHT)
        return false;
    if (!count->leaves_unexplained)
        return count->witnesses && ((has_fresh_inputs && !count->masked) || cases_suffice(count));
    const size_t needed =
        count->changed_otherwise || count->set_aside ? WITNESSES_NEEDED_IF_CHANGED_OTHERWISE : WITNESSES_NEEDED;
    if (count->contradictions || count->witnesses < needed)
        return false;
    return count->fails_elsewhere ? is_independent(count, &prober->exercise->marker) : may_be_coincidence(count);
}
