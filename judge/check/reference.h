/* Checking a variant's own rules against its goldens. The outcome is a Result, so the usual reports can show it. */
#pragma once

#include "judge/exercise/cases/golden.h"
#include "judge/result/scoring.h"

/* Scored. A golden with no fixture is a failed case too, and so is a suite with nothing in it. */
Result reference_check(Arena *arena, const Suite *suite, bool exact);

/* What would make the goldens agree with the rules. */
GoldenChanges reference_changes(Arena *arena, const Suite *suite, bool exact);

/* Adds a failed case for each of the suite's orphans. */
void reference_add_orphans(Result *result, Arena *arena, const Suite *suite);
