/* What several formats need to know about a report as a whole. */
#pragma once

#include "judge/report/report.h"

typedef struct {
    NamedMistake mistake;
    const char *exercise;
    size_t submissions;
} MistakeTally;

typedef struct {
    const char **titles; /* one for each result, and unique: the submission, after the exercise if they differ */
    size_t cases, passed_cases;
    size_t accepted, scored;        /* submissions: with AC, and without JE */
    double mean, median;            /* of the scored, in percent of their points */
    LIST_OF(MistakeTally) mistakes; /* the commonest first */
} Summary;

Summary summary_of(Arena *arena, const Report *report);
