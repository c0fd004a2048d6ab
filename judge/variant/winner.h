/* What an answer says about who won, in a line that its exercise does not ask for. */
#pragma once

#include "judge/support/grammar.h"
#include "judge/support/names.h"
#include "judge/variant/facts.h"

/* The players, and who has won if the answer's own values are right. */
typedef struct {
    const Names *names; /* for players that have names */
    Pattern *numbered;  /* or else: it starts with \G, and its group "player" counts from 1 */
    const bool *wins;
    size_t count;
} Contest;

/* Casts doubt on the facts if one of these folded lines names another winner, or denies the right one. */
void winner_check(const Contest *contest, const Text *lines, size_t count, Facts *facts);
