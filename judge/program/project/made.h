/* What a user's build has made, when no command says what to run. */
#pragma once

#include "judge/language/interface/project.h"

/* Before the build. Dates the programs and objects that were handed in to 1970, so that `make` builds them again.
 */
void made_age_old_builds(const Project *project);
/* After it: the programs that are new, or were built again. */
EntryCandidates made_programs(const Project *project);
