/* Drawing generated inputs so that none that students may see is a hidden case's. */
#pragma once

#include "judge/exercise/hidden_inputs.h"
#include "judge/grade/options.h"

/* Learns the inputs of all the hidden cases, stored and generated, whether or not a run has them. */
bool drawing_learn_hidden(HiddenInputs *hidden, const Exercise *exercise, const GradeOptions *options, Arena *arena,
                          Error *error);

/* Input number `index` of a seed, drawn again while it is among `avoided`, which may be NULL. It resets the
 * worker's arena. */
bool drawing_draw(const Exercise *exercise, uint64_t seed, uint64_t index, const HiddenInputs *avoided,
                  const Worker *worker, Text *input);
