/* Jupyter notebooks. */
#pragma once

#include "judge/language/interface/project.h"

/* The code cells as one program; absent if it is not Python, or on an error. */
Text notebook_code(Arena *arena, Text notebook, Error *error);
/* Python's `open_notebooks`. */
bool notebooks_open(const Project *project, Strings *files, Error *error);
