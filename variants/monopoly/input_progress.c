/* Reading where a saved game stopped. The engine trusts its state, so all that it relies on is checked here. */
#include "judge/support/limits.h"
#include "variants/monopoly/auction.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/building.h"
#include "variants/monopoly/command_text.h"
#include "variants/monopoly/input.h"
#include "variants/monopoly/save.h"

typedef struct {
    Game *game;
    Names players;
} Loader;

static int read_anyone(const Loader *loader, Json name) {
    return read_declared(name, &loader->players, "player");
}

static int read_active(const Loader *loader, Json name) {
    const int player = read_anyone(loader, name);
    if (!set_has(loader->game->playing, player))
        json_fail(name, "%s is bankrupt", loader->game->players[player].name);
    return player;
}

static int read_active_or_nobody(const Loader *loader, Json name) {
    return json_given(name) ? read_active(loader, name) : NOBODY;
}

static PlayerSet read_actives(const Loader *loader, Json names) {
    PlayerSet players = 0;
    json_array(names, 1, MAX_SEATS, "players");
    JSON_EACH (name, names)
        players |= set_of(read_active(loader, name));
    return players;
}

static int read_space(const Game *game, Json name) {
    return read_declared(name, &game->edition->space_names, "property");
}

static void require(bool holds, Json at, const char *otherwise) {
    if (!holds)
        json_fail(at, "impossible state: %s", otherwise);
}

/* Some waits have a key of their own, which is an error at any other time. */
static bool applies(bool condition, Json part, const char *when) {
    if (!condition && json_given(part))
        json_fail(part, "this belongs only to a game that waits for %s", when);
    return condition;
}

static void read_turn(const Loader *loader, Json json, Json awaited) {
    Game *game = loader->game;
    Turn *turn = &game->turn;
    if (json_given(json))
        JSON_OBJECT(json, "player", "mayRoll", "doubles", "lastThrow", "throwMultiplier");
    turn->player = read_anyone(loader, json_given(json) ? json_member(json, "player") : awaited);
    turn->may_roll = json_bool_or(json_member(json, "mayRoll"), game->waiting == WAIT_ROLL);
    turn->doubles = (int)json_int_or(json_member(json, "doubles"), 0, DOUBLES_TO_JAIL - 1, 0);
    turn->last_throw = (int)json_int_or(json_member(json, "lastThrow"), 0, 2 * DIE_FACES, 0);
    const Json multiplier = json_member(json, "throwMultiplier");
    if (applies(game->waiting == WAIT_THROW, multiplier, "a throw"))
        turn->throw_multiplier = json_int(multiplier, 1, MAX_AMOUNT);
    if (game->waiting == WAIT_ROLL || game->waiting == WAIT_END)
        require(turn->may_roll == (game->waiting == WAIT_ROLL), json,
                "mayRoll contradicts what the game waits for");
}

static void check_building_auction(const Game *game, Json json) {
    const Auction *auction = &game->auction;
    const Money cash = game->players[auction->builder].cash;
    require(building_check(game, auction->builder, auction->space, cash) == ALLOWED, json,
            "the builder could not build on that property");
    require(auction->leader != NOBODY, json, "an auction for a building always has a leader");
    require(set_has(game->playing, game->turn.player), json, "nobody builds in a bankrupt player's turn");
    EACH_BIT (bidder, auction->bidders)
        require(auction_site(game, bidder) != NOWHERE, json, "a bidder has nowhere to put the building");
    if (json_ok(json))
        require(auction->bid >= auction_list_price(game, auction->leader), json, "the bid is below the price");
}

static void read_auction(const Loader *loader, Json json) {
    Game *game = loader->game;
    Auction *auction = &game->auction;
    JSON_OBJECT(json, "property", "builder", "leader", "bid", "bidders");
    auction->space = read_space(game, json_member(json, "property"));
    auction->builder = read_active_or_nobody(loader, json_member(json, "builder"));
    auction->leader = read_active_or_nobody(loader, json_member(json, "leader"));
    auction->bid = json_int(json_member(json, "bid"), 0, MAX_AMOUNT);
    auction->bidders = read_actives(loader, json_member(json, "bidders"));
    require((auction->leader == NOBODY) == (auction->bid == 0), json, "a bid and a leader go together");
    if (auction->leader != NOBODY) {
        require(set_has(auction->bidders, auction->leader), json, "the leader is not among the bidders");
        require(auction->bid <= game->players[auction->leader].cash, json, "the leader cannot pay the bid");
    }
    require(game_awaited(game), json, "all but the leader have passed, so the auction is over");
    if (auction->builder != NOBODY)
        check_building_auction(game, json);
    else
        require(set_has(bank_deeds(game), auction->space), json, "the bank does not hold that property");
}

static void read_estate(Game *game, Json names) {
    json_array(names, 0, MAX_SPACES, "properties");
    JSON_EACH (name, names) {
        const int space = read_space(game, name);
        require(set_has(bank_deeds(game), space) && space != game->auction.space, name,
                "the bank does not have that property left to auction");
        game->estate |= set_of(space);
    }
}

