/* What students get of a Kattis package. */
#pragma once

#include "judge/exercise/handout/handout_draft.h"

/* Keeps back what the format has for the judges alone. */
void handout_withhold_package(Draft *draft);
/* The statement, the attachments and the samples, and what it takes to grade those. False if the handout is only to
 * be read, since it has nothing for the package's validator to judge. */
bool handout_add_package(Draft *draft);
