/* What an exercise's programs are built with when their functions are called. */
#pragma once

#include "judge/exercise/exercise.h"

/* For the suite's cases of calls, which must fit any header. */
bool calling_take_cases(Exercise *exercise, Arena *arena, Error *error);
/* For the setting `call`. */
bool calling_take_function(Exercise *exercise, Arena *arena, Error *error);
/* For any other exercise: fails on a setting that only calls have a use for. */
bool calling_refuse_settings(const Exercise *exercise, Arena *arena, Error *error);
