/* An exercise whose cases are an instructor's own unit tests. */
#pragma once

#include "judge/exercise/exercise.h"

/* Before any program is added to it: refuses what does not go with tests, and says how programs are built. */
TestRequest *testing_start(Exercise *exercise, const char *folder, Arena *arena, Error *error);
/* Once it has its own programs: makes its cases. `solution` is optional. */
bool testing_load_cases(Exercise *exercise, TestRequest *tests, const char *folder, const char *solution,
                        Arena *arena, Error *error);
/* For an exercise of any other kind. */
bool testing_refuse_settings(const Exercise *exercise, Arena *arena, Error *error);
