/* A case is hidden by where it really lies, whichever folder was named and whatever link leads to it. */
#pragma once

#include "judge/exercise/cases/suite.h"
#include "judge/language/interface/request.h"

/* Makes secret the cases that lie in a folder named secret, or that the exercise.yaml above them hides. */
void hiding_apply(Suite *suite, Arena *arena);
/* Makes secret the files that lie in a folder named secret, by their names or where those lead. */
void hiding_apply_to_tests(TestRequest *tests, Arena *arena);
/* Whether a case that golden_write_generated is to write would be hidden. */
bool hiding_covers_generated(const Suite *suite, const char *dir, const char *name, Arena *arena);
