/* The columns of the class page: every case that any submission has, with how the class did on it. */
#pragma once

#include "judge/report/report.h"

typedef struct {
    const char *exercise, *name;
    const char *group; /* optional */
    bool hidden;
    size_t runs, passes; /* a submission that was not built or not sent has no run */
} Column;

typedef struct {
    LIST_OF(Column) list;
    size_t **places; /* in `list`, for each result and each of its cases */
} Columns;

Columns columns_of(Arena *arena, const Report *report);
void columns_put_json(Buffer *out, const Columns *columns);
