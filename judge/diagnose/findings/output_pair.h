/* One finished run's output beside its golden, both read for their values. */
#pragma once

#include "judge/diagnose/findings/remark.h"

typedef struct {
    const Evidence *evidence;
    const Observation *run;
    Arena *arena;
    Remarks *remarks;
    Comparison comparison;
    bool right_values;
    Values expected, actual;
} OutputPair;

static inline void pair_shows(const OutputPair *it, FindingKind kind, ShownBy shown_by, const char *statement,
                              const char *detail) {
    remarks_add(it->remarks, it->run, (Remark){kind, shown_by, statement, .detail = detail});
}

/* expected "…", got "…" */
const char *quote_first_difference(const OutputPair *it);
