/* Learns a program's wording from its own answers. */
#pragma once

#include "judge/compare/wording/rule.h"
#include "judge/compare/wording/values.h"

extern const WordingRule program_word_rules[];

/* It does not depend on the order of the samples, and keeps no pointer into them. */
const Wording *wording_of_program(Arena *arena, const Wording *goldens, const Sample *answers, size_t count);
