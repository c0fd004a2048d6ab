/* Says in plain words what a program's failures have in common. It needs no solution and no generator. */
#pragma once

#include "judge/grade/graded_submission.h"

/* Adds to the result's diagnosis. Returns how many more times it ran the program, which is at most ten. */
size_t findings_add(const GradedSubmission *graded);

/* A sentence that holds for everyone with this finding, whereas a message quotes one program. For an id that a
 * later release wrote, the id. */
const char *finding_title(const char *id);
