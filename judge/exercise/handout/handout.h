/* What students get of an exercise: the statement, the visible cases and the settings, as a folder that can be
 * graded. Nothing is overwritten: if a file is there with other contents, that is an error and none is written. */
#pragma once

#include "judge/exercise/kinds/exercise_source.h"
#include "judge/exercise/kinds/folder.h"

/* Of a folder. The exercise needs a sandbox. */
bool handout_write(const Exercise *exercise, const ExerciseSource *source, const char *dir, size_t *case_count,
                   Arena *arena, Error *error);
/* The statement and all the built-in cases. */
bool handout_write_variant(const Variant *variant, const char *dir, size_t *case_count, Arena *arena, Error *error);
