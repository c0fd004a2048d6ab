/* Moving the player whose turn it is, and what the spaces and cards then do. */
#pragma once

#include "variants/monopoly/game.h"

/* Moves by the turn's last throw, and resolves the space. */
void landing_move_by_throw(Game *game);
void landing_send_to_jail(Game *game);
