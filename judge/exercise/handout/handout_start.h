/* What a student starts from: the statement, with how to check their work, and the starter code. */
#pragma once

#include "judge/exercise/handout/handout_draft.h"

/* `appendix` is optional. */
void handout_add_statement(Draft *draft, const char *appendix);
/* Last of all, to the top of the handout. `problems` are the drafts of an assignment's. */
void handout_add_start(Draft *top, Draft *problems, size_t count);
