/* Which prototype each statement calls. */
#pragma once

#include "judge/calls/header/prototypes.h"
#include "judge/calls/script.h"

/* `bound` is the script as a driver for C takes it: each call and field has the number of its prototype for a name,
 * and an argument for each parameter. The error says which statement does not fit the header, and why. */
bool header_bind(const ExerciseHeader *header, const CallScript *script, Arena *arena, CallScript *bound,
                 Error *error);
