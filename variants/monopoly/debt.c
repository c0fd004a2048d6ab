#include "variants/monopoly/debt.h"

#include "variants/monopoly/bank.h"
#include "variants/monopoly/building.h"
#include "variants/monopoly/turn.h"

static const EventType payment_events[] = {
    [DEBT_RENT] = EVENT_RENT,         [DEBT_TAX] = EVENT_TAX,           [DEBT_CARD] = EVENT_PAID,
    [DEBT_JAIL_FEE] = EVENT_JAIL_FEE, [DEBT_INTEREST] = EVENT_INTEREST,
};

static inline void pay(Game *game, Debt debt) {
    bank_transfer(game, debt.debtor, debt.creditor, debt.amount);
    EMIT(game, payment_events[debt.kind], .player = debt.debtor, .other = debt.creditor, .amount = debt.amount,
         .space = game->players[debt.debtor].position);
    if (debt.kind == DEBT_JAIL_FEE)
        turn_leave_jail_after_last_roll(game);
}

/* False when there is nothing left to sell or mortgage. */
static bool raise_once(Game *game, int player) {
    const SpaceSet mortgageable = bank_mortgageable(game, player);
    const SpaceSet built = game->players[player].deeds & game->built;
    if (game->players[player].jail_card_count)
        bank_buy_jail_card(game, player);
    else if (mortgageable)
        bank_mortgage(game, bank_cheapest(game, mortgageable));
    else if (built)
        building_sell(game, building_tallest(game, built));
    else
        return false;
    return true;
}

/* Takes a player out of the game, and returns their deeds. */
static SpaceSet retire(Game *game, int player, int creditor) {
    while (raise_once(game, player))
        continue;
    Player *bankrupt = &game->players[player];
    const SpaceSet deeds = bankrupt->deeds;
    const Money cash = bankrupt->cash;
    bank_transfer(game, player, creditor, cash);
    bankrupt->deeds = bankrupt->full_groups = 0;
    bankrupt->position = bankrupt->jail_rolls = 0;
    bankrupt->jailed = false;
    game->playing &= ~set_of(player);
    if (player == game->turn.player)
        game->payments = (Payments){0};
    EMIT(game, EVENT_BANKRUPT, .player = player, .other = creditor, .amount = cash);
    return deeds;
}

static void return_to_bank(Game *game, SpaceSet deeds) {
    EACH_BIT (space, deeds)
        game->owners[space] = BANK;
    game->mortgaged &= ~deeds;
    game->interest_paid &= ~deeds;
    game->estate |= deeds;
}

static void hand_over(Game *game, SpaceSet deeds, int creditor) {
    EACH_BIT (space, deeds) {
        bank_assign_deed(game, creditor, space);
        EMIT(game, EVENT_TOOK_OVER, .player = creditor, .space = space);
    }
}

static void charge_interest(Game *game, SpaceSet deeds, int creditor) {
    Money interest = 0;
    EACH_BIT (space, deeds)
        interest += bank_interest(game, space);
    game->interest_paid |= deeds;
    if (interest)
        debt_charge(game, (Debt){DEBT_INTEREST, creditor, BANK, interest});
}

static void go_bankrupt(Game *game, int player, int creditor) {
    const SpaceSet deeds = retire(game, player, creditor);
    if (creditor == BANK)
        return_to_bank(game, deeds);
    else
        hand_over(game, deeds, creditor);
    if (game_is_decided(game))
        turn_end_game(game);
    else if (creditor != BANK && game->rules.interest_on_transfer)
        charge_interest(game, deeds, creditor);
}

void debt_charge(Game *game, Debt debt) {
    if (game->players[debt.debtor].cash >= debt.amount) {
        pay(game, debt);
        return;
    }
    EMIT(game, EVENT_DEBT, .player = debt.debtor, .other = debt.creditor, .amount = debt.amount);
    if (bank_raisable(game, debt.debtor) < debt.amount) {
        go_bankrupt(game, debt.debtor, debt.creditor);
        return;
    }
    game->debt = debt;
    game->waiting = WAIT_DEBT;
}

static bool is_covered(const Game *game) {
    return game->players[game->debt.debtor].cash >= game->debt.amount;
}

void debt_pay_if_able(Game *game) {
    if (game->waiting != WAIT_DEBT || !is_covered(game))
        return;
    game->waiting = WAIT_NOTHING;
    pay(game, game->debt);
}

void debt_raise_cash(Game *game) {
    while (!is_covered(game) && raise_once(game, game->debt.debtor))
        continue;
    debt_pay_if_able(game);
}
