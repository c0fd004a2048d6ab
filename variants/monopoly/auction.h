/* Auctions, of a deed or of one scarce building. */
#pragma once

#include "variants/monopoly/game.h"

static inline bool auction_is_for_building(const Game *game) {
    return game->waiting == WAIT_AUCTION && game->auction.builder != NOBODY;
}

/* The deed that a bidder would get, or the street on which their building would go. */
int auction_site(const Game *game, int bidder);
/* What the lot would cost that bidder without an auction. */
Money auction_list_price(const Game *game, int bidder);
Money auction_lowest_bid(const Game *game, int bidder);

void auction_open_for_deed(Game *game, int space);
/* The street's owner leads at the normal price. */
void auction_open_for_building(Game *game, int space, PlayerSet bidders);
void auction_bid(Game *game, int bidder, Money amount);
void auction_pass(Game *game, int bidder);
