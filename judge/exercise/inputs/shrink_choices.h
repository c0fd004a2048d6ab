/* One shrinker for all variants. It edits the generator's choices and never the JSON, so every case it tries is
 * valid. */
#pragma once

#include "judge/exercise/inputs/input.h"
#include "judge/variant/case.h"

/* The smallest failing case found from `start`, which fails, in at most `budget` tests. No case is tested twice,
 * and each one that fails is smaller than the last. The text is in `arena`. */
Text shrink_choices(const Variant *variant, const ChoiceList *start, InputFilter *still_fails, size_t budget,
                    Arena *arena);
