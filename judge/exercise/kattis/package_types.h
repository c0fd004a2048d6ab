/* What a Kattis package states, in the legacy format or in 2025-09. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/support/formats/yaml.h"
#include "judge/support/option.h"

#define PACKAGE_FILE "problem.yaml"

/* What the example submissions get while the time limit is not known yet. */
#define UNINFERRED_SECONDS 20.0

/* Bit v stands for the verdict v. */
typedef unsigned VerdictSet;

typedef struct {
    const char *cases; /* a glob; NULL for all */
    VerdictSet permitted, required;
    bool has_score;
    double lowest_score, highest_score;
    const char *message; /* optional: part of some judge's message */
    bool bounds_time;    /* the time limit must leave room for these cases */
} Expectation;

typedef struct {
    const char *name; /* "accepted/hello.cc" */
    const char *path;
    const char *entry, *language; /* optional */
    const char *unused;           /* why it is not run, or NULL */
    bool is_runnable;             /* as far as its name tells */
    bool is_model, is_partial;
    LIST_OF(Expectation) expectations;
} ExampleSubmission;

typedef struct {
    const char *folder;
    GivenOptions settings; /* its limits, as if they had been typed */
    bool is_legacy, is_scoring, is_interactive, has_own_scores;
    bool has_legacy_groups; /* testdata.yaml, which some drafts of the later format use too */
    Strings validator_flags, input_validators, output_validators, languages;
    bool skips_validator; /* so an input that the others accept may still be invalid */
    Limits validator_limits, build_limits;
    int64_t code_kib; /* 0 for no limit */
    Constants constants;
    double time_multiplier, time_resolution;
    bool infers_time_limit;           /* set by the caller, if neither the package nor the user states one */
    LIST_OF(size_t) unbounded_groups; /* those of the exercise whose worth only a run can tell */
    LIST_OF(ExampleSubmission) examples;
    Strings skipped;  /* what `check` cannot do */
    Strings warnings; /* of what every command passes over */
} Package;

static inline const char *package_group_file(bool has_legacy_groups) {
    return has_legacy_groups ? "testdata.yaml" : "test_group.yaml";
}
