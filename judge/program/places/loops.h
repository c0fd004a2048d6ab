/* Where a program is stuck, from samples of its stack. */
#pragma once

#include "judge/program/places/reports.h"

typedef enum { STUCK_IN_LOOP, STUCK_IN_RECURSION, STUCK_AT_LINE } StuckKind;

typedef struct {
    StuckKind kind;
    OwnLine line;   /* of the loop's condition, or of the call; none if the samples are too few */
    OwnLine around; /* optional: the next loop out, which may be the one that does not end */
} Stuck;

Stuck loops_find_stuck(const RunReports *reports, const OwnSources *sources, Arena *arena);
