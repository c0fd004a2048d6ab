/* A Program while it is being made, for build.c and its two parts alone. */
#pragma once

#include "judge/language/interface/project.h"
#include "judge/program/prepared.h"
#include "judge/program/tools/step.h"

typedef struct {
    const BuildRequest *request;
    Program *program;
    Workbench bench; /* its arena lasts only while the program is prepared */
    const char *temporary;
    Project project;
    const SourceLanguage *language; /* of its entry point, or NULL */
    StepReport report;
    const char *build, *run; /* the user's commands, or a package's scripts; else NULL */
    const char *kit;         /* of the resident compiler, if that has built it */
    Text compiler_said;
    bool has_scripts;
    bool has_run_tools;
    bool is_unavailable; /* what went wrong is that its language cannot be had here */
} Preparation;
