/* Kattis output validators: `PROGRAM input answer feedback_dir/ [arguments] < output`, where 42 accepts and 43
 * rejects. */
#pragma once

#include "judge/exercise/exercise.h"

/* The defaults that the Kattis format gives a validator. */
extern const Limits checker_default_limits;

/* That of the `checker` setting; zeroed if there is none. */
Checkers checker_of_setting(Exercise *exercise, Arena *arena);

/* The mark of the exercise's checkers, which get the output and the golden less what the exercise ignores. */
Mark checker_mark(const Exercise *exercise, const Attempt *attempt, const Worker *worker);

/* One run of one checker, for a protocol that runs it itself. */
typedef struct {
    const Exercise *exercise;
    const Question *question;
    const Worker *worker;
    const char *label;
    Interlocutor validator;
} CheckerRun;

/* Writes its files, and fills all but `validator.run`. */
bool checker_prepare(CheckerRun *check, const Exercise *exercise, OwnProgram *checker, const Attempt *attempt,
                     const Worker *worker);
bool checker_accepts(const CheckerRun *check);
/* `mark` is AC, with whatever the checkers before it have said. */
Mark checker_verdict(const CheckerRun *check, Mark mark);
