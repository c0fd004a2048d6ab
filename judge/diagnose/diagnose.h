/* Says why a submission fails: the rules that it misread, and the smallest input that shows it. */
#pragma once

#include "judge/grade/graded_submission.h"

extern DiagnosisHook diagnosis_hook;
