/* Values that are nearly the expected ones: written, rounded or ordered otherwise, or too many or too few. */
#pragma once

#include "judge/diagnose/findings/output_pair.h"

/* Whether it has added a remark. */
bool notice_near_numbers(const OutputPair *it);
void notice_order(const OutputPair *it);
void notice_length(const OutputPair *it);
