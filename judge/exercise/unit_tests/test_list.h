/* The list of tests that a handout has in place of a solution to run them on. */
#pragma once

#include "judge/exercise/unit_tests/test_cases.h"

#define TEST_LIST_FILE "test-list.json"

/* Of the cases whose batches are open. */
Text test_list_text(const Suite *suite, Arena *arena);
/* Makes the batches of `tests`, which is the exercise's own request. */
bool test_list_read(const char *path, const Exercise *exercise, TestRequest *tests, ListedTests *listed,
                    Arena *arena, Error *error);
