/* What students are shown and given of a package's case, in place of files that are the validator's alone. */
#pragma once

#include "judge/exercise/cases/suite.h"

/* For the input, or for the answer. Either text may be absent: then students get nothing. */
typedef struct {
    bool is_private; /* if not, the rest is empty, and they get the file itself */
    CaseFile shown, given;
} StandIn;

typedef struct {
    const char *name; /* of the case */
    StandIn input, answer;
    CaseFile interaction; /* optional: shown for both */
} StandIns;

typedef LIST_OF(StandIns) CasesWithStandIns;

/* Adds the case, if it has a private file. In an interactive problem of the legacy format, `all_are_private`. */
bool stand_ins_add(CasesWithStandIns *cases, const Case *item, bool all_are_private, Arena *arena, Error *error);
/* NULL if neither of its files is private, or if `item` is NULL. */
const StandIns *stand_ins_of(const CasesWithStandIns *cases, const Case *item);
