/* What only several runs can show. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* One output for every input, the input printed back, and one answer for another. */
void notice_across_runs(const Evidence *evidence, Remarks *remarks);
/* An answer that changes, and a program that would have ended with more input. Returns the number of runs. */
size_t notice_by_running_again(const Evidence *evidence, Remarks *remarks);
