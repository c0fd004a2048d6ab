/* The turn as a state machine. Its state is `waiting`.
 *
 * A command that answers what the game waits for sets WAIT_NOTHING and does its work, which may stop at a new
 * wait. Work that must outlast a wait is data in the game (`estate`, `payments`, `may_roll`), never a call stack,
 * so that a game can be saved between any two commands. turn_proceed takes that work up again. */
#pragma once

#include "variants/monopoly/game.h"

void turn_begin(Game *game, int player);
/* Begins the next player's turn, or ends the game at the round limit. */
void turn_end(Game *game);
void turn_end_game(Game *game);
/* Carries on until the game waits for something. */
void turn_proceed(Game *game);

void turn_roll(Game *game, Dice dice);
void turn_throw_for_rent(Game *game, Dice dice);
void turn_pay_jail_fee(Game *game);
void turn_use_jail_card(Game *game);
/* Once the fee for the last failed roll has been paid. */
void turn_leave_jail_after_last_roll(Game *game);
