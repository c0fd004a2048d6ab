/* Why a run or a build did not end well. */
#pragma once

#include "judge/diagnose/findings/remark.h"

void notice_failure(const Evidence *evidence, const Observation *run, Remarks *remarks);
/* From what the compiler said. */
void notice_build_failure(Text messages, Remarks *remarks);
/* Of a leak or an invalid access, in these words. */
Remark remark_of_memory(bool is_leak, const char *words);
/* Of a run whose standard error is a trace, but of an error that no language's signs know. */
SourceLine failure_place(const Evidence *evidence, const Observation *run);
