/* The Italian Lotto: bills, an extraction on ten wheels, and the prizes. README.md has the rules. Money is in
 * cents. */
#pragma once

#include "judge/variant/variant.h"

enum {
    MAX_BILLS = 5,
    MAX_NUMBERS = 10,
    HIGHEST_NUMBER = 90,
    WHEEL_COUNT = 10,
    DRAWN_PER_WHEEL = 5,
    ALL_WHEELS = (1 << WHEEL_COUNT) - 1,
    AMOUNT_STEP = 5,
    STAKE_STEP = 50,
    MIN_STAKE = 100,
    MAX_STAKE = 20000,
};

/* A type's size is its value plus one. */
typedef enum { BET_AMBATA, BET_AMBO, BET_TERNO, BET_QUATERNA, BET_CINQUINA, BET_TYPE_COUNT } BetType;

/* Bit i stands for lotto_cities[i]. */
typedef unsigned WheelSet;

extern const char *const lotto_cities[WHEEL_COUNT];
extern const char *const lotto_bet_types[BET_TYPE_COUNT];

typedef enum { PAY_EVERY_COMBINATION, PAY_ONE_COMBINATION, PAY_EXACT_HITS_ONLY } CombinationsPaid;

struct Rules {
    int64_t tax_percent, tax_free_up_to, max_win;
    /* Only a mistake changes these. */
    CombinationsPaid combinations_paid;
    int times_taxed;
    bool shared_among_wheels, every_wheel_pays, scales_with_amount, shared_among_combinations, prize_table_in_cents,
        wheel_prize_in_euros;
};

typedef struct {
    uint8_t items[MAX_NUMBERS];
    int count;
} Numbers;

typedef struct {
    Numbers numbers;
    int64_t amounts[BET_TYPE_COUNT]; /* 0 for a type that is not played */
    WheelSet wheels;
} Bill;

struct Input {
    Rules rules;
    Bill bills[MAX_BILLS];
    int bill_count;
    Numbers extraction[WHEEL_COUNT]; /* empty for a wheel that is not drawn */
};

typedef struct {
    int wheel;
    BetType type;
    Numbers hits;
    int64_t combinations;
} Win;

typedef struct {
    int64_t bet, gross, net;
    int64_t doubt; /* what rounding half euros the other way could change; 0 under the right rules */
} Totals;

typedef struct {
    Win wins[WHEEL_COUNT * BET_TYPE_COUNT];
    int win_count;
    bool capped;
    Totals totals;
} Payout;

struct Outcome {
    const Input *input;
    Payout payouts[MAX_BILLS];
    Totals totals;
};

enum { LOTTO_MISTAKE_COUNT = 12 };
extern const Mistake lotto_mistakes[LOTTO_MISTAKE_COUNT];
extern const Rules lotto_standard_rules;

bool lotto_numbers_have(const Numbers *numbers, int number);
/* `count` different numbers, in the order drawn. */
Numbers lotto_draw(Random *random, int count);
/* The same in rising order, as on a ticket. */
Numbers lotto_pick(Random *random, int count);
int64_t lotto_stake(const Bill *bill);

const Input *lotto_parse(Json root, const Edition *edition);
const Outcome *lotto_run(const Input *input, const Run *run);
void lotto_narrate(Trace *trace, const Outcome *outcome);
void lotto_render(const Outcome *outcome, Buffer *out);
void lotto_render_json(const Outcome *outcome, Buffer *out);
void lotto_render_pretty(const Outcome *outcome, Buffer *out);
void lotto_facts(const Outcome *outcome, Facts *facts);
void lotto_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts);
void lotto_generate(Choices *choices, Buffer *out);
bool lotto_play(Session *session, Error *error);
