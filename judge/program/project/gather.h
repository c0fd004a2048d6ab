/* Bringing a submission into one folder: its files, what its archives hold, and the instructor's additions. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/tools/step.h"

/* Fills the project's folder from its request, with the help of `temporary`, and says what is in it. Both folders
 * exist and are empty. */
bool gather_submission(Project *project, const Workbench *bench, const char *temporary, StepReport *report);
