/* Usage: dice_only ROLLS
 * The least that any Monopoly simulation must do: throw two dice and move one token, by the cards of the US board.
 */
#include "judge/support/random.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SPACES = 40,
    JAIL = 10,
    GO_TO_JAIL = 30,
    DECK = 16,
    STAY = -1,
    RAILROAD = -2,
    UTILITY = -3,
    BACK_THREE = -4
};

static const int chance[DECK] = {0,       5,          11,   24,   39,   JAIL, RAILROAD, RAILROAD,
                                 UTILITY, BACK_THREE, STAY, STAY, STAY, STAY, STAY,     STAY};
static const int chest[] = {0, JAIL};

static int follow_cards(Random *random, int at) {
    if (at == 7 || at == 22 || at == 36) {
        const int card = chance[random_below(random, DECK)];
        if (card == RAILROAD)
            return at == 7 ? 15 : at == 22 ? 25 : 5;
        if (card == UTILITY)
            return at == 22 ? 28 : 12;
        at = card == BACK_THREE ? at - 3 : card == STAY ? at : card;
    }
    if (at == 2 || at == 17 || at == 33) {
        const uint32_t card = random_below(random, DECK);
        return card < 2 ? chest[card] : at;
    }
    return at == GO_TO_JAIL ? JAIL : at;
}

int main(int count, char **words) {
    if (count != 2)
        return 2;
    Random random = {1};
    long landings[SPACES] = {0};
    int at = 0, doubles = 0;
    for (long left = strtol(words[1], NULL, 10); left > 0; left--) {
        const int first = random_between(&random, 1, 6), second = random_between(&random, 1, 6);
        doubles = first == second ? doubles + 1 : 0;
        at = doubles == 3 ? JAIL : follow_cards(&random, (at + first + second) % SPACES);
        doubles %= 3;
        landings[at]++;
    }
    printf("%ld\n", landings[JAIL]);
    return 0;
}
