/* How one failed run's output differs from its golden. */
#pragma once

#include "judge/diagnose/findings/remark.h"

void notice_differences(const Evidence *evidence, const Observation *run, Remarks *remarks);
