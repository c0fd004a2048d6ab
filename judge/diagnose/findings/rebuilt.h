/* What only another build of a program can show of a failed run: where it goes wrong, or where it is stuck. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* What is kept from one run to the next. It starts zeroed, but for its first two members. */
typedef struct {
    const Evidence *evidence;
    Arena *arena;        /* for the next */
    const char *trouble; /* optional, and for the instructor: why a build or its tool has failed */
    size_t runs_looked_into;
    bool has_met_limit, has_found_unset;
} Rebuilt;

/* `remarks` are those of this visible run alone. It adds to them, and gives them places. */
void rebuilt_look_into(Rebuilt *rebuilt, const Observation *run, Remarks *remarks);
