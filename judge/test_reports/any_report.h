/* The report of an instructor's `test-command`, which is TAP or JUnit's XML, and finding a known test in it. */
#pragma once

#include "judge/test_reports/test_report.h"

/* Any bytes. Call junit_xml_load first. */
TestReport any_report_read(Text text, Arena *arena);

/* What it says of the test that had `id` in another run's report, or NULL if it says nothing. */
const ReportedTest *any_report_find(const TestReport *report, const char *id, Arena *arena);
