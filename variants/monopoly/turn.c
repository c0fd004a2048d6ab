#include "variants/monopoly/turn.h"

#include "variants/monopoly/auction.h"
#include "variants/monopoly/bank.h"
#include "variants/monopoly/debt.h"
#include "variants/monopoly/landing.h"

void turn_begin(Game *game, int player) {
    game->turn = (Turn){.player = player, .round = game->turn.round, .may_roll = true};
    game->waiting = WAIT_ROLL;
}

void turn_end_game(Game *game) {
    game->estate = 0;
    game->payments = (Payments){0};
    game->waiting = WAIT_OVER;
    EMIT(game, EVENT_GAME_OVER);
}

void turn_end(Game *game) {
    const int player = game->turn.player, next = game_next_player(game);
    if (set_has(game->playing, player))
        EMIT(game, EVENT_TURN_ENDED, .player = player);
    const bool wraps = next <= player;
    if (wraps && game->turn.round >= game->rules.max_rounds) {
        turn_end_game(game);
        return;
    }
    game->turn.round += wraps;
    turn_begin(game, next);
}

static void auction_from_estate(Game *game) {
    const int space = set_first(game->estate);
    game->estate &= ~set_of(space);
    auction_open_for_deed(game, space);
}

static void charge_next_payment(Game *game) {
    Payments *payments = &game->payments;
    const int drawer = game->turn.player, other = set_next(payments->players, drawer);
    payments->players &= ~set_of(other);
    debt_charge(game, payments->collecting ? (Debt){DEBT_CARD, other, drawer, payments->amount}
                                           : (Debt){DEBT_CARD, drawer, other, payments->amount});
}

void turn_proceed(Game *game) {
    while (game->waiting == WAIT_NOTHING) {
        if (game->estate)
            auction_from_estate(game);
        else if (game->payments.players)
            charge_next_payment(game);
        else if (!set_has(game->playing, game->turn.player))
            turn_end(game);
        else
            game->waiting = game->turn.may_roll ? WAIT_ROLL : WAIT_END;
    }
}

static void leave_jail(Game *game) {
    Player *player = &game->players[game->turn.player];
    player->jailed = false;
    player->jail_rolls = 0;
    EMIT(game, EVENT_LEFT_JAIL, .player = game->turn.player);
}

void turn_leave_jail_after_last_roll(Game *game) {
    leave_jail(game);
    if (game->rules.move_after_jail_fee)
        landing_move_by_throw(game);
}

static void roll_in_jail(Game *game, bool is_double) {
    Player *player = &game->players[game->turn.player];
    game->turn.may_roll = is_double && game->rules.roll_again_after_jail_doubles;
    game->turn.doubles = game->turn.may_roll;
    if (is_double) {
        leave_jail(game);
        landing_move_by_throw(game);
    } else if (player->jail_rolls + 1 < game->rules.jail_rolls) {
        player->jail_rolls++;
        EMIT(game, EVENT_STAYED_IN_JAIL, .player = game->turn.player);
    } else {
        debt_charge(game, (Debt){DEBT_JAIL_FEE, game->turn.player, BANK, game->rules.jail_fee});
    }
}

static void note_throw(Game *game, EventType type, Dice dice) {
    game->waiting = WAIT_NOTHING;
    game->interest_paid = 0;
    EMIT(game, type, .player = game->turn.player, .dice = dice);
}

void turn_roll(Game *game, Dice dice) {
    Turn *turn = &game->turn;
    const bool is_double = dice_are_double(dice);
    note_throw(game, EVENT_ROLLED, dice);
    turn->last_throw = dice_total(dice);
    if (game->players[turn->player].jailed) {
        roll_in_jail(game, is_double);
    } else if (turn->doubles + is_double == DOUBLES_TO_JAIL && game->rules.third_double_jails) {
        EMIT(game, EVENT_THIRD_DOUBLE, .player = turn->player);
        landing_send_to_jail(game);
    } else {
        turn->doubles += is_double;
        turn->may_roll = is_double;
        landing_move_by_throw(game);
    }
}

void turn_throw_for_rent(Game *game, Dice dice) {
    note_throw(game, EVENT_THREW, dice);
    const Money rent = game->turn.throw_multiplier * dice_total(dice);
    debt_charge(game, (Debt){DEBT_RENT, game->turn.player, game->owners[game_position(game)], rent});
}

void turn_pay_jail_fee(Game *game) {
    bank_transfer(game, game->turn.player, BANK, game->rules.jail_fee);
    EMIT(game, EVENT_JAIL_FEE, .player = game->turn.player, .other = BANK, .amount = game->rules.jail_fee);
    leave_jail(game);
}

void turn_use_jail_card(Game *game) {
    bank_return_jail_card(game, game->turn.player);
    EMIT(game, EVENT_JAIL_CARD_USED, .player = game->turn.player);
    leave_jail(game);
}
