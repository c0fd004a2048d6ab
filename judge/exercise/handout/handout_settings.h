/* The exercise.yaml of a handout, with the files that it names. */
#pragma once

#include "judge/exercise/handout/handout_draft.h"

/* Call it last, since it leaves out what concerns no case or file of the draft. */
void handout_add_settings(Draft *draft);
