/* Builds by a compiler that stays running on a slot. It is confined to a folder of its own, which has the files of
 * one submission, and only while that is built. */
#pragma once

#include "judge/program/tools/step.h"

typedef struct {
    bool is_built; /* otherwise the step is still to be run, and may then fail or not */
    Text said;
    double seconds;
} ResidentBuild;

/* `command` starts the compiler, which gets the step's arguments as its orders. False for the judge's failure. */
bool resident_build(const Step *step, const Strings *command, const Workbench *bench, ResidentBuild *build);
