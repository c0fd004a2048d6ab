/* Bringing a submission into one folder: its files, what its archives hold, and the instructor's additions. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/tools/step.h"

/* Fills the folder `files`, with the help of `temporary`, and says what is in it. Both exist and are empty. */
bool gather_submission(const BuildRequest *request, const Workbench *bench, const char *files,
                       const char *temporary, Project *project, StepReport *report);
