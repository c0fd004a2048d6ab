/* Learns an exercise's wording from its goldens. */
#pragma once

#include "judge/compare/wording/rule.h"
#include "judge/compare/wording/values.h"

extern const WordingRule golden_word_rules[], spelling_rules[], line_break_rules[], spacing_rules[];

/* It does not depend on the order of the samples, and keeps no pointer into them. What `comparison` lets pass is no
 * part of a value. */
const Wording *wording_of_goldens(Arena *arena, const Sample *goldens, size_t count, Comparison comparison);
