/* Where an exercise's right answers, and those of its mistakes, can come from. */
#pragma once

#include "judge/exercise/oracles/own_submission.h"

/* The rules of the suite's variant, under any set of its mistakes. */
extern const Oracle variant_oracle;

/* A solution and a program for each mistake. Mistake i is item i of Exercise.mistakes. */
typedef struct {
    OwnSubmission *solution; /* optional */
    OwnSubmission *mistakes[MAX_MISTAKES];
} OraclePrograms;

Oracle *program_oracle(const OraclePrograms *programs, Arena *arena);
/* The same for calls, where the cases say what is asked of each function. */
const Oracle *call_oracle(const OraclePrograms *programs, Arena *arena);
