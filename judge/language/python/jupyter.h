/* From what Jupyter takes to what Python does. */
#pragma once

#include "judge/language/interface/project.h"

/* One script that runs the cells in order. With `shows_answer`, one that prints nothing prints its last value. */
Text jupyter_translate(Arena *arena, const Texts *cells, bool shows_answer);
/* That script for a notebook; absent if it is not in Python, or on an error. */
Text jupyter_notebook_code(Arena *arena, Text notebook, Error *error);
/* Python's `open_notebooks`. */
bool jupyter_open_notebooks(const Project *project, Strings *files, Error *error);
/* For a script that Jupyter or Colab has exported, which keeps those commands. Any other is left as it is. */
bool jupyter_mend_export(const Project *project, Source *source, Error *error);
