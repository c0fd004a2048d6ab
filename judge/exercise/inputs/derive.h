/* New inputs for an exercise that has no generator, made by changing its examples where programs tend to go wrong:
 * equal values, zero, signs, the ends of ranges, and shorter and longer lists. */
#pragma once

#include "judge/exercise/inputs/shape_read.h"

/* Input number `index` of a seed, which the filter has accepted. It is an example itself if no change was accepted,
 * and absent if none of those was either. Without a filter the changes are milder, and the input is unchecked. */
Text derive_input(const Examples *examples, InputFilter *filter, uint64_t seed, uint64_t index, Arena *arena);
