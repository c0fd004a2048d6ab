/* The line at which a program uses what it never set. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* For a run whose answer is known to depend on such memory. It may have neither a detail nor a place. If valgrind
 * is asked, `watched_mark` becomes the mark of that run. */
Remark remark_of_unset(const Evidence *evidence, const Observation *run, const Worker *worker, Mark *watched_mark);
/* By the compiler, as it made this checked build. */
bool unset_is_warned_of(const Program *checked, Arena *arena);
