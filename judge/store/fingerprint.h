/* What a stored result depends on: the submission's files, the cases, the options and the tools. While the
 * fingerprint is the same, the result can be used again. Copying a submission or touching its files does not change
 * it. */
#pragma once

#include "judge/grade/selection.h"
#include "judge/grade/submissions.h"

/* In two parts, so that a submission can be known as unchanged on a machine that has lost a tool. */
typedef struct {
    uint64_t work, tools;
} Fingerprint;

typedef struct {
    Fingerprint shared; /* of what is the same for every submission */
    const Exercise *exercise;
    const SettingValues *settings;
    /* Set by fingerprinter_add_cases. */
    Fingerprint shared_by_runs;
    const char *const *case_keys; /* one for each case, of all that it holds, and no two alike */
} Fingerprinter;

/* It uses slot 0. `left_out` is passed over in the folders that the exercise names. */
Fingerprinter fingerprinter_of(const Selection *selection, const SettingValues *settings, const char *revision,
                               const Strings *left_out);

/* For reusing single runs. The arguments are those of fingerprinter_of. */
void fingerprinter_add_cases(Fingerprinter *fingerprinter, const Selection *selection, const Strings *left_out,
                             Arena *arena);
/* For KeptRuns.program: of all that decides the verdict on a case, but the case. */
const char *fingerprint_of_program(const Fingerprinter *fingerprinter, const Submission *submission, size_t slot,
                                   Arena *arena);

/* Of all but the seed. Any thread may call this, with its own slot. */
Fingerprint fingerprint_of(const Fingerprinter *fingerprinter, const Submission *submission, size_t slot);
/* For Result.tools, and from that for Result.fingerprint. */
const char *fingerprint_tools(Fingerprint fingerprint, Arena *arena);
const char *fingerprint_key(uint64_t work, const char *tools, uint64_t seed, Arena *arena);

/* For Result.revision: of every case, and of the optional file that says what limits they have. */
const char *fingerprint_of_suite(const Suite *suite, const char *limits_file, Arena *arena);
