/* Rounds aimed at the edges. A real bill nearly always loses, and a loss tests nothing, so here the wheels are
 * drawn largely from the bills' own numbers. */
#include "variants/lotto/words.h"

/* Takes the next number that is still free, so that any choice is valid. */
static void add_free_number(Numbers *numbers, int number) {
    while (lotto_numbers_have(numbers, number))
        number = number % HIGHEST_NUMBER + 1;
    numbers->items[numbers->count++] = (uint8_t)number;
}

static void choose_bets(Choices *choices, Bill *bill) {
    Random *random = &choices->random;
    const int types = bill->numbers.count < BET_TYPE_COUNT ? bill->numbers.count : BET_TYPE_COUNT;
    const int wanted = random_between(random, 1, 3);
    for (int count = 0; choose_more(choices, count, 1, 3, wanted); count++) {
        const int type = choose(choices, 0, types - 1,
                                random_percent(random, 25) ? types - 1 : random_between(random, 0, types - 1));
        const int most = random_percent(random, 50) ? 10 : 130;
        bill->amounts[type] = STAKE_STEP * choose(choices, 2, 130, random_between(random, 2, most));
    }
    /* Only the total need be in steps of 0.50: move some small change from the first type to the last. */
    const int change =
        AMOUNT_STEP * choose(choices, 0, 9, random_percent(random, 25) ? random_between(random, 1, 9) : 0);
    int first = 0;
    while (!bill->amounts[first])
        first++;
    bill->amounts[first] -= change;
    bill->amounts[types - 1] += change;
}

static Bill choose_bill(Choices *choices) {
    Random *random = &choices->random;
    Bill bill = {0};
    const int numbers = random_percent(random, 20) ? DRAWN_PER_WHEEL : random_between(random, 1, MAX_NUMBERS);
    while (choose_more(choices, bill.numbers.count, 1, MAX_NUMBERS, numbers))
        add_free_number(&bill.numbers, choose_any(choices, 1, HIGHEST_NUMBER));
    choose_bets(choices, &bill);
    const int cities = random_between(random, 1, 3);
    for (int count = 0; choose_more(choices, count, 1, 4, cities); count++)
        bill.wheels |= 1U << choose_any(choices, 0, WHEEL_COUNT - 1);
    if (choose_flag(choices, random_percent(random, 12)))
        bill.wheels = ALL_WHEELS;
    return bill;
}

/* A wheel is "the first so many numbers of this bill, then others", which still holds when the bill shrinks. */
static Numbers choose_wheel(Choices *choices, const Bill *bill) {
    Random *random = &choices->random;
    const int most = bill->numbers.count < DRAWN_PER_WHEEL ? bill->numbers.count : DRAWN_PER_WHEEL;
    const int hits =
        most - choose(choices, 0, most, random_percent(random, 20) ? 0 : random_between(random, 0, most));
    Random filler = {(uint64_t)choose_any(choices, 0, 1 << 20)};
    const bool shuffled = filler.state != 0;
    Numbers drawn = {0};
    for (int number = 1; drawn.count < DRAWN_PER_WHEEL; number++) {
        const int other = shuffled ? random_between(&filler, 1, HIGHEST_NUMBER) : number;
        if (drawn.count < hits)
            add_free_number(&drawn, bill->numbers.items[drawn.count]);
        else if (!lotto_numbers_have(&bill->numbers, other) && !lotto_numbers_have(&drawn, other))
            add_free_number(&drawn, other);
    }
    if (shuffled)
        random_shuffle(&filler, drawn.items, drawn.count);
    return drawn;
}

static void put_bill(const Bill *bill, Buffer *out) {
    json_open_object(out, NULL);
    lotto_put_numbers(out, "numbers", &bill->numbers);
    json_open_object(out, "bets");
    for (BetType type = 0; type < BET_TYPE_COUNT; type++)
        if (bill->amounts[type])
            json_put_real(out, lotto_bet_types[type], (double)bill->amounts[type] / 100, 2);
    json_close_object(out);
    json_open_array(out, "cities");
    if (bill->wheels == ALL_WHEELS)
        json_put_string(out, NULL, "Tutte");
    for (int wheel = 0; wheel < WHEEL_COUNT && bill->wheels != ALL_WHEELS; wheel++)
        if (bill->wheels >> wheel & 1)
            json_put_string(out, NULL, lotto_cities[wheel]);
    json_close_array(out);
    json_close_object(out);
}

void lotto_generate(Choices *choices, Buffer *out) {
    Numbers extraction[WHEEL_COUNT] = {0};
    const int bills = random_between(&choices->random, 1, MAX_BILLS);
    json_open_array(out, "bills");
    for (int count = 0; choose_more(choices, count, 1, MAX_BILLS, bills); count++) {
        const Bill bill = choose_bill(choices);
        put_bill(&bill, out);
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++)
            if ((bill.wheels >> wheel & 1) && !extraction[wheel].count)
                extraction[wheel] = choose_wheel(choices, &bill);
    }
    json_close_array(out);
    json_open_object(out, "extraction");
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++)
        if (extraction[wheel].count)
            lotto_put_numbers(out, lotto_cities[wheel], &extraction[wheel]);
    json_close_object(out);
}
