/* What the failed calls of the cases show. */
#pragma once

#include "judge/diagnose/findings/remark.h"

void notice_calls(const Evidence *evidence, Remarks *remarks);
