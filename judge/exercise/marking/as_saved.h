/* How a folder's case was saved costs a right program nothing, even where the bytes may be meant as they are. */
#pragma once

#include "judge/exercise/exercise.h"

/* As folder_mark, but an output is right if it fits the golden either as it was saved or as the clean file. */
void as_saved_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer);

/* Whether the case's input was loaded with blemishes. A program is then fed it clean, and as saved if that fails.
 */
bool as_saved_has_two_inputs(const Exercise *exercise, const Case *item);
/* As the clean file in UTF-8 would be. */
Text as_saved_cleaned(Arena *arena, Text text);
