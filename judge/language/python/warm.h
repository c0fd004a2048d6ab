/* Which Python programs can start warm, and what makes their command a server. warm_start.py does the rest. */
#pragma once

#include "judge/language/interface/project.h"

bool python_can_start_warm(const Project *project);
/* The modules that its server imports, each followed by a space. */
const char *python_first_imports(const Project *project);
/* Writes the server's code under `folder`, which the program can read, and lists the variables that load it. */
bool python_plan_server(const Project *project, const char *folder, Arena *arena, Strings *environment,
                        Error *error);
