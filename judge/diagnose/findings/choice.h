/* Which remarks are said, in what order, and in what words. */
#pragma once

#include "judge/diagnose/findings/remark.h"

/* What some of a program's runs show. */
typedef struct {
    Remarks remarks;
    size_t cases, failed, only_worded, wrong_answers;
    bool never_right, input_is_json, is_of_text, is_fed;
    bool has_unseen_fault; /* the cases show only wrong wording, and another input shows more */
    const char *uncalled;  /* optional: a function of a program that never prints */
} RunsShown;

/* Adds the findings to the diagnosis. `visible` has no cases unless some are hidden and some are not. */
void choice_word_findings(const RunsShown *all, const RunsShown *visible, Diagnosis *diagnosis, Arena *arena);
