/* Cash, deeds, mortgages and jail cards: what they are worth, and moving them. Callers have checked the rules. */
#pragma once

#include "variants/monopoly/game.h"

static inline void bank_credit(Game *game, int player, Money amount) {
    const Money cash = game->players[player].cash + amount;
    game->players[player].cash = cash < MAX_CASH ? cash : MAX_CASH;
}

/* `payee` may be BANK. */
static inline void bank_transfer(Game *game, int payer, int payee, Money amount) {
    game->players[payer].cash -= amount;
    if (payee != BANK)
        bank_credit(game, payee, amount);
}

/* The properties that no player owns. */
SpaceSet bank_deeds(const Game *game);
/* Gives a player a deed whose old owner, if any, has already let go of it. */
void bank_assign_deed(Game *game, int player, int space);
void bank_sell_deed(Game *game, int player, int space, Money price);

Money bank_worth(const Game *game, int player);
/* The cash that a player would have after selling and mortgaging everything. */
Money bank_raisable(const Game *game, int player);
/* Of an owned property, as if it were not mortgaged. */
Money bank_rent(const Game *game, int space, int dice_total);
Money bank_percent_tax(const Game *game, int player, int space);

Money bank_interest(const Game *game, int space);
Money bank_lifting_cost(const Game *game, int space);
/* Which of the player's deeds are unmortgaged and in a group with no buildings. */
SpaceSet bank_mortgageable(const Game *game, int player);
/* By price, ties in board order. `spaces` is not empty. */
int bank_cheapest(const Game *game, SpaceSet spaces);
void bank_mortgage(Game *game, int space);
void bank_unmortgage(Game *game, int space);

/* Moves a jail card from a deck into a hand, to set a game up. False if the deck has none left. */
bool bank_hand_out_jail_card(Game *game, int player, int deck);
/* Puts the player's oldest jail card under its deck. */
void bank_return_jail_card(Game *game, int player);
void bank_buy_jail_card(Game *game, int player);
