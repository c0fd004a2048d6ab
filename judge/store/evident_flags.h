/* Lines from before 1.2.0 do not say which flags were typed, but most of what they did can be seen. */
#pragma once

#include "judge/result/result.h"

/* The flags that would hide and score as this result was hidden and scored. */
const StoredFlags *flags_evident_in(const Result *result, Arena *arena);
