/* Lines of earlier releases lack some of what a result holds today. The reader fills that in here, once, so that no
 * other code need know of them. */
#pragma once

#include "judge/result/result.h"

/* For a result that was just read from `line`. */
void older_line_complete(Result *result, Json line, Arena *arena);
