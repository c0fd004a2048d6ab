/* Games aimed at the edges. On an even board nobody runs short, so most boards here are crowded with hotels or
 * jails: that is what brings a player to a hotel with exactly its price, or with less. */
#include "variants/business-house/house.h"

enum { MOST_PLAYERS = 6, MOST_CELLS = 48, FULL_GAME = 10, LONGEST_GAME = 14 };

/* A board's cells are drawn from one of these bags. */
static const char *const bags[] = {"EEEEJJHHTT", "EHHHHHHJJT", "HHHHHHHHHE",
                                   "HHHHJJJJET", "HHHHHHJJJJ", "HHHHHHHHHT"};

static void put_cells(Choices *choices, Buffer *out) {
    Random *random = &choices->random;
    const char *bag = bags[random_below(random, COUNT_OF(bags))];
    const int wanted =
        random_percent(random, 15) ? random_between(random, 1, 11) : random_between(random, 12, MOST_CELLS);
    json_open_array(out, "cellsInput");
    for (int count = 0; choose_more(choices, count, 1, MOST_CELLS, wanted); count++) {
        const char *drawn = strchr(CELL_LETTERS, bag[random_below(random, (uint32_t)strlen(bag))]);
        const int cell = choose(choices, CELL_EMPTY, CELL_TREASURE, (int)(drawn - CELL_LETTERS));
        json_put_string(out, NULL, (const char[]){CELL_LETTERS[cell], '\0'});
    }
    json_close_array(out);
}

static void put_dice(Choices *choices, int players, Buffer *out) {
    Random *random = &choices->random;
    const int length = random_between(random, 1, 100);
    const int wanted = length <= 55   ? FULL_GAME * players
                       : length <= 88 ? random_between(random, FULL_GAME + 1, LONGEST_GAME) * players
                                      : random_between(random, 1, FULL_GAME * players);
    json_open_array(out, "dice");
    for (int count = 0; choose_more(choices, count, 0, LONGEST_GAME * players, wanted); count++) {
        const int first_die = random_between(random, 1, 6);
        json_put_int(out, NULL, choose(choices, 2, 12, first_die + random_between(random, 1, 6)));
    }
    json_close_array(out);
}

void house_generate(Choices *choices, Buffer *out) {
    const int most = random_percent(&choices->random, 75) ? 3 : MOST_PLAYERS;
    const int players = choose(choices, 2, MOST_PLAYERS, random_between(&choices->random, 2, most));
    json_put_int(out, "numberOfPlayers", players);
    put_cells(choices, out);
    put_dice(choices, players, out);
}
