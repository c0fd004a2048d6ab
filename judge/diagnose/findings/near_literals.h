/* How a wrong value is near the right one. A remark without a statement says that it is not. */
#pragma once

#include "judge/calls/likeness.h"
#include "judge/diagnose/findings/remark.h"

/* Its detail is optional, and says what the value is: "a string for a number". */
Remark remark_of_near_literal(const Literal *expected, const Literal *actual, Likeness likeness, Arena *arena);
Remark remark_of_near_text(Text expected, Text actual, Arena *arena);
