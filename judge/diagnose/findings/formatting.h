/* Outputs that have the expected text but for stray bytes, letter case, punctuation and spacing. */
#pragma once

#include "judge/diagnose/findings/output_pair.h"

/* Whether nothing else differs. */
bool notice_formatting(const OutputPair *it);
/* Where more differs. */
void notice_stray_bytes(const OutputPair *it);
