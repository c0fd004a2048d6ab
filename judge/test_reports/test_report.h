/* What a test framework says of its tests, in whichever form it said so. A student's code may have written any of
 * it, so no reader fails: what cannot be read is left out. */
#pragma once

#include "judge/support/buffer.h"

/* docs/unit-tests.md states the first. A report is read no further than the second. */
enum { MAX_TESTS = 10000, MAX_REPORTED_TESTS = 2 * MAX_TESTS };

typedef enum { TEST_PASSED, TEST_FAILED, TEST_ERRED, TEST_SKIPPED } TestStatus;

/* Its strings are UTF-8, and not yet safe to print. */
typedef struct {
    const char *id;           /* finds it in another run's report */
    const char *name, *owner; /* the second is its class or suite, and may be empty */
    TestStatus status;
    const char *message; /* empty if it passed; the first line says it in short */

    /* Optional, and from the judge's own drivers alone. */
    const char *description;
    const char *place, *source; /* in the student's code: "calc.py, line 3", and that line */
    const char *trace;          /* as the language would print it, if the error arose there */
    bool is_hidden, has_weight, has_score;
    double weight, score;
} ReportedTest;

typedef struct {
    LIST_OF(ReportedTest) tests;
    const char *flaw; /* optional: why tests may be missing from it, as in "is cut short" */
} TestReport;
