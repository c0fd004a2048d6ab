/* The Marker of any text: a comparison with the goldens or a checker, and then the general reader of values. */
#pragma once

#include "judge/exercise/exercise.h"

Marker text_marker(Checkers checkers);

/* Marks against the question's `expected` just as it is, with no allowance for how a file was saved. */
Mark text_mark_as_it_is(const Exercise *exercise, const Attempt *attempt, const Worker *worker);
/* Whether a file is missing or, unless a checker is to say, unlike its golden. If so, a mark that was AC says how.
 */
bool text_written_file_differs(const Exercise *exercise, const Question *question, const CaseFile *golden,
                               const WrittenFile *file, const Worker *worker, Mark *mark);
