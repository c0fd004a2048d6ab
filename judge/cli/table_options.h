/* What `play` and `simulate` share: the game, who sits at the table, and for how long. */
#pragma once

#include "judge/cli/command.h"

extern const Option players_option, short_option;

typedef enum { USE_PLAY, USE_SIMULATE } TableUse;

/* The variant of the first operand. NULL, with the valid choices in the error, if it has no such use. */
const Variant *table_variant(Arguments *arguments, TableUse use);
