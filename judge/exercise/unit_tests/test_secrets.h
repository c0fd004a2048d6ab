/* What a folder or a glob of tests must not bring within a student's reach. */
#pragma once

#include "judge/exercise/exercise.h"

/* Whether the file is the solution or a mistake, or a part or a copy of one. */
bool test_secrets_is_own_program(const Exercise *exercise, const TestFile *file, Arena *arena);
/* Makes secret the copies of secret files. Call it whenever a file has become one. */
void test_secrets_spread(TestRequest *tests);
