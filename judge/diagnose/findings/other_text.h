/* Prompts, labels and other text that an output has and its golden lacks, or the other way round. */
#pragma once

#include "judge/diagnose/findings/output_pair.h"

/* Each says whether it has added a remark. */
bool notice_wording(const OutputPair *it);
bool notice_misspelling(const OutputPair *it);
bool notice_extra_lines(const OutputPair *it);
