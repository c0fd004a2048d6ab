/* Says how wrong values differ from the expected ones. */
#pragma once

#include "judge/compare/wording/values.h"

/* "Fee: expected 4, got 2". NULL if they agree, and where quoting the lines says it better. */
const char *values_difference(Arena *arena, const Values *expected, const Values *actual);

extern const WordingRule difference_rules[];
Cues difference_cues(const Values *expected, const Values *actual);
