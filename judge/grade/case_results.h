/* What a result keeps of each attempt. This is the one place where a mark becomes a case's verdict. */
#pragma once

#include "judge/exercise/transcript.h"
#include "judge/grade/selection.h"

/* `inputs` has one for each attempt. With `for_check` the result is for the exercise's author, who sees its private
 * files and all that a validator says. */
void case_results_of(Result *result, const Transcript *transcript, const ShownInput *inputs, bool for_check,
                     Arena *arena);
/* For a submission that could not be built: CE or JE for every case. */
void case_results_without_runs(Result *result, const Questions *cases, Verdict verdict, Arena *arena);
