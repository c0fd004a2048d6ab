/* A sanitizer's report in plain words, which name only lines of the student's own. */
#pragma once

#include "judge/program/places/reports.h"

/* For an invalid access, any overflow or a leak among `reports`: "24 bytes allocated at list.c:17 are never freed".
 * It is safe to print, and holds no address, so it is the same in every run. */
const char *report_words(const RunReport *report, const RunReports *reports, const OwnSources *files, Arena *arena);
