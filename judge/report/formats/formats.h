/* The formats of --format, each of which has a file in this folder, or else the folder class/. */
#pragma once

#include "judge/report/writers.h"

typedef enum {
    REPORT_TEXT,
    REPORT_JSONL,
    REPORT_TAP,
    REPORT_JUNIT,
    REPORT_CSV,
    REPORT_GRADESCOPE,
    REPORT_HTML,
    REPORT_EXCEL,
    REPORT_GRADEBOOK,
    REPORT_FORMATS
} ReportFormat;

/* `check` has the formats before this one. */
enum { CHECK_FORMATS = REPORT_CSV };

extern const char *const report_format_names[REPORT_FORMATS];

void report_put(Buffer *out, ReportFormat format, const Report *report);
