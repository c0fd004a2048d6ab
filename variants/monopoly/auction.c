#include "variants/monopoly/auction.h"

#include "variants/monopoly/bank.h"
#include "variants/monopoly/building.h"

/* Nothing may be sold or mortgaged during an auction for a building, so a bidder's site cannot change. */
int auction_site(const Game *game, int bidder) {
    const Auction *auction = &game->auction;
    if (auction->builder == NOBODY || auction->builder == bidder)
        return auction->space;
    return building_last_site(game, bidder, building_next_is_hotel(game, auction->space));
}

Money auction_list_price(const Game *game, int bidder) {
    const Space *site = game_space(game, auction_site(game, bidder));
    return game->auction.builder == NOBODY ? site->price : site->house_cost;
}

Money auction_lowest_bid(const Game *game, int bidder) {
    const Money least = game->auction.builder == NOBODY ? 1 : auction_list_price(game, bidder);
    return game->auction.bid < least ? least : game->auction.bid + 1;
}

void auction_open_for_deed(Game *game, int space) {
    game->auction = (Auction){.space = space, .builder = NOBODY, .leader = NOBODY, .bidders = game->playing};
    game->waiting = WAIT_AUCTION;
    EMIT(game, EVENT_AUCTION, .space = space);
}

void auction_open_for_building(Game *game, int space, PlayerSet bidders) {
    const int builder = game->owners[space];
    game->auction = (Auction){space, builder, builder, game_space(game, space)->house_cost, bidders};
    game->waiting = WAIT_AUCTION;
}

static void close_if_done(Game *game) {
    if (game_awaited(game))
        return;
    const Auction *auction = &game->auction;
    game->waiting = WAIT_NOTHING;
    if (auction->leader == NOBODY) {
        EMIT(game, EVENT_UNSOLD, .space = auction->space);
    } else if (auction->builder == NOBODY) {
        bank_sell_deed(game, auction->leader, auction->space, auction->bid);
        EMIT(game, EVENT_AUCTION_WON, .player = auction->leader, .space = auction->space, .amount = auction->bid);
    } else {
        building_erect(game, auction_site(game, auction->leader), auction->bid);
    }
}

void auction_bid(Game *game, int bidder, Money amount) {
    game->auction.leader = bidder;
    game->auction.bid = amount;
    EMIT(game, EVENT_BID, .player = bidder, .amount = amount);
    close_if_done(game);
}

void auction_pass(Game *game, int bidder) {
    game->auction.bidders &= ~set_of(bidder);
    EMIT(game, EVENT_PASSED, .player = bidder);
    close_if_done(game);
}
