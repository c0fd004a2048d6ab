/* Prizes are fractions of a cent, summed exactly and rounded once. Every C(n, k) for up to ten numbers divides
 * 2,520, so all of a bill's prizes are whole numbers of parts, with 100 * 2,520 * wheels parts to the cent. The
 * largest sum, 200 euros on a cinquina that comes up on ten wheels, is 3e17 parts, well inside 64 bits. */
#include "variants/lotto/lotto.h"

enum { COMMON_DENOMINATOR = 2520, EURO = 100 };

/* In cents for each euro. */
static const int64_t multipliers[BET_TYPE_COUNT] = {1123, 25000, 450000, 12000000, 600000000};

static int64_t combinations(int of, int size) {
    int64_t count = 1;
    for (int i = 0; i < size; i++)
        count = count * (of - i) / (i + 1);
    return count;
}

int64_t lotto_stake(const Bill *bill) {
    int64_t stake = 0;
    for (BetType type = 0; type < BET_TYPE_COUNT; type++)
        stake += bill->amounts[type];
    return stake;
}

static Numbers find_hits(const Bill *bill, const Numbers *drawn) {
    Numbers hits = {0};
    for (int i = 0; i < bill->numbers.count; i++)
        if (lotto_numbers_have(drawn, bill->numbers.items[i]))
            hits.items[hits.count++] = bill->numbers.items[i];
    return hits;
}

static int64_t combinations_paid(const Rules *rules, int hits, int size) {
    if (hits <= size || rules->combinations_paid == PAY_EVERY_COMBINATION)
        return combinations(hits, size);
    return rules->combinations_paid == PAY_ONE_COMBINATION;
}

static int64_t parts_per_combination(const Rules *rules, const Bill *bill, BetType type) {
    const int count = bill->numbers.count;
    const int64_t shares = rules->shared_among_combinations ? combinations(count, (int)type + 1) : count;
    const int64_t prize = multipliers[type] - (rules->prize_table_in_cents ? multipliers[type] % shares : 0);
    return (rules->scales_with_amount ? bill->amounts[type] : EURO) * prize * (COMMON_DENOMINATOR / shares);
}

/* Records the wins on one wheel, and returns their prizes in parts. */
static int64_t play_wheel(const Rules *rules, const Bill *bill, int wheel, const Numbers *drawn, Payout *payout) {
    const Numbers hits = find_hits(bill, drawn);
    int64_t parts = 0;
    for (BetType type = 0; type < BET_TYPE_COUNT; type++) {
        const int64_t paid = bill->amounts[type] ? combinations_paid(rules, hits.count, (int)type + 1) : 0;
        if (paid) {
            payout->wins[payout->win_count++] = (Win){wheel, type, hits, paid};
            parts += paid * parts_per_combination(rules, bill, type);
        }
    }
    return parts;
}

/* Java rounds a half up and Python to the even number, so a half leaves a euro in doubt. */
static int64_t round_to_euros(int64_t parts, int64_t euro, Payout *payout) {
    payout->totals.doubt += parts % euro == euro / 2 ? EURO : 0;
    return (parts + euro / 2) / euro * euro;
}

static int64_t gross_before_cap(const Rules *rules, const Input *input, const Bill *bill, Payout *payout) {
    const int64_t cent =
        (int64_t)EURO * COMMON_DENOMINATOR * (rules->shared_among_wheels ? __builtin_popcount(bill->wheels) : 1);
    int64_t parts = 0;
    for (int wheel = 0; wheel < WHEEL_COUNT && (rules->every_wheel_pays || !payout->win_count); wheel++) {
        const int64_t prize =
            bill->wheels >> wheel & 1 ? play_wheel(rules, bill, wheel, &input->extraction[wheel], payout) : 0;
        parts += rules->wheel_prize_in_euros ? round_to_euros(prize, EURO * cent, payout) : prize;
    }
    return parts / cent;
}

static int64_t after_tax(const Rules *rules, int64_t gross) {
    int64_t net = gross;
    for (int i = 0; i < rules->times_taxed && gross > rules->tax_free_up_to; i++)
        net = net * (100 - rules->tax_percent) / 100;
    return net;
}

const Outcome *lotto_run(const Input *input, const Run *run) {
    Rules rules = input->rules;
    mistakes_apply(&rules, run->mistakes);
    Outcome *outcome = ARENA_NEW(run->arena, Outcome, 1);
    outcome->input = input;
    for (int i = 0; i < input->bill_count; i++) {
        Payout *payout = &outcome->payouts[i];
        const int64_t won = gross_before_cap(&rules, input, &input->bills[i], payout);
        payout->capped = won > rules.max_win;
        const int64_t gross = payout->capped ? rules.max_win : won;
        payout->totals =
            (Totals){lotto_stake(&input->bills[i]), gross, after_tax(&rules, gross), payout->totals.doubt};
        outcome->totals.bet += payout->totals.bet;
        outcome->totals.gross += payout->totals.gross;
        outcome->totals.net += payout->totals.net;
        outcome->totals.doubt += payout->totals.doubt;
    }
    if (trace_wants_events(run->trace))
        lotto_narrate(run->trace, outcome);
    return outcome;
}
