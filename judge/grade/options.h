/* How to grade: what the command line decides, apart from the exercise, who is graded and where the report goes. */
#pragma once

#include "judge/exercise/settings.h"
#include "judge/grade/graded_submission.h"
#include "judge/grade/spool.h"
#include "judge/result/scoring.h"

typedef struct {
    const GivenOptions *settings; /* NULL if the results are never stored */
    Strings case_globs, hide_globs;
    Strings remembered_globs; /* those of `hide_globs` that a results file brought back */
    size_t random_count;
    uint64_t seed;
    bool narrowed;      /* the case globs were typed, and are not the exercise's own */
    bool seed_is_free;  /* nobody gave it, so a stored result may keep its own */
    bool reruns;        /* no stored result is used again */
    bool for_check;     /* a case may lack its golden, and nothing is stored */
    bool keeps_outputs; /* for `check`: see KeptOutput */
    bool stops_early;   /* cases that a failure keeps from counting are not run; which those are depends on -j */

    double total_seconds; /* 0 for no limit */
    bool confined;        /* the submissions or the command */

    Scoring scoring;         /* points that are SCORING_UNCHANGED become the exercise's own */
    DiagnosisHook *diagnose; /* optional */
    Spool *spool;            /* optional: for --update */
    size_t jobs;
} GradeOptions;

/* How a submission is built, started and fed. Each member is optional. */
typedef struct {
    const char *build, *run;
    const Template *template;
} Recipe;

/* Submissions are confined unless the user says otherwise, and a command is not. */
GradeOptions grade_options_of(const GivenOptions *settings, bool is_command, size_t jobs, Arena *arena);
/* For GradeOptions.settings: the exercise's, as it and the options have settled them. */
const GivenOptions *grade_options_settled(const GradeOptions *options, const Exercise *exercise, Arena *arena);
/* The settings with a submission's own commands and template. */
GivenOptions recipe_settings(const Recipe *recipe, const GivenOptions *settings, Arena *arena);
