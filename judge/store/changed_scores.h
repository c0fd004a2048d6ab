/* After a regrade, the instructor needs to know whom to tell. */
#pragma once

#include "judge/store/standing.h"

/* Lists on standard error each of `results` that replaces a grade of `history` with another score. */
void changed_scores_note(const Standings *history, const Result *results, size_t count);
