/* Says in plain words what a program's failures have in common. It needs no solution and no generator. */
#pragma once

#include "judge/grade/graded_submission.h"

/* Adds to the result's diagnosis. Returns how many more times it ran the program, which is at most ten. */
size_t findings_add(const GradedSubmission *graded);
