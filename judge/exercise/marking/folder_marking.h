/* Whether an output is right for a folder's case: by its checker, or by comparing it with the goldens. */
#pragma once

#include "judge/exercise/exercise.h"

/* Sets the verdict and the messages of an answer whose program ended cleanly. */
void folder_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer);
