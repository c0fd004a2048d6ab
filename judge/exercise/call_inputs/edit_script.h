/* Changes to a script that keep its types, and whatever it has in common with the visible cases. */
#pragma once

#include "judge/exercise/call_inputs/habits.h"
#include "judge/exercise/inputs/input.h"

/* As InputSpace.offer_edits. */
void script_offer_edits(const Habits *habits, Text input, EditAim aim, InputFilter *filter);
