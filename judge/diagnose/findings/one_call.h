/* What the failed calls of the cases show. */
#pragma once

#include "judge/diagnose/findings/remark.h"

void notice_calls(const Evidence *evidence, Remarks *remarks);
/* Of a run under `call` whose function gave no text, and which therefore has a reply. */
void notice_function(const Evidence *evidence, const Observation *run, Remarks *remarks);
