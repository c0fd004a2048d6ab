/* A game played move by move, for the generator, which aims each line at the state that it finds. */
#pragma once

#include "variants/bankerless/holdings.h"

typedef struct {
    Outcome state;
    Rules rules;
    Holdings holdings;
    Trace *trace;
    size_t purchases, players_left;
    bool stopped;
} Game;

/* In the run's arena. */
Game *bankerless_start(const Input *input, const Run *run);
void bankerless_play(Game *game, const Move *move);
