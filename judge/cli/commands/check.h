/* What the two halves of `judge check` share: check.c takes the variants, and check_folder.c any folder. */
#pragma once

#include "judge/cli/source.h"
#include "judge/exercise/cases/golden.h"

typedef struct {
    Arguments *arguments; /* a step that returns false has left its error there */
    bool exact, updating;
    bool keeps_answers; /* --update writes only those that are missing */
    bool has_run_cases; /* of some variant */
    Update update;
    Strings skipped; /* a line for each thing that could not be checked */
    LIST_OF(Result) results;
} Check;

/* Runs the command after "--" on the folder's cases or, with none, verifies the exercise itself. */
bool check_folder(Check *check, const ExerciseSource *source);
/* The error for a folder that has cases, and no program to run on them. Returns false. */
bool check_refuse_idle(Arguments *arguments, const char *folder);
