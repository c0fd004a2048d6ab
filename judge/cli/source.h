/* The operand that names an exercise: a variant or a folder. Errors stick to `arguments`. */
#pragma once

#include "judge/cli/command.h"
#include "judge/exercise/kinds/opening.h"

/* A variant's name wins over a folder of that name; ./NAME is always the folder. */
bool source_is_folder(const char *name);
/* Also adds the settings of its files to the arguments. */
bool source_find(Arguments *arguments, const char *name, ExerciseSource *source);
/* Refuses those of these options that are given, unless the source is a variant. They end with NULL. */
void source_needs_variant(Arguments *arguments, const ExerciseSource *source, const Option *const *options);
/* -j, or as many programs as the cores and the memory of this machine or container can run at once. */
size_t source_jobs(Arguments *arguments);
/* As exercise_open. */
Exercise *source_open(Arguments *arguments, const ExerciseSource *source, size_t slots);

typedef enum { USE_PLAY, USE_SIMULATE } GameUse;

/* The variant of the first operand. NULL, with the valid choices in the error, if it has no such use. */
const Variant *source_game(Arguments *arguments, GameUse use);
