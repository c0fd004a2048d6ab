/* Splitting one line of a submission's answer into what it states.
 *
 * A line counts only if every word of it is a name, a value or filler. That is what tells "Ann has 1500 in cash"
 * from "Ann pays Bo 50", without a list of everything that a log might say. */
#pragma once

#include "variants/monopoly/edition.h"

typedef enum {
    TOKEN_PLAYER,     /* number */
    TOKEN_CASH,       /* amount */
    TOKEN_WORTH,      /* amount */
    TOKEN_PLACE,      /* state: as the reference spells it */
    TOKEN_DEED,       /* number: the space; state: as the reference spells it, or NULL */
    TOKEN_JAIL_CARDS, /* number */
    TOKEN_BANKRUPT,
    TOKEN_WINNER,
} TokenKind;

typedef struct {
    TokenKind kind;
    int number;
    Text amount;
    const char *state;
} Token;

typedef LIST_OF(Token) TokenList;

/* Replaces `tokens` with those of a folded line. False if it is no part of an answer. */
bool answer_scan(const Edition *edition, const Names *players, Text line, Arena *arena, TokenList *tokens);
