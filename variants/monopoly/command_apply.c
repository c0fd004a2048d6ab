/* Carrying out a command that has been allowed. */
#include "variants/monopoly/auction.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/building.h"
#include "variants/monopoly/command.h"
#include "variants/monopoly/debt.h"
#include "variants/monopoly/turn.h"

static void roll(Game *game, Command *command) {
    const Dice dice = command->dice.first ? command->dice : dice_throw(&game->random);
    command->dice = dice;
    if (game->waiting == WAIT_THROW)
        turn_throw_for_rent(game, dice);
    else
        turn_roll(game, dice);
}

static void buy(Game *game) {
    const int space = game_position(game);
    const Money price = game_space(game, space)->price;
    game->waiting = WAIT_NOTHING;
    bank_sell_deed(game, game->turn.player, space, price);
    EMIT(game, EVENT_BOUGHT, .player = game->turn.player, .space = space, .amount = price);
}

static void decline(Game *game) {
    EMIT(game, EVENT_DECLINED, .player = game->turn.player, .space = game_position(game));
    auction_open_for_deed(game, game_position(game));
}

static void pay_tax(Game *game, bool flat) {
    const int player = game->turn.player, space = game_position(game);
    const Money tax = flat ? game_space(game, space)->tax : bank_percent_tax(game, player, space);
    game->waiting = WAIT_NOTHING;
    debt_charge(game, (Debt){DEBT_TAX, player, BANK, tax});
}

static void carry_out(Game *game, Command *command) {
    switch (command->verb) {
    case DO_ROLL:
        roll(game, command);
        break;
    case DO_PAY_JAIL_FEE:
        turn_pay_jail_fee(game);
        break;
    case DO_USE_JAIL_CARD:
        turn_use_jail_card(game);
        break;
    case DO_BUY:
        buy(game);
        break;
    case DO_DECLINE:
        decline(game);
        break;
    case DO_BID:
        auction_bid(game, command->player, command->bid);
        break;
    case DO_PASS:
        auction_pass(game, command->player);
        break;
    case DO_PAY_FLAT_TAX:
    case DO_PAY_PERCENT_TAX:
        pay_tax(game, command->verb == DO_PAY_FLAT_TAX);
        break;
    case DO_RAISE_CASH:
        debt_raise_cash(game);
        break;
    case DO_END_TURN:
        turn_end(game);
        break;
    case DO_SELL_JAIL_CARD:
        bank_buy_jail_card(game, command->player);
        debt_pay_if_able(game);
        break;
    case DO_BUILD:
        building_order(game, command->space);
        break;
    case DO_SELL:
        building_sell(game, command->space);
        debt_pay_if_able(game);
        break;
    case DO_MORTGAGE:
        bank_mortgage(game, command->space);
        debt_pay_if_able(game);
        break;
    case DO_UNMORTGAGE:
        bank_unmortgage(game, command->space);
        break;
    case VERB_COUNT:
        break;
    }
}

static bool starts_turn(Verb verb) {
    return verb == DO_ROLL || verb == DO_PAY_JAIL_FEE || verb == DO_USE_JAIL_CARD;
}

void game_apply(Game *game, Command *command) {
    if (game->waiting == WAIT_END && starts_turn(command->verb)) {
        turn_end(game);
        if (game->waiting == WAIT_OVER) {
            *command = (Command){.verb = DO_END_TURN, .player = game->turn.player};
            return;
        }
    }
    carry_out(game, command);
    if (game->waiting == WAIT_NOTHING)
        turn_proceed(game);
}
