/* Payments that a player cannot refuse: made at once, waited for, or the cause of a bankruptcy. */
#pragma once

#include "variants/monopoly/game.h"

void debt_charge(Game *game, Debt debt);
/* Pays the debt that the game waits for, if there is one and the cash is there now. */
void debt_pay_if_able(Game *game);
/* Sells and mortgages in the fixed order until the debt that the game waits for is paid. */
void debt_raise_cash(Game *game);
