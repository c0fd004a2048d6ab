/* Games aimed at the edges. With fair dice on an even board nobody runs short. So most boards here are crowded with
 * hotels or jails, and in some games the dice seek out hotels that are for sale: that is what brings a player to
 * one with exactly its price, or with less. */
#include "variants/business-house/house.h"

enum { MOST_PLAYERS = 6, MOST_CELLS = 48, FULL_GAME = 10, LONGEST_GAME = 14, SEEKING_THROWS = 8 };

/* A board's cells are drawn from one of these bags. */
static const char *const bags[] = {"EEEEJJHHTT", "EHHHHHHJJT", "HHHHHHHHET",
                                   "HHHHJJJJET", "HHHHHHJJJJ", "HHHHHHHHJT"};

typedef struct {
    bool unvisited_hotel[MOST_CELLS];
    int size;
} Board;

static Board choose_board(Choices *choices, Buffer *out) {
    Random *random = &choices->random;
    const char *bag = bags[random_below(random, COUNT_OF(bags))];
    const int wanted =
        random_percent(random, 15) ? random_between(random, 1, 11) : random_between(random, 12, MOST_CELLS);
    Board board = {0};
    json_open_array(out, "cellsInput");
    while (choose_more(choices, board.size, 1, MOST_CELLS, wanted) || !board.size) {
        const char *drawn = strchr(CELL_LETTERS, bag[random_below(random, (uint32_t)strlen(bag))]);
        const int cell = choose(choices, CELL_EMPTY, CELL_TREASURE, (int)(drawn - CELL_LETTERS));
        json_put_string(out, NULL, (const char[]){CELL_LETTERS[cell], '\0'});
        board.unvisited_hotel[board.size++] = cell == CELL_HOTEL;
    }
    json_close_array(out);
    return board;
}

/* Throws up to `throws` times, until the move would end on a hotel that nobody has visited. */
static int seek_hotel(Random *random, const Board *board, int travelled, int throws) {
    for (;;) {
        const int first_die = random_between(random, 1, 6), total = first_die + random_between(random, 1, 6);
        if (--throws == 0 || board->unvisited_hotel[(travelled + total - 1) % board->size])
            return total;
    }
}

static void choose_dice(Choices *choices, Board *board, int players, Buffer *out) {
    Random *random = &choices->random;
    const int length = random_between(random, 1, 100), throws = random_percent(random, 45) ? SEEKING_THROWS : 1;
    const int wanted = length <= 55   ? FULL_GAME * players
                       : length <= 88 ? random_between(random, FULL_GAME + 1, LONGEST_GAME) * players
                                      : random_between(random, 1, FULL_GAME * players);
    int travelled[MOST_PLAYERS] = {0};
    json_open_array(out, "dice");
    for (int count = 0; choose_more(choices, count, 0, LONGEST_GAME * players, wanted); count++) {
        int *distance = &travelled[count % players];
        const int total = choose(choices, 2, 12, seek_hotel(random, board, *distance, throws));
        json_put_int(out, NULL, total);
        *distance += total;
        board->unvisited_hotel[(*distance - 1) % board->size] = false;
    }
    json_close_array(out);
}

void house_generate(Choices *choices, Buffer *out) {
    const int most = random_percent(&choices->random, 75) ? 3 : MOST_PLAYERS;
    const int players = choose(choices, 2, MOST_PLAYERS, random_between(&choices->random, 2, most));
    json_put_int(out, "numberOfPlayers", players);
    Board board = choose_board(choices, out);
    choose_dice(choices, &board, players, out);
}
