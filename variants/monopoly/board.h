/* Where dice and cards take a token. There is no money here, so a lone token can walk the board too. */
#pragma once

#include "variants/monopoly/edition.h"

typedef struct {
    int position;
    int laps; /* the times that it reached or passed the first space going forward */
} Arrival;

/* Negative steps go back. */
static inline Arrival board_move(const Edition *edition, int from, int steps) {
    Arrival arrival = {from + steps, 0};
    for (; arrival.position >= edition->space_count; arrival.laps++)
        arrival.position -= edition->space_count;
    while (arrival.position < 0)
        arrival.position += edition->space_count;
    return arrival;
}

/* Along the board, that is: the way to jail is not a move. */
static inline bool card_moves(const Card *card) {
    return card->targets || card->steps;
}

/* For board_move, of a card that moves. Advancing to where one stands is a whole lap. */
static inline int card_steps(const Edition *edition, const Card *card, int from) {
    if (!card->targets)
        return card->steps;
    const int target = set_next(card->targets, from);
    return target - from + (target > from ? 0 : edition->space_count);
}
