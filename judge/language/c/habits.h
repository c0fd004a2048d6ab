/* C and C++ whose meaning the standard leaves open, and which does what its author meant on the author's machine.
 */
#pragma once

#include "judge/language/interface/project.h"

/* Rewrites such code in the copy, so that it does the same here. */
bool c_habits_spell_out(const Project *project, Source *source, bool is_c, Error *error);
