/* One finished run beside its expected output, and the three ways of looking at how they differ. */
#pragma once

#include "judge/diagnose/findings/evidence.h"

typedef struct {
    const Evidence *evidence;
    const Observation *run;
    Arena *arena;
    Claims *claims;
    Values expected, actual;
} Comparing;

/* For what one run is enough to show. */
void claim_once(const Comparing *it, FindingKind kind, const char *statement, const char *detail);
/* The same, for what goes unnoticed beside a wrong value, so that a count of the cases would be too low. */
void claim_uncounted(const Comparing *it, FindingKind kind, const char *statement, const char *detail);
/* expected "…", got "…" */
const char *quote_first_difference(const Comparing *it);

/* Those that return true have made a claim. */

/* findings_looks.c */
bool claim_looks(const Comparing *it);
void claim_stray_bytes(const Comparing *it);

/* findings_wording.c */
bool claim_wording(const Comparing *it);
bool claim_misspelling(const Comparing *it);
bool claim_surplus(const Comparing *it);

/* findings_values.c */
bool claim_slips(const Comparing *it);
void claim_order(const Comparing *it);
void claim_length(const Comparing *it);
