/* The writer of each format but the class page. */
#pragma once

#include "judge/report/report.h"

void report_put_text(Buffer *out, const Report *report);
void report_put_check(Buffer *out, const Report *report);
void report_put_tap(Buffer *out, const Report *report);
void report_put_junit(Buffer *out, const Report *report);
void report_put_csv(Buffer *out, const Report *report);
void report_put_excel(Buffer *out, const Report *report);
void report_put_gradebook(Buffer *out, const Report *report);
void report_put_gradescope(Buffer *out, const Report *report);
/* Gradescope's file for when there is no result. It gives no reason, which might quote a secret. */
void report_put_gradescope_failure(Buffer *out);