static void read_debt(const Loader *loader, Json json, Json debtor) {
    Game *game = loader->game;
    Debt *debt = &game->debt;
    JSON_OBJECT(json, "for", "creditor", "amount");
    debt->kind = (DebtKind)json_choice(json_member(json, "for"), "debt", debt_names, COUNT_OF(debt_names));
    debt->debtor = read_active(loader, debtor);
    debt->creditor = read_active_or_nobody(loader, json_member(json, "creditor"));
    debt->amount = json_int(json_member(json, "amount"), 1, MAX_CASH);
    require(debt->creditor != debt->debtor, json, "nobody owes money to themselves");
    require(debt->kind == DEBT_CARD || (debt->kind == DEBT_RENT) == (debt->creditor != BANK), json,
            "rent is owed to a player, and tax, fees and interest to the bank");
    require(debt->amount > game->players[debt->debtor].cash, json, "the debtor has the cash, and would have paid");
    require(debt->amount <= bank_raisable(game, debt->debtor), json,
            "the debtor could not raise that much, and would be bankrupt");
    if (debt->kind == DEBT_JAIL_FEE)
        require(debt->debtor == game->turn.player && game->players[debt->debtor].jailed &&
                    game->turn.last_throw > 2 && !game->turn.may_roll,
                json, "the jail fee is owed only by a jailed player who has just failed a roll");
}

static void read_payments(const Loader *loader, Json json) {
    Game *game = loader->game;
    JSON_OBJECT(json, "amount", "collecting", "players");
    game->payments.amount = json_int(json_member(json, "amount"), 0, MAX_AMOUNT);
    game->payments.collecting = json_bool_or(json_member(json, "collecting"), false);
    game->payments.players = read_actives(loader, json_member(json, "players"));
    const Debt *debt = &game->debt;
    const int drawer = game->turn.player;
    const PlayerSet parties = set_of(debt->debtor) | (debt->creditor == BANK ? 0 : set_of(debt->creditor));
    require((debt->kind == DEBT_CARD || debt->kind == DEBT_INTEREST) && set_has(parties, drawer), json,
            "the debt does not follow from the card of the player whose turn it is");
    require(!(game->payments.players & parties), json, "the players still to come include a party to the debt");
}

static void check_space_suits_wait(const Game *game, Json json) {
    const int position = game_position(game), owner = game->owners[position];
    if (game->waiting == WAIT_BUY)
        require(set_has(bank_deeds(game), position), json, "the player is not on a property that is for sale");
    if (game->waiting == WAIT_TAX)
        require(game_space(game, position)->tax_percent, json, "the player is not on a tax with a choice");
    if (game->waiting == WAIT_THROW)
        require(owner != BANK && owner != game->turn.player, json, "the player is not on another's property");
}

static void read_pending(const Loader *loader, Json root, Json awaited) {
    Game *game = loader->game;
    const Json auction = json_member(root, "auction"), estate = json_member(root, "estate");
    const Json debt = json_member(root, "debt"), payments = json_member(root, "payments");
    if (applies(game->waiting == WAIT_AUCTION, auction, "an auction"))
        read_auction(loader, auction);
    if (applies(game->waiting == WAIT_AUCTION && game->auction.builder == NOBODY, estate,
                "the auction of a deed") &&
        json_given(estate))
        read_estate(game, estate);
    if (applies(game->waiting == WAIT_DEBT, debt, "a debt"))
        read_debt(loader, debt, awaited);
    if (applies(game->waiting == WAIT_DEBT, payments, "a debt") && json_given(payments))
        read_payments(loader, payments);
}

static Waiting read_waiting(const Game *game, Json json) {
    if (!json_given(json))
        return WAIT_NOTHING;
    JSON_OBJECT(json, "for", "player");
    const Waiting waiting = (Waiting)json_choice(json_member(json, "for"), "wait", wait_names, WAIT_NOTHING);
    if (waiting == WAIT_OVER)
        require(game_is_decided(game) || game->turn.round >= game->rules.max_rounds, json,
                "neither the bankruptcies nor the round have ended this game");
    else
        require(!game_is_decided(game), json, "the bankruptcies have ended this game");
    return waiting;
}

void game_read_progress(Game *game, Json root) {
    const Loader loader = {game, game_player_names(game, json_arena(root))};
    const Json waiting = json_member(root, "waiting"), awaited = json_member(waiting, "player");
    game->turn.round = (int)json_int_or(json_member(root, "round"), 1, MAX_ROUNDS, 1);
    game->waiting = read_waiting(game, waiting);
    const bool in_play = game->waiting != WAIT_NOTHING && game->waiting != WAIT_OVER;
    if (applies(in_play, json_member(root, "turn"), "a player"))
        read_turn(&loader, json_member(root, "turn"), awaited);
    read_pending(&loader, root, awaited);
    if (!in_play)
        return;
    check_space_suits_wait(game, waiting);
    require(set_has(game_awaited(game), read_active(&loader, awaited)), awaited,
            "the game would not be waiting for this player");
}
