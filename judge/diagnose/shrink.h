/* One shrinker for all variants. It edits the generator's choices and never the JSON, so every case it tries is
 * valid. */
#pragma once

#include "judge/variant/case.h"

/* Defined by the caller: whatever it needs to tell whether a case still fails. */
typedef struct Failure Failure;
typedef bool FailureTest(Failure *failure, Text json);

/* The smallest failing case found from `start`, which fails, in at most `budget` tests. No case is tested twice,
 * and each one that fails is smaller than the last. The text is in `arena`. */
Text shrink(const Variant *variant, const ChoiceList *start, FailureTest *still_fails, Failure *failure,
            size_t budget, Arena *arena);
