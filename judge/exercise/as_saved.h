/* How a folder's case was saved costs a right program nothing, even where the bytes may be meant as they are. */
#pragma once

#include "judge/exercise/exercise.h"

/* As folder_mark, but an output is right if it fits the golden either as it was saved or as the clean file. */
void as_saved_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer);

/* False unless the case's input was loaded with blemishes. Else makes both the clean file's, to be tried first. */
bool as_saved_clean_input(const Exercise *exercise, Question *question, RunRequest *request, Arena *arena);
