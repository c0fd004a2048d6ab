/* Which of a submission's files is the program, found out by running them. */
#pragma once

#include "judge/exercise/transcript.h"
#include "judge/grade/options.h"

typedef struct {
    const Exercise *exercise;
    const GradeOptions *options;
    const Template *template; /* optional */
    BuildRequest request;     /* of the submission */
    size_t slot;
} EntryTrial;

/* Whether the first candidate, whose transcript this is, has passed one of the cases that a trial would use. */
bool entry_trial_is_passed(const EntryTrial *trial, const Transcript *transcript);
/* Whether another file is as likely as the first, so that no pass spares the trial. */
bool entry_trial_has_tie(const Program *first);
/* `first` is what the request builds. Returns the program to grade instead, in any state, or NULL. */
Program *entry_trial_hold(const EntryTrial *trial, const Program *first);
