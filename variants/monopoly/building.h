/* Houses and hotels: where they may go, the bank's stock, and selling them back. */
#pragma once

#include "variants/monopoly/game.h"
#include "variants/monopoly/refusal.h"

/* How many buildings have been paid for: a hotel counts as itself and the houses that it replaced. */
static inline int building_count(const Game *game, int space) {
    return game->levels[space] == HOTEL_LEVEL ? game->rules.houses_per_hotel + 1 : game->levels[space];
}

static inline bool building_next_is_hotel(const Game *game, int space) {
    return game->levels[space] == game->rules.houses_per_hotel;
}

static inline Money building_refund(const Game *game, int space) {
    return game_space(game, space)->house_cost / 2;
}

/* For a player who can spend `budget`. */
Refusal building_check(const Game *game, int player, int space, Money budget);
Refusal building_check_sale(const Game *game, int player, int space);
/* The last street on which the player could build a hotel, or a house, from cash. NOWHERE if there is none. */
int building_last_site(const Game *game, int player, bool hotel);
/* The street with the most buildings, ties to the last. `streets` is not empty. */
int building_tallest(const Game *game, SpaceSet streets);

/* Changes what stands on a street, and the bank's stock with it. No money moves. */
void building_set_level(Game *game, int space, int level);
/* The owner's wish to build: a building, or in a shortage an auction for one. */
void building_order(Game *game, int space);
void building_erect(Game *game, int space, Money price);
void building_sell(Game *game, int space);
