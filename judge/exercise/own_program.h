/* An exercise's own programs: the solution, a generator, validators, checkers and mistakes. Each is built when it
 * is first needed, and then once for the whole class; so is each of its runs. Any thread may use one. */
#pragma once

#include "judge/exercise/question.h"
#include "judge/program/program.h"

typedef struct OwnProgram OwnProgram;

/* `role` is for messages: "the solution". */
OwnProgram *own_program_new(Sandbox *sandbox, const char *role, const BuildRequest *request);
/* The user's shell command: unconfined, in the current folder. */
OwnProgram *own_program_of_shell(Sandbox *sandbox, const char *role, const char *command);
/* NULL is allowed. */
void own_program_release(OwnProgram *own);

/* "the solution parking/solution.py" */
const char *own_program_label(const OwnProgram *own);
/* NULL, with STATUS_BROKEN, if it cannot be built. The first line of the error is fit for students. */
const Program *own_program_built(OwnProgram *own, const Worker *worker);

/* Runs it, or recalls what it did on the same request, unless that has a variation. How it ended is for the caller
 * to judge. */
bool own_program_run(OwnProgram *own, const RunRequest *request, const Worker *worker, Execution *run);
/* The same, but it recalls nothing and remembers nothing. */
bool own_program_run_afresh(OwnProgram *own, const RunRequest *request, const Worker *worker, Execution *run);
