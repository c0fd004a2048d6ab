/* Putting a question to a submission: the one path from its run to the mark that the run gets by itself. */
#pragma once

#include "judge/exercise/exercise.h"

#include <stdatomic.h>

/* A program that is being asked, and the time that it has. Any thread may use one. */
typedef struct {
    const Exercise *exercise;
    const Program *program;
    const Template *template;           /* optional */
    double total_seconds;               /* of --total-time; 0 for no limit */
    _Atomic int64_t spent_microseconds; /* of those */
} Asker;

double asker_spent(const Asker *asker);
void asker_spend(Asker *asker, double seconds);
bool asker_is_overtime(const Asker *asker, double spent);

/* What is particular to one run. A zeroed one will do where there is no --total-time. */
typedef struct {
    double spent;       /* of --total-time before it */
    double cpu_seconds; /* above 0, it may lower the time limit */
    Text more_input;    /* follows the question's own, to see whether a program was waiting for it */
    bool is_repeat;     /* see RunRequest */
    bool is_experiment; /* only its answer matters, so its memory is not checked */
    bool is_tentative;  /* a failure is run again before it is shown, so one in a shared process will do */
} RunTerms;

/* Runs the program and marks what it did. The attempt has all of a large case, in the worker's arena. The
 * judge's own failure is JE. */
Attempt asker_ask(Asker *asker, const Question *question, RunTerms terms, const Worker *worker);
/* The same of another build of the program, under `limits`. It costs none of --total-time. */
Attempt asker_ask_flavour(const Asker *asker, const Question *question, BuildFlavour flavour, Seeking seeks,
                          Limits limits, const Worker *worker);
