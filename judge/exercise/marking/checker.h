/* Kattis output validators: `PROGRAM input answer feedback_dir/ [arguments] < output`, where 42 accepts and 43
 * rejects. In an interactive problem the validator talks with the submission instead. */
#pragma once

#include "judge/exercise/exercise.h"

/* The defaults that the Kattis format gives a validator. */
extern const Limits checker_default_limits;

/* Sets the verdict and the messages of an answer whose program ended cleanly. */
void checker_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer);

Answer checker_interact(const Exercise *exercise, const Question *question, const Program *program,
                        RunRequest request, const Worker *worker);
