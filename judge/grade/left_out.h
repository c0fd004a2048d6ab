/* What is left out of a submission's copy. Confinement keeps a program from reading the cases, the results and the
 * other submissions where they are, which is no use if the judge itself copies them in. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/grade/submissions.h"

/* Gives each submission its `left_out`, and sets `of_exercise` to what is no part of the folders that the exercise
 * names. `written` and `secrets` are as in Grading. An included copy of a hidden case becomes a secret too. One
 * that programs may need is an error, since to leave it out could fail a right program. */
bool left_out_find(Submissions *submissions, const Exercise *exercise, const Strings *hide_globs,
                   const Strings *written, Strings *secrets, Strings *of_exercise, Arena *arena, Error *error);
