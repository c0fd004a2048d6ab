/* A program that would be right if its input were laid out otherwise. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* Returns the number of runs, which is at most four. */
size_t notice_other_layout(const Evidence *evidence, Remarks *remarks);
