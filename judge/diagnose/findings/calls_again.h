/* What only more calls can show: an answer that varies, state that is kept, and an argument that is changed. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* Returns the number of runs. */
size_t notice_by_calling_again(const Evidence *evidence, Remarks *remarks);
