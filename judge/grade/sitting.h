/* One entrant sits the exam: it is built, answers the cases, perhaps on several slots at once, and is scored. */
#pragma once

#include "judge/grade/entrants.h"
#include "judge/grade/exam.h"
#include "judge/runner/program.h"

#include <stdatomic.h>

/* What all sittings share. */
typedef struct {
    const GradeOptions *options;
    const Exam *exam;
    Runner *runner;
    const Program *checker; /* optional */
    Arena *result_arenas;   /* one for each slot, for what the results keep */
} Hall;

struct Sitting {
    /* Set by the caller; the rest starts as zero. */
    const Hall *hall;
    const Entrant *entrant;
    const Feed *feeds;
    Result *result;
    Text *outputs; /* optional, one for each case: gets the output if the program ended cleanly */

    Program *program;
    Arena own;
    Arena *fact_arenas;    /* one for each slot */
    AnsweredCase *answers; /* only if there may be a diagnosis */
    double build_seconds;
    _Atomic int64_t spent_microseconds; /* of --total-time */
};

/* Builds the program. False if there is nothing to run: then every case is CE or JE already. */
bool sitting_open(Sitting *sitting, size_t slot);
/* Start the cases in their order. `scratch` is reset first. */
void sitting_run_case(Sitting *sitting, size_t slot, size_t index, Arena *scratch);
/* Once no case is running, whatever sitting_open said: scores and diagnoses the result, and releases the rest. */
void sitting_close(Sitting *sitting, size_t slot);
