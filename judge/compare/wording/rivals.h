/* Wording that contradicts the golden's, wherever it stands: "Kelvin" for "Fahrenheit", "unsorted" for "sorted". */
#pragma once

#include "judge/compare/wording/values.h"

extern const WordingRule rival_rules[];

/* A token of `actual` that the golden lacks, and that excludes one which only the golden has, with the rule that
 * says so. NULL if there is none. Prompts say nothing about the answer, and are passed over. */
const Token *rival_word(const Values *expected, const Values *actual, const WordingRule **rule);
