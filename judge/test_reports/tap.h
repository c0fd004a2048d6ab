/* The reader of the Test Anything Protocol, up to version 14 with its subtests. */
#pragma once

#include "judge/test_reports/test_report.h"

/* `text` is UTF-8. Its tests have no `id` yet. */
TestReport tap_read(Text text, Arena *arena);
