/* From what Jupyter takes to what Python does. */
#pragma once

#include "judge/language/interface/project.h"

typedef LIST_OF(Text) Cells;

/* One script that runs the cells in order. */
Text jupyter_translate(Arena *arena, const Cells *cells);
/* If `script` needs the module that carries out Jupyter's commands, writes that beside the file at `path`. */
bool jupyter_add_module(const Project *project, const char *path, Text script, Error *error);
/* For a script that Jupyter or Colab has exported, which keeps those commands. Any other is left as it is. */
bool jupyter_mend_export(const Project *project, Source *source, Error *error);
