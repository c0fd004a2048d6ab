/* What a run of a build that is not plain has reported on standard error. */
#pragma once

#include "judge/program/places/own_sources.h"

typedef enum {
    REPORT_ACCESS,   /* to memory that is not the program's to use, or a wrong `free` */
    REPORT_INDEX,    /* past the bounds of an array whose size is known; the run goes on */
    REPORT_FAULT,    /* the machine has refused an address */
    REPORT_STACK,    /* it has overflowed */
    REPORT_SIGNAL,   /* any other that ends the run */
    REPORT_OVERFLOW, /* of a signed number; the run goes on */
    REPORT_LEAK,
    REPORT_UNREAD, /* a read has stopped at input that does not fit it */
    REPORT_ENDED,  /* a read has met the end of the input */
    REPORT_WORD,   /* the last read has taken one word, and the rest of its line is never read */
    REPORT_UNSET,  /* what it does depends on memory that was never set */
    REPORT_SAMPLE,
} ReportKind;

/* It all points into the text that was read. */
typedef struct {
    ReportKind kind;
    Text headline;           /* from the words that give its kind to its stack */
    Frames stack;            /* the innermost first, and never empty */
    Text rest;               /* what follows that, as far as the next report */
    Frames freed, allocated; /* optional: where the memory that it is about was */
} RunReport;

typedef LIST_OF(RunReport) RunReports;

/* In their order, and of very many samples only the last. It takes linear time. */
RunReports reports_read(Text errors, Arena *arena);
/* Whether the run was of a checked build of C or C++. */
bool reports_show_checks(Text errors);
/* NULL if there is none of these kinds, each of which is a bit. */
const RunReport *reports_first(const RunReports *reports, unsigned kinds);

#define REPORT_BIT(kind) (1U << REPORT_##kind)
#define INVALID_ACCESSES (REPORT_BIT(ACCESS) | REPORT_BIT(INDEX) | REPORT_BIT(FAULT))
