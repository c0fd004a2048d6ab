/* Generated cases: scripts under the plain statement, aimed at the edges of the rules. */
#pragma once

#include "variants/monopoly/command.h"

/* What a case is aimed at. It shapes only the suggestions, so a shrunk case owes nothing to it. */
typedef enum { AIM_RENT, AIM_CARDS, AIM_JAIL, AIM_BUILDING, AIM_SHORTAGE, AIM_MORTGAGES, AIM_DEBT, AIM_COUNT } Aim;

typedef struct {
    Choices *choices;
    Random *random;
    Aim aim;
    Game game;
} Generator;

void game_generate(const Edition *edition, Choices *choices, Buffer *out);

/* Sets up the game and writes the members that describe it. */
void generate_start(Generator *generator, Buffer *out);
/* Plays it and writes the member "input". */
void generate_script(Generator *generator, Buffer *out);

/* A member of a set that is not empty, suggested at random from those that are also in `preferred`, if any are. */
int generate_member(Generator *generator, uint64_t set, uint64_t preferred);
int generate_pick(Random *random, uint64_t set);

/* True `aimed` percent of the time under this aim, and `otherwise` percent under another. */
static inline bool generate_often(const Generator *generator, Aim aim, int aimed, int otherwise) {
    return random_percent(generator->random, generator->aim == aim ? aimed : otherwise);
}
