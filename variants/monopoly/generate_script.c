/* The commands of a generated case, played as they are made.
 *
 * Each is recorded as its difference from the obvious move of the moment, not as a name and a verb. So when the
 * shrinker deletes one, those after it still make sense. */
#include "variants/monopoly/auction.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/board.h"
#include "variants/monopoly/command_text.h"
#include "variants/monopoly/generate.h"

enum { MOST_COMMANDS = 40 };

static Command obvious_command(const Game *game) {
    static const Verb verbs[WAIT_OVER] = {
        [WAIT_ROLL] = DO_ROLL,  [WAIT_BUY] = DO_BUY,         [WAIT_AUCTION] = DO_PASS, [WAIT_TAX] = DO_PAY_FLAT_TAX,
        [WAIT_THROW] = DO_ROLL, [WAIT_DEBT] = DO_RAISE_CASH, [WAIT_END] = DO_ROLL,
    };
    Command command = {.verb = verbs[game->waiting], .player = game_first_asked(game, game_awaited(game))};
    if (game->waiting == WAIT_END)
        command.player = game_next_player(game);
    if (command.verb == DO_BUY && game_check(game, &command) != ALLOWED)
        command.verb = DO_DECLINE;
    return command;
}

static Verb one_of(const Generator *generator, Verb first, Verb second) {
    return random_percent(generator->random, 50) ? first : second;
}

static Verb suggest_between_rolls(const Generator *generator, const Command *obvious) {
    const bool builds = generator->aim == AIM_BUILDING || generator->aim == AIM_SHORTAGE;
    if (random_percent(generator->random, builds ? 50 : 8))
        return random_percent(generator->random, 80) ? DO_BUILD : DO_SELL;
    if (generate_often(generator, AIM_MORTGAGES, 45, 8))
        return one_of(generator, DO_UNMORTGAGE, one_of(generator, DO_MORTGAGE, DO_BUILD));
    if (generator->game.players[obvious->player].jailed && random_percent(generator->random, 25))
        return one_of(generator, DO_PAY_JAIL_FEE, DO_USE_JAIL_CARD);
    return generator->game.waiting == WAIT_END && random_percent(generator->random, 10) ? DO_END_TURN : DO_ROLL;
}

static Verb suggest_verb(const Generator *generator, const Command *obvious) {
    if (random_percent(generator->random, 6))
        return (Verb)random_below(generator->random, VERB_COUNT);
    switch (generator->game.waiting) {
    case WAIT_BUY:
        return random_percent(generator->random, 75) ? DO_BUY : DO_DECLINE;
    case WAIT_AUCTION:
        return one_of(generator, DO_BID, DO_PASS);
    case WAIT_TAX:
        return one_of(generator, DO_PAY_FLAT_TAX, DO_PAY_PERCENT_TAX);
    case WAIT_DEBT:
        return one_of(generator, DO_RAISE_CASH, one_of(generator, DO_MORTGAGE, DO_SELL));
    case WAIT_THROW:
        return DO_ROLL;
    default:
        return suggest_between_rolls(generator, obvious);
    }
}

/* How much there is to get wrong on a space. */
static int interest_of(const Generator *generator, int player, int position) {
    const Game *game = &generator->game;
    const SpaceKind kind = game_space(game, position)->kind;
    const int owner = game->owners[position];
    if (kind == SPACE_GO || kind == SPACE_GO_TO_JAIL)
        return 12;
    if (kind == SPACE_CARD)
        return generator->aim == AIM_CARDS ? 20 : 3;
    if (owner == BANK || owner == player)
        return kind == SPACE_TAX ? 5 : 1;
    return generator->aim == AIM_RENT || generator->aim == AIM_DEBT || set_has(game->mortgaged, position) ? 25 : 6;
}

static int double_weight(const Generator *generator, int player) {
    const Game *game = &generator->game;
    if (game->waiting == WAIT_ROLL && game->turn.doubles)
        return game->turn.doubles == 1 ? 6 : 20;
    return game->players[player].jailed || generator->aim == AIM_JAIL ? 5 : 1;
}

