/* What the judge's own drivers of tests report on the reply channel: a line of JSON for each event.
 *
 *     {"event": "ready"}                   the framework has started, and the student's code is yet to run
 *     {"event": "loaded"}                  the file of tests has loaded
 *     {"event": "start", "id": ID}         it also prints TEST_MARK
 *     {"event": "result", "id": ID, "name", "owner", "status", "message", ...}     as in a ReportedTest
 *     {"event": "fault", "status", "message", ...}     outside any test, as in an import or a class's fixture
 *     {"event": "end"}
 *
 * A driver reads the ids of the tests to run, a line each. With none it runs them all. */
#pragma once

#include "judge/test_reports/test_report.h"

#define TEST_MARK "\x1e"

/* Each test has two, and a run these few more. */
enum { EVENTS_OF_A_TEST = 2, EVENTS_OF_A_RUN = 8 };

typedef struct {
    TestReport report;
    Texts printed; /* one for each of its tests */
    bool was_ready, has_loaded, has_ended;
    const char *running;       /* optional: the id of the test that had started last, and has no result */
    Text printed_last;         /* since the last test started */
    const ReportedTest *fault; /* optional: the first, and a skip only if all are; it has no name */
} TestEvents;

TestEvents test_events_read(Text reply, Text output, Arena *arena);
