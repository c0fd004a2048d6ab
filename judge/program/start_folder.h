/* The folder that a built program's cases start in. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/prepared.h"

/* Fills in the program's `scratch`. `entry` is NULL if a command of the user's says what runs. False with errno. */
bool start_folder_plan(Program *program, const Project *project, const Source *entry);
