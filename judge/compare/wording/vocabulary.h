/* The English that the reader of wording knows: words that ask, deny or say nothing, and words that say the same
 * or the opposite. */
#pragma once

#include "judge/compare/tokens.h"

/* Whether a label is a request, as in "Enter a number:" or "How many?". */
bool tokens_ask(const Token *first, const Token *last);
/* "not", "isn't", "error": a word that turns a sentence round. */
bool word_denies(const Token *word);
/* "the", "is", "answer": it could stand beside any value. */
bool word_is_empty(const Token *word);
/* An empty word, or one that leaves a value what it was: "total", "dollars", "thanks". */
bool word_is_neutral(const Token *word);
/* "$", "USD", "euros". */
bool token_is_currency(const Token *token);
/* "sorted" for "unsorted", or nothing. */
Text word_without_negation(const Token *word);
/* "Fees" for "Fee", "Temp" for "Temperature", "meidan" for "median", and each half of "Check sum" for "Checksum".
 */
bool word_respells(const Token *word, const Token *golden);

/* A set of meanings, such as that of "min", "least" and "smallest". */
typedef uint64_t Meanings;

Meanings meanings_of(const Token *token);
/* The other meanings of the same topics: "max" and "mean" for "min". */
Meanings meanings_against(Meanings meanings);
