#include "variants/monopoly/building.h"

#include "variants/monopoly/auction.h"
#include "variants/monopoly/bank.h"

static bool bank_has(const Game *game, bool hotel, int count) {
    return !game->rules.buildings_limited || (hotel ? game->bank_hotels : game->bank_houses) >= count;
}

static int next_level(const Game *game, int space) {
    return building_next_is_hotel(game, space) ? HOTEL_LEVEL : game->levels[space] + 1;
}

static bool has_fewest(const Game *game, int space) {
    EACH_BIT (other, game_space(game, space)->group)
        if (game->levels[other] < game->levels[space])
            return false;
    return true;
}

Refusal building_check(const Game *game, int player, int space, Money budget) {
    const Space *street = game_space(game, space);
    const bool hotel = building_next_is_hotel(game, space);
    if (street->kind != SPACE_STREET)
        return REFUSED_NOT_A_STREET;
    if (game->owners[space] != player)
        return REFUSED_NOT_OWNER;
    if (!set_has(game->players[player].full_groups, space))
        return REFUSED_GROUP_INCOMPLETE;
    if (game->rules.mortgage_stops_building && (street->group & game->mortgaged))
        return REFUSED_GROUP_MORTGAGED;
    if (game->levels[space] == HOTEL_LEVEL)
        return REFUSED_HAS_HOTEL;
    if (game->rules.builds_evenly && !has_fewest(game, space))
        return REFUSED_UNEVEN_BUILDING;
    if (!bank_has(game, hotel, 1))
        return hotel ? REFUSED_NO_HOTELS_LEFT : REFUSED_NO_HOUSES_LEFT;
    return street->house_cost > budget ? REFUSED_NO_CASH : ALLOWED;
}

Refusal building_check_sale(const Game *game, int player, int space) {
    if (game->owners[space] != player)
        return REFUSED_NOT_OWNER;
    if (!game->levels[space])
        return REFUSED_NO_BUILDINGS;
    const int tallest = building_tallest(game, game_space(game, space)->group);
    return game->levels[space] < game->levels[tallest] ? REFUSED_UNEVEN_SELLING : ALLOWED;
}

int building_last_site(const Game *game, int player, bool hotel) {
    int site = NOWHERE;
    EACH_BIT (space, game->players[player].full_groups)
        if (building_next_is_hotel(game, space) == hotel &&
            building_check(game, player, space, game->players[player].cash) == ALLOWED)
            site = space;
    return site;
}

int building_tallest(const Game *game, SpaceSet streets) {
    int tallest = set_first(streets);
    EACH_BIT (street, streets)
        if (game->levels[street] >= game->levels[tallest])
            tallest = street;
    return tallest;
}

static int houses_at(int level) {
    return level == HOTEL_LEVEL ? 0 : level;
}

void building_set_level(Game *game, int space, int level) {
    const int before = game->levels[space];
    game->bank_houses += houses_at(before) - houses_at(level);
    game->bank_hotels += (before == HOTEL_LEVEL) - (level == HOTEL_LEVEL);
    game->levels[space] = level;
    game->built = (game->built & ~set_of(space)) | (level ? set_of(space) : 0);
    game->hotels = (game->hotels & ~set_of(space)) | (level == HOTEL_LEVEL ? set_of(space) : 0);
}

static PlayerSet possible_builders(const Game *game, bool hotel) {
    PlayerSet builders = 0;
    EACH_BIT (player, game->playing)
        if (building_last_site(game, player, hotel) != NOWHERE)
            builders |= set_of(player);
    return builders;
}

void building_order(Game *game, int space) {
    const bool hotel = building_next_is_hotel(game, space);
    const PlayerSet builders = bank_has(game, hotel, game->player_count) ? 0 : possible_builders(game, hotel);
    if (!builders || bank_has(game, hotel, set_count(builders))) {
        building_erect(game, space, game_space(game, space)->house_cost);
        return;
    }
    auction_open_for_building(game, space, builders);
    EMIT(game, EVENT_SHORTAGE, .player = game->owners[space], .space = space, .level = next_level(game, space),
         .amount = game->auction.bid);
}

void building_erect(Game *game, int space, Money price) {
    bank_transfer(game, game->owners[space], BANK, price);
    building_set_level(game, space, next_level(game, space));
    EMIT(game, EVENT_BUILT, .player = game->owners[space], .space = space, .level = game->levels[space],
         .amount = price);
}

static void clear_street(Game *game, int space) {
    const Money refund = building_count(game, space) * building_refund(game, space);
    building_set_level(game, space, 0);
    bank_credit(game, game->owners[space], refund);
    EMIT(game, EVENT_CLEARED, .player = game->owners[space], .space = space, .amount = refund);
}

void building_sell(Game *game, int space) {
    const int level = game->levels[space];
    if (level == HOTEL_LEVEL && !bank_has(game, false, game->rules.houses_per_hotel)) {
        EACH_BIT (street, game_space(game, space)->group & game->built)
            clear_street(game, street);
        return;
    }
    building_set_level(game, space, building_count(game, space) - 1);
    bank_credit(game, game->owners[space], building_refund(game, space));
    EMIT(game, EVENT_SOLD, .player = game->owners[space], .space = space, .level = level,
         .amount = building_refund(game, space));
}
