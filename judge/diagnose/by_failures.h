/* Names mistakes where the cases are all that can be asked, as with an instructor's unit tests. */
#pragma once

#include "judge/grade/graded_submission.h"

/* Fills in the counts and the mistakes of the result's diagnosis. */
void by_failures_diagnose(const GradedSubmission *graded);
