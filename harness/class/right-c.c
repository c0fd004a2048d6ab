/* A correct solution. It picks the three values out of the JSON with strstr. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT = 1 << 20, MAX_PLAYERS = 1000 };

static char text[MAX_TEXT], cells[MAX_TEXT];
static int owner[MAX_TEXT], position[MAX_PLAYERS + 1], cash[MAX_PLAYERS + 1], hotels[MAX_PLAYERS + 1];

static char *after(const char *key) {
    return strchr(strstr(text, key), ':') + 1;
}

static void land(int player, int cell) {
    if (cells[cell] == 'J') {
        cash[player] -= 150;
    } else if (cells[cell] == 'T') {
        cash[player] += 200;
    } else if (cells[cell] == 'H' && owner[cell]) {
        cash[player] -= 50;
        cash[owner[cell]] += 50;
    } else if (cells[cell] == 'H' && cash[player] >= 200) {
        cash[player] -= 200;
        hotels[player]++;
        owner[cell] = player;
    }
}

static int worth(int player) {
    return cash[player] + 200 * hotels[player];
}

static int richest_first(const void *left, const void *right) {
    const int a = *(const int *)left, b = *(const int *)right;
    return worth(a) != worth(b) ? worth(b) - worth(a) : a - b;
}

int main(void) {
    if (!fread(text, 1, MAX_TEXT - 1, stdin))
        return 1;
    const int players = atoi(after("numberOfPlayers"));
    int size = 0, order[MAX_PLAYERS];
    for (const char *at = after("cellsInput"); *at != ']'; at++)
        if (isalpha(*at))
            cells[size++] = *at;
    if (!size)
        return 1;
    for (int player = 1; player <= players; player++) {
        order[player - 1] = player;
        position[player] = -1;
        cash[player] = 1000;
    }
    char *at = after("dice");
    for (int turn = 0; turn < 10 * players && *(at += strcspn(at, "0123456789]")) != ']'; turn++) {
        const int player = turn % players + 1;
        position[player] = (position[player] + (int)strtol(at, &at, 10)) % size;
        land(player, position[player]);
    }
    qsort(order, (size_t)players, sizeof *order, richest_first);
    for (int i = 0; i < players; i++)
        printf("Player-%d has total worth %d\n", order[i], worth(order[i]));
    return 0;
}