/* A weighted draw from the 36 throws. */
static Dice suggest_dice(const Generator *generator, int player) {
    const Game *game = &generator->game;
    Dice suggested = {1, 1};
    int total = 0;
    for (int both = 0; both < DIE_FACES * DIE_FACES; both++) {
        const Dice dice = {both / DIE_FACES + 1, both % DIE_FACES + 1};
        const int position = board_move(game->edition, game->players[player].position, dice_total(dice)).position;
        const int weight = interest_of(generator, player, position) *
                           (dice_are_double(dice) ? double_weight(generator, player) : 1);
        total += weight;
        if (random_between(generator->random, 1, total) <= weight)
            suggested = dice;
    }
    return suggested;
}

/* At the lowest bid and at the bidder's cash, on both sides of each, or an ordinary raise. */
static Money choose_bid(const Generator *generator, int bidder) {
    const Game *game = &generator->game;
    const bool bidding = game->waiting == WAIT_AUCTION && set_has(game->auction.bidders, bidder);
    const Money lowest = bidding ? auction_lowest_bid(game, bidder) : 1, cash = game->players[bidder].cash;
    const Money bids[] = {lowest, lowest + game->rules.jail_fee, lowest - 1, cash, cash + 1};
    const int last = random_percent(generator->random, 65) ? 1 : (int)COUNT_OF(bids) - 1;
    return bids[choose(generator->choices, 0, COUNT_OF(bids) - 1, random_between(generator->random, 0, last))];
}

/* Where the verb is allowed, or only just not. */
static SpaceSet likely_spaces(const Game *game, Verb verb) {
    SpaceSet owned = 0, full_groups = 0;
    EACH_BIT (player, game->waiting == WAIT_DEBT ? game_awaited(game) : game->playing) {
        owned |= game->players[player].deeds;
        full_groups |= game->players[player].full_groups;
    }
    if (verb == DO_BUILD)
        return full_groups & ~game->mortgaged & ~game->hotels;
    if (verb == DO_SELL)
        return owned & game->built;
    return owned & (verb == DO_UNMORTGAGE ? game->mortgaged : ~game->mortgaged);
}

static int choose_space(Generator *generator, Verb verb) {
    const Game *game = &generator->game;
    /* Programs that allow building on a mortgaged street itself would each print it in their own way. */
    const SpaceSet spaces = game->edition->properties & (verb == DO_BUILD ? ~game->mortgaged : ~UINT64_C(0));
    const SpaceSet likely = random_percent(generator->random, 92) ? likely_spaces(game, verb) : 0;
    return generate_member(generator, spaces ? spaces : game->edition->properties, likely);
}

static Command choose_command(Generator *generator) {
    const Game *game = &generator->game;
    Command command = obvious_command(game);
    const Verb verb = suggest_verb(generator, &command);
    const int other_verb = choose(generator->choices, 0, VERB_COUNT, verb == command.verb ? 0 : (int)verb + 1);
    command.verb = other_verb ? (Verb)(other_verb - 1) : command.verb;
    if (command.verb == DO_END_TURN)
        command.player = game->turn.player;
    if (verb_names_space(command.verb)) {
        command.space = choose_space(generator, command.verb);
        command.player = game->owners[command.space] == BANK ? command.player : game->owners[command.space];
    }
    const bool out_of_turn = random_percent(generator->random, game->waiting == WAIT_AUCTION ? 25 : 4);
    const int seats = game->player_count, shift = out_of_turn ? random_between(generator->random, 1, seats - 1) : 0;
    command.player = (command.player + choose(generator->choices, 0, seats - 1, shift)) % seats;
    if (command.verb == DO_BID)
        command.bid = choose_bid(generator, command.player);
    if (command.verb == DO_ROLL) {
        const Dice dice = suggest_dice(generator, command.player);
        command.dice.first = choose(generator->choices, 1, DIE_FACES, dice.first);
        command.dice.second = choose(generator->choices, 1, DIE_FACES, dice.second);
    }
    return command;
}

void generate_script(Generator *generator, Buffer *out) {
    Game *game = &generator->game;
    const int wanted = random_between(generator->random, 8, 30);
    json_open_array(out, "input");
    for (int count = 0; game->waiting != WAIT_OVER; count++) {
        if (!choose_more(generator->choices, count, 0, MOST_COMMANDS, wanted))
            break;
        Command command = choose_command(generator);
        command_put_json(game, &command, out);
        if (game_check(game, &command) == ALLOWED)
            game_apply(game, &command);
    }
    json_close_array(out);
}
