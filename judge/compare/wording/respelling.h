/* Whether two words are one word, written differently. */
#pragma once

#include "judge/compare/tokens.h"

/* "Fees" for "Fee", "Temp" for "Temperature", "meidan" for "median", and either half of "Check sum" for "Checksum".
 */
bool word_respells(const Token *word, const Token *golden);
