/* What comes before and after a program's run, whatever the exercise: the request that a case makes of it, and the
 * verdict that follows from how it ended. */
#pragma once

#include "judge/exercise/exercise.h"

/* Adds the case's arguments and files to `request`. */
RunRequest execution_request(const Question *question, RunRequest request, Arena *arena);

/* The measurements, and the verdict if it did not end with `status`; ANY_STATUS lets all pass. Else it is AC. */
enum { ANY_STATUS = -1 };
Answer execution_answer(const Execution *run, const RunRequest *request, int status, Arena *arena);
/* The same, with the status that the exercise and the case ask for. */
Answer execution_of_case(const Exercise *exercise, const Question *question, const Execution *run,
                         const RunRequest *request, Arena *arena);
/* JE, for the reason in the worker's error. */
Answer execution_failure(const Worker *worker);

/* A marked answer, or JE if it is wrong and confinement may be why. */
Answer execution_excuse(Answer answer, Arena *arena);

/* Runs a program on a question. True if its output is there to be marked. */
bool execution_run(const Exercise *exercise, const Question *question, const Program *program, RunRequest request,
                   const Worker *worker, Answer *answer);

/* Takes what the exercise ignores out of a text. It fails if a pattern cannot cope with it. */
bool execution_strip(const Exercise *exercise, Text *text, const Worker *worker);
