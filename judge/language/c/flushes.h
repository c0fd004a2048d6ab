/* fflush(stdin), which drops the rest of a typed line on Windows and does nothing on Linux. */
#pragma once

#include "judge/language/interface/project.h"

/* Makes it drop the line's end in the copy, wherever the program does not go on to do that itself. */
bool c_flushes_spell_out(const Project *project, Source *source, Error *error);
