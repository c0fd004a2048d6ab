/* Running a program's build, as often as it takes. */
#pragma once

#include "judge/program/preparation.h"

/* A source that the student's own compiler would take gets further attempts. The first failure is the one to show.
 */
bool compile_with_concessions(Preparation *work);
