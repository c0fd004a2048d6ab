/* Files that look like half of a case and belong to none. Passing over one would grade a class on too few cases. */
#pragma once

#include "judge/exercise/cases/suite.h"

/* `paths` are the files that no case has taken. Adds the halves among them to the suite's orphans. */
void case_halves_find(Suite *suite, const Strings *paths, bool is_package, Arena *arena);
/* Whether a case names the file in its arguments or its input. Then the program opens it by that name. */
bool case_halves_is_data(const Suite *suite, const char *name);
