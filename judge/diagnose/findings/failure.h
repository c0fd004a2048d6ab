/* Why a run or a build did not end well. */
#pragma once

#include "judge/diagnose/findings/remark.h"

void notice_failure(const Evidence *evidence, const Observation *run, Remarks *remarks);
/* From what the compiler said. */
void notice_build_failure(Text messages, Remarks *remarks);
