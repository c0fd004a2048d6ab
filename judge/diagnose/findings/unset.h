/* The line at which a program uses what it never set. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* For a run whose answer is known to depend on such memory. It may have neither a detail nor a place. */
Remark remark_of_unset(const Evidence *evidence, const Observation *run, const Worker *worker);
