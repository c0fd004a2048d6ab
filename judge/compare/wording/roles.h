/* Whether each token of an output is a value or wording. */
#pragma once

#include "judge/compare/wording/wording.h"

extern const WordingRule number_role_rules[], word_role_rules[], mark_role_rules[];

/* The rule that decides about each token. */
const WordingRule **roles_of(Arena *arena, const Wording *wording, const Tokens *tokens, Text input);
