/* A case: a starting state, which may be a saved game, and the commands to play from it. */
#pragma once

#include "variants/monopoly/command.h"

typedef struct {
    Command command;
    size_t index; /* in `input` */
    const char *text;
} ScriptLine;

struct Input {
    Game game; /* not started yet, unless it was saved in play */
    LIST_OF(ScriptLine) script;
};

/* In the document's arena. Errors are recorded in the document. */
const Input *game_input_parse(Json root, const Edition *edition);

/* Its parts. `most_cash` is higher for a save than for what a person writes. */
void game_read_players(Game *game, Json players, Money most_cash);
/* Where in a turn a saved game stopped, and whether a game could have got there. */
void game_read_progress(Game *game, Json root);
