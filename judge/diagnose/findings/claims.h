/* What must be true of a run before a finding may count it. */
#pragma once

#include "judge/diagnose/findings/evidence.h"
#include "judge/result/finding_kinds.h"

/* Whether the claim of this kind of finding holds of the run, and not of a right program's run on the same input.
 */
bool claim_is_borne_out(const Evidence *evidence, FindingKind kind, const Observation *run);

typedef enum { ECHO_NONE, ECHO_LINE, ECHO_WHOLE } InputEcho;

/* Whether the values of an output are those of the input, or of one line of it. */
InputEcho claim_echo_of(const Wording *wording, Text input, Text output, Arena *arena);
