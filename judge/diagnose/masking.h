/* Whether two mistakes may be at work together on an input, where the Oracle knows of one at a time. */
#pragma once

#include "judge/diagnose/probes.h"

/* Whether there is an input nearby whose right answer is one member's answer here, and on which another member
 * gives the program's. It may cost some dozens of the exercise's processes, and no run of the program. */
bool masking_accounts_for(Prober *prober, Probe *probe, MistakeSet set);
