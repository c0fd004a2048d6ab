/* From the tests that a framework reports to an exercise's cases. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/test_reports/test_report.h"

typedef struct {
    const char *name; /* of its case */
    ReportedTest report;
    size_t batch;
    bool is_hidden; /* whatever the globs of `hide` say */
} ListedTest;
typedef LIST_OF(ListedTest) ListedTests;

/* Adds the tests of one batch's report, each with a name that no other has. */
void test_cases_name(ListedTests *listed, const TestReport *report, const TestRequest *tests, size_t batch,
                     Arena *arena);
/* Makes the suite's cases, gives the batches their ids, and drops a batch that has none. */
void test_cases_make(Suite *suite, const ListedTests *listed, TestRequest *tests, Arena *arena);
