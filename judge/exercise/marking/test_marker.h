/* The marks of an instructor's unit tests. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/program/test_runs.h"

/* The Protocol's mark is final. This one only tells failures apart, by what Execution.reply says of each. */
extern const Marker test_marker;

/* `test` is optional, and has the weight of which the outcome may be a part. */
Mark test_mark(const TestOutcome *outcome, const TestPlace *test, const Limits *limits, Arena *arena);
/* For Execution.reply: how a test failed, less whatever differs between two programs with one mistake. Empty if the
 * test did not get to say. */
Text test_signature(const TestOutcome *outcome, Arena *arena);
