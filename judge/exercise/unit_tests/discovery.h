/* Learning which tests there are, and which of their files are secret, by running them on the solution. */
#pragma once

#include "judge/exercise/unit_tests/test_cases.h"

/* Makes the batches of `tests`, which is the exercise's own request. A file that does not load is STATUS_BROKEN,
 * and a test that the solution fails is the suite's `fault`. */
bool discovery_run(Exercise *exercise, TestRequest *tests, const char *solution, ListedTests *listed, Arena *arena,
                   Error *error);
