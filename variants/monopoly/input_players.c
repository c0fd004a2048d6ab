/* Reading the players and what they hold, and refusing holdings that no game could reach. */
#include "judge/support/limits.h"
#include "judge/support/text.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/building.h"
#include "variants/monopoly/input.h"

static bool read_flag(Json object, const char *key) {
    return json_bool_or(json_member(object, key), false);
}

/* A name alone stands for an object with only that name. */
static Json name_of(Json json) {
    if (!json_is_object(json) && !json_is_string(json))
        json_expected(json, "a name or an object");
    return json_is_object(json) ? json_member(json, "name") : json;
}

static void read_improvements(Game *game, int space, Json json) {
    const int houses = (int)json_int_or(json_member(json, "houses"), 0, game->rules.houses_per_hotel, 0);
    const bool hotel = read_flag(json, "hotel"), mortgaged = read_flag(json, "mortgaged");
    const bool interest_paid = read_flag(json, "interestPaid");
    if (houses && hotel)
        json_fail(json, "a street has houses or a hotel, not both");
    if ((houses || hotel) && game_space(game, space)->kind != SPACE_STREET)
        json_fail(json, "only streets take buildings, and %s is not one", game_space(game, space)->name);
    if (interest_paid && !mortgaged)
        json_fail(json, "interestPaid is only for a mortgaged property");
    building_set_level(game, space, hotel ? HOTEL_LEVEL : houses);
    game->mortgaged |= mortgaged ? set_of(space) : 0;
    game->interest_paid |= interest_paid ? set_of(space) : 0;
    if (game->bank_houses < 0 || game->bank_hotels < 0)
        json_fail(json, "too many %s: the game has %d", hotel ? "hotels" : "houses",
                  hotel ? game->rules.hotels : game->rules.houses);
}

static void read_deed(Game *game, int player, Json json) {
    if (json_is_object(json))
        JSON_OBJECT(json, "name", "houses", "hotel", "mortgaged", "interestPaid");
    const int space = read_declared(name_of(json), &game->edition->space_names, "property");
    const char *name = game_space(game, space)->name;
    if (!set_has(game->edition->properties, space))
        json_fail(name_of(json), "%s is not a property, so nobody can own it", name);
    else if (game->owners[space] != BANK)
        json_fail(name_of(json), "%s is held twice: %s has it already", name,
                  game->players[game->owners[space]].name);
    if (!json_ok(json))
        return;
    bank_assign_deed(game, player, space);
    read_improvements(game, space, json);
}

static void check_buildings(const Game *game, const Player *player, Json properties) {
    EACH_BIT (street, player->deeds & game->built) {
        const Space *space = game_space(game, street);
        if (!set_has(player->full_groups, street))
            json_fail(properties, "%s has buildings, which needs its whole group", space->name);
        if (space->group & game->mortgaged)
            json_fail(properties, "%s has buildings, so nothing in its group can be mortgaged", space->name);
        EACH_BIT (other, space->group)
            if (building_count(game, street) > building_count(game, other) + 1)
                json_fail(properties, "uneven buildings: %s may have at most one more than %s", space->name,
                          game_space(game, other)->name);
    }
}

static void read_holdings(Game *game, int player, Json json) {
    const Json properties = json_member(json, "properties"), cards = json_member(json, "jailCards");
    if (json_given(properties))
        json_array(properties, 0, MAX_SPACES, "properties");
    JSON_EACH (deed, properties)
        read_deed(game, player, deed);
    check_buildings(game, &game->players[player], properties);
    if (json_given(cards))
        json_array(cards, 0, MAX_JAIL_CARDS, "deck names");
    JSON_EACH (card, cards) {
        const int deck = read_declared(card, &game->edition->deck_names, "deck");
        if (json_ok(card) && !bank_hand_out_jail_card(game, player, deck))
            json_fail(card, "that deck has no jail card left");
    }
}

static void read_whereabouts(const Game *game, Player *player, Json json) {
    const Edition *edition = game->edition;
    const Json position = json_member(json, "position"), rolls = json_member(json, "jailRolls");
    player->jailed = read_flag(json, "jailed");
    player->position = (int)json_int_or(position, 0, edition->space_count - 1, player->jailed ? edition->jail : 0);
    player->jail_rolls = (int)json_int_or(rolls, 0, game->rules.jail_rolls - 1, 0);
    if (player->jailed && player->position != edition->jail)
        json_fail(position, "a jailed player stands on the jail, which is space %d", edition->jail);
    if (player->jail_rolls && !player->jailed)
        json_fail(rolls, "only a jailed player has failed rolls");
}

static Strategy read_strategy(Json json) {
    const Json strategy = json_member(json, "strategy");
    return json_given(strategy) ? (Strategy)json_choice(strategy, "strategy", strategy_names, STRATEGY_NONE)
                                : STRATEGY_NONE;
}

static void read_money(Game *game, Player *player, Json json, Money most_cash) {
    const Json reserve = json_member(json, "reserve");
    if (json_given(reserve) && player->strategy != STRATEGY_CAUTIOUS)
        json_fail(reserve, "only a cautious bot keeps a reserve");
    player->reserve = json_int_or(reserve, 0, MAX_AMOUNT, player->reserve);
    /* Worth follows from the rest, so that a save may be edited without working it out. */
    json_int_or(json_member(json, "worth"), 0, 2 * MAX_CASH, 0);
    const bool bankrupt = read_flag(json, "bankrupt");
    player->cash = json_int_or(json_member(json, "cash"), 0, most_cash, bankrupt ? 0 : player->cash);
    if (!bankrupt)
        return;
    game->playing &= ~set_of(player->seat);
    if (player->cash || player->deeds || player->jail_card_count || player->jailed)
        json_fail(json, "a bankrupt player has no cash, properties or jail cards, and is not in jail");
}

void game_read_players(Game *game, Json players, Money most_cash) {
    json_array(players, 2, (size_t)game->edition->max_players, "players");
    Names names = {0};
    JSON_EACH (json, players) {
        if (json_is_object(json))
            JSON_OBJECT(json, "name", "cash", "position", "jailed", "jailRolls", "jailCards", "properties",
                        "strategy", "reserve", "worth", "bankrupt");
        const char *name = json_name(name_of(json), MAX_NAME_BYTES);
        Player *player = game_add_player(game, name, read_strategy(json));
        const size_t namesake = names_add(&names, json_arena(json), name, (size_t)player->seat);
        if (namesake != NO_NAME)
            json_fail(name_of(json), "players[%zu] has this name already", namesake);
        read_whereabouts(game, player, json);
        read_holdings(game, player->seat, json);
        read_money(game, player, json, most_cash);
    }
    if (!game->playing)
        json_fail(players, "every player is bankrupt; at least one must be left");
}
