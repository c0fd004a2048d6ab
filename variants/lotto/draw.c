/* Sets of different numbers from 1 to 90. What a seed gives must never change. */
#include "variants/lotto/lotto.h"

bool lotto_numbers_have(const Numbers *numbers, int number) {
    return memchr(numbers->items, number, (size_t)numbers->count) != NULL;
}

Numbers lotto_draw(Random *random, int count) {
    Numbers drawn = {0};
    while (drawn.count < count) {
        const int number = random_between(random, 1, HIGHEST_NUMBER);
        if (!lotto_numbers_have(&drawn, number))
            drawn.items[drawn.count++] = (uint8_t)number;
    }
    return drawn;
}

Numbers lotto_pick(Random *random, int count) {
    const Numbers drawn = lotto_draw(random, count);
    Numbers sorted = {0};
    for (int number = 1; number <= HIGHEST_NUMBER; number++)
        if (lotto_numbers_have(&drawn, number))
            sorted.items[sorted.count++] = (uint8_t)number;
    return sorted;
}
