/* Feedback for students, in a folder or in a zip. */
#pragma once

#include "judge/report/report.h"

/* Writes DIR/SUBMISSION.txt for each. The results are in result_order. */
bool report_write_feedback(const Report *report, const char *dir, Error *error);
/* The same in one zip, under the names by which the course site finds each student. */
bool report_write_feedback_zip(const Report *report, const char *path, Error *error);

/* Whatever a results file calls a submission, its file is inside the folder and is nobody else's. */
const char *feedback_file_name(Arena *arena, const char *submission, const char *ending);
/* Appends the feedback on the submission of result `first`. Returns where the next submission's results start. */
size_t feedback_put(Buffer *out, const Report *report, size_t first);
