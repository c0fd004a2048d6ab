/* The class page's list of what went wrong, of which the first is its headline. */
#pragma once

#include "judge/report/class/html_columns.h"

void troubles_put_json(Buffer *out, const Report *report, const Columns *columns, Arena *arena);
