/* Two jobs that talk, for an interactive problem: what each prints is the other's standard input. */
#pragma once

#include "judge/sandbox/slot.h"

typedef struct {
    Slot *slot;
    Job job;
    int ruleset; /* as for slot_run */
    Execution *run;
} Speaker;

/* Runs both to their ends. If the first to end is a validator that does not accept, or a submission past a
 * limit, the other is killed. */
bool conversation_hold(const Speaker *submission, const Speaker *validator, Arena *arena,
                       bool *validator_ended_first, Error *error);
