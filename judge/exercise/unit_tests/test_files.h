/* The files of an instructor's unit tests. */
#pragma once

#include "judge/exercise/exercise.h"

/* Reads what the settings name, with the files that a framework would find beside them, and sees which language's
 * driver is to run them. `folder` is the exercise's. */
bool test_files_read(TestRequest *tests, Exercise *exercise, const char *folder, Arena *arena, Error *error);
