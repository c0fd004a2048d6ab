/* Which commands build and run a program: the user's, a package's scripts, or its language's. */
#pragma once

#include "judge/program/preparation.h"

/* Notes the user's commands or a package's scripts, if there are any. */
void command_plan_choose(Preparation *work);
/* For calls: from here on the language is one whose programs are the submission with a driver. */
bool command_plan_take_driver(Preparation *work);
/* Leaves the invocation empty if there is nothing to build. */
bool command_plan_build(Preparation *work, Invocation *build);
/* Gives the program its command, and the folder that its cases start in. */
bool command_plan_run(Preparation *work);
