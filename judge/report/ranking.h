/* What went wrong in a class, the commonest first: named mistakes, findings and groups that fail alike. */
#pragma once

#include "judge/report/report.h"

/* The last two are symptoms, which only the class page lists. */
typedef enum { TROUBLE_MISTAKE, TROUBLE_FINDING, TROUBLE_GROUP, TROUBLE_VERDICT, TROUBLE_CASE } TroubleKind;

/* Its strings are one line each. */
typedef struct {
    TroubleKind kind;
    const char *exercise, *name; /* a verdict has no exercise */
    const char *explanation;
    const char *example, *remedy; /* optional */
    LIST_OF(size_t) members;      /* places in the report, in order */
    size_t column;                /* of a case, in the class page */
} Trouble;

typedef LIST_OF(Trouble) Troubles;

Troubles ranking_of(Arena *arena, const Report *report);

/* How the instructor turns a group into a named mistake. */
extern const char ranking_naming_advice[];
