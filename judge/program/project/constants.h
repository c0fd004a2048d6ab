/* The constants of a Kattis package, as its programs, settings and statements refer to them. */
#pragma once

#include "judge/language/interface/request.h"

/* Puts each constant's value for `{{name}}` and `{{name.value}}`. Any other name stays as it is written. */
Text constants_fill(const Constants *constants, Text text, Arena *arena);
/* The same for LaTeX's `\constant{name}`. */
Text constants_fill_latex(const Constants *constants, Text text, Arena *arena);
