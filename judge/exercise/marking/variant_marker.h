/* The Marker of a variant, whose own reader of answers tells right values in other words (PE) from wrong ones. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/variant/case.h"

/* Checkers overrule the variant's rules. */
Marker variant_marker(Checkers checkers);

/* What a program with these mistakes would print. Absent if the input is invalid. */
Text variant_output(const Variant *variant, Text json, OutputForm form, MistakeSet mistakes, Arena *arena);
/* The reference rules supply `golden` and `events` where those are absent. */
Question variant_question(const Exercise *exercise, Text source, Text golden, Text events, Arena *arena);
