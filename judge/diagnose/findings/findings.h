/* Says in plain words what a program's failures have in common, and where. It needs no solution and no generator.
 */
#pragma once

#include "judge/grade/graded_submission.h"
#include "judge/result/finding_kinds.h"

typedef struct Findings Findings;

/* Looks at the cases. `runs` is how many more times it ran the program, which is at most fourteen. */
Findings *findings_start(const GradedSubmission *graded, size_t *runs);
/* Whether any run has shown this so far. */
bool findings_include(const Findings *findings, FindingKind kind);
/* Finds the lines, puts the findings into the result, and releases them. `smallest` is optional: the program's
 * attempt at the failing input that is shown. */
void findings_finish(Findings *findings, const Attempt *smallest);
