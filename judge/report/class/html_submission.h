/* One submission as the class page's script draws it: every figure and sentence is ready, and texts are pooled. */
#pragma once

#include "judge/report/class/html_pool.h"
#include "judge/result/scoring.h"

typedef struct {
    const Result *result;
    const char *title;       /* unique in the report */
    const size_t *columns;   /* the place of each of its cases */
    size_t failures_in_full; /* later ones lose what the program printed; the one in the student's feedback never */
} PageSubmission;

void submission_put_json(Buffer *out, PagePool *pool, const PageSubmission *submission);
