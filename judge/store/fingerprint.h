/* What a stored result depends on: the submission's files, the cases, the options and the tools. While the
 * fingerprint is the same, the result can be used again. Copying a submission or touching its files does not change
 * it. */
#pragma once

#include "judge/exercise/exercise.h"

/* In two parts, so that a submission can be known as unchanged on a machine that has lost a tool. */
typedef struct {
    uint64_t work, tools;
} Fingerprint;

/* What is graded. */
typedef struct {
    const char *const *command; /* ends with NULL; if NULL itself, the files of `request` are */
    BuildRequest request;
    const char *problem;   /* optional: why there is nothing to build */
    GivenOptions settings; /* with its own commands and template */
} GradedWork;

typedef struct {
    /* Set by the caller. */
    const Exercise *exercise;
    const Questions *cases;
    const GivenOptions *settings;
    const char *revision;
    Strings left_out; /* passed over in the folders that the exercise names */

    /* Set by fingerprinter_start. */
    Fingerprint shared; /* of what is the same for every submission */
    /* Set by fingerprinter_add_cases. */
    Fingerprint shared_by_runs;
    const char *const *case_keys; /* one for each case, of all that it holds, and no two alike */
} Fingerprinter;

/* These two use slot 0. The second is for reusing single runs, and `answers` are those of BuildRequest.answers. */
void fingerprinter_start(Fingerprinter *fingerprinter);
void fingerprinter_add_cases(Fingerprinter *fingerprinter, const Text answers[SAMPLE_ANSWERS], Arena *arena);

/* For KeptRuns.program: of all that decides the verdict on a case, but the case. */
const char *fingerprint_of_program(const Fingerprinter *fingerprinter, const GradedWork *work, size_t slot,
                                   Arena *arena);
/* Of all but the seed. Any thread may call this, with its own slot. */
Fingerprint fingerprint_of(const Fingerprinter *fingerprinter, const GradedWork *work, size_t slot);
/* For Result.tools, and from that for Result.fingerprint. */
const char *fingerprint_tools(Fingerprint fingerprint, Arena *arena);
const char *fingerprint_key(uint64_t work, const char *tools, uint64_t seed, Arena *arena);

/* For Result.revision: of every case, and of the optional file that says what limits they have. */
const char *fingerprint_of_suite(const Suite *suite, const char *limits_file, Arena *arena);
