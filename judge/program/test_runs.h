/* Running an instructor's tests on a program that was built for them. */
#pragma once

#include "judge/program/program.h"
#include "judge/test_reports/test_report.h"

typedef enum {
    FATE_REPORTED,
    FATE_STOPPED,      /* the run ended while the test ran, or on the way to it */
    FATE_NEVER_LOADED, /* the run ended before the file of tests had loaded */
    FATE_FAULT,        /* the report is of what went wrong outside the test, and kept it from running */
    FATE_UNCOMPILED,   /* its file does not compile with the submission */
    FATE_UNACCOUNTED,  /* the run came to its end, and says nothing of it */
} TestFate;

/* What became of one test. */
typedef struct {
    TestFate fate;
    ReportedTest report;
    Execution
        run; /* what it printed, its share of the time, if it ended the run, how; and the whole run's errors */
    const char *flaw;   /* optional: why a command's report may lack it */
    Text tool_messages; /* of the compiler or the command, where they may tell why it did not run */
} TestOutcome;

/* One process, or one run of the command. */
typedef struct {
    TestReport report;
    Texts printed;       /* by each test of the report; none for a command */
    TestOutcome rest;    /* of the tests that it does not report */
    const char *running; /* optional: the id of the test that it ended in */
    bool ran_out_of_laps;
} TestRun;

/* Both take the limits and the variation from `request`, and are false as program_run is. */

/* Runs those tests of the batch that are `wanted`, or with none, all. */
bool test_run_batch(const Program *program, size_t slot, size_t batch, const Strings *wanted, RunRequest request,
                    Arena *arena, TestRun *run, Error *error);
/* Of the test at `position` among the batch's ids. Its batch is run by the first to ask, so the texts are the
 * program's. */
bool test_run_find(const Program *program, size_t slot, size_t batch, size_t position, const RunRequest *request,
                   TestOutcome *outcome, Error *error);
