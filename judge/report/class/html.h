/* The class page of --format html. */
#pragma once

#include "judge/report/report.h"

void report_put_html(Buffer *out, const Report *report);
