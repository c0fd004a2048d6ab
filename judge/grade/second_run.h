/* Runs the solution again under other hash seeds and addresses. If the marking rejects what it prints then, it
 * would reject right submissions by chance too. */
#pragma once

#include "judge/exercise/exercise.h"

/* NULL, or what was wrong with the second run. A first run that fails is not for this to report. */
const char *second_run_objection(const Exercise *exercise, const Question *question, unsigned variation,
                                 const Worker *worker);

/* Fails each case of `result` that has an objection. False if there is one. */
bool second_run_check(const Exercise *exercise, const Questions *cases, size_t jobs, Result *result, Arena *arena);
