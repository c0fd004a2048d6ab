/* Says why a submission fails: the rules that it misread, and the smallest game that shows it. */
#pragma once

#include "judge/grade/inquiry.h"

/* An InquiryHook. */
void diagnose_submission(const Inquiry *inquiry);
