/* Wrong: it plays on after the tenth round. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct player {
    int number, steps, money, assets;
};

static char input[100000], board[10000];
static struct player players[1000], *landlord[10000];

static int by_worth(const void *x, const void *y) {
    const struct player *a = x, *b = y;
    const int gap = (b->money + b->assets) - (a->money + a->assets);
    return gap ? gap : a->number - b->number;
}

static void visit(struct player *p, int square) {
    switch (board[square]) {
    case 'J':
        p->money -= 150;
        break;
    case 'T':
        p->money += 200;
        break;
    case 'H':
        if (landlord[square] == NULL && p->money >= 200) {
            landlord[square] = p;
            p->money -= 200;
            p->assets += 200;
        } else if (landlord[square] != NULL && landlord[square] != p) {
            p->money -= 50;
            landlord[square]->money += 50;
        }
        break;
    }
}

int main(void) {
    int count = 0, squares = 0, turn = 0, roll, used;
    if (fread(input, 1, sizeof input - 1, stdin) == 0)
        return 1;
    sscanf(strstr(input, "numberOfPlayers"), "%*[^:]:%d", &count);
    for (char *c = strchr(strstr(input, "cellsInput"), '['); *c != ']'; c++)
        if (strchr("EJHT", *c))
            board[squares++] = *c;
    if (count == 0 || squares == 0)
        return 1;
    for (int i = 0; i < count; i++)
        players[i] = (struct player){.number = i + 1, .money = 1000};
    for (char *c = strchr(strstr(input, "dice"), '['); sscanf(c, " %*1[[,]%d%n", &roll, &used) == 1; c += used) {
        struct player *p = &players[turn++ % count];
        p->steps += roll;
        visit(p, (p->steps - 1) % squares);
    }
    qsort(players, (size_t)count, sizeof players[0], by_worth);
    for (int i = 0; i < count; i++)
        printf("Player-%d has total worth %d\n", players[i].number, players[i].money + players[i].assets);
    return 0;
}
