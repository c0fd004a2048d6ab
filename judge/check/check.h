/* Verifies goldens, and the exercise that they belong to. Each variant or folder becomes a Result, so the usual
 * reports can show it. */
#pragma once

#include "judge/exercise/cases/golden.h"
#include "judge/exercise/kinds/opening.h"

typedef struct {
    /* Set by the caller, with the arena of `update`; the rest starts as zero. */
    Arena *arena;
    Error *error;
    bool exact, updating;
    Strings command; /* optional: the program that is checked against a folder */
    size_t jobs;

    bool keeps_answers; /* --update writes only those that are missing */
    bool has_run_cases; /* of some variant */
    Update update;
    Strings skipped; /* a line for each thing that could not be checked */
    Results results;
} Check;

/* Its own rules against the goldens under `dir`, or for NULL those that are compiled in. */
bool check_variant(Check *check, const Variant *variant, const char *dir);
/* Runs the command on the folder's cases or, with none, verifies the exercise itself. */
bool check_folder(Check *check, const ExerciseSource *source, const GivenOptions *settings);
/* The error for a folder that has cases, and no program to run on them. Returns false. */
bool check_refuse_idle(const Check *check, const char *folder);
/* Adds a failed case for each file of the suite that belongs to no case. */
void check_add_orphans(Result *result, Arena *arena, const Suite *suite);
