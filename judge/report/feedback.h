/* Feedback for students, in a folder or in a zip. */
#pragma once

#include "judge/report/report.h"

/* Writes DIR/SUBMISSION.txt for each. The results are in result_order. */
bool report_write_feedback(const Report *report, const char *dir, Error *error);
/* The same in one zip, under the names by which the course site finds each student. */
bool report_write_feedback_zip(const Report *report, const char *path, Error *error);
