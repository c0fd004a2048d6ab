/* From the word that names an exercise to an Exercise. It takes two steps, because a folder's files bring settings
 * that a command must see, and because the sandbox must start before the cases are loaded. */
#pragma once

#include "judge/cli/setting_values.h"
#include "judge/exercise/kinds/folder.h"

typedef struct {
    const char *folder;     /* NULL if a variant was named */
    const Variant *variant; /* the one named, or that of the folder's exercise.yaml; else NULL */
    const char *dir;        /* optional: where the variant's cases are, in place of the setting */
    Manifest manifest;
    Package *package;
} ExerciseSource;

/* A variant's name wins over a folder of that name; ./NAME is always the folder. */
bool source_is_folder(const char *name);
/* Reads exercise.yaml and problem.yaml, and adds their settings to the arguments. Errors stick to those. */
bool source_find(Arguments *arguments, const char *name, ExerciseSource *source);
/* Adds those settings again, below whatever the arguments have now. */
void source_add_settings(Arguments *arguments, const ExerciseSource *source);
/* With a sandbox of so many slots, or none for 0. NULL on an error. */
Exercise *source_open(Arguments *arguments, const ExerciseSource *source, size_t slots);
/* In place of `exercise`, and in its sandbox, after the arguments have changed. NULL on an error, with both closed.
 */
Exercise *source_reopen(Arguments *arguments, const ExerciseSource *source, Exercise *exercise);
/* Also stops the sandbox. NULL is allowed. */
void source_close(Exercise *exercise);

/* Refuses those of these options that are given, unless the source is a variant. They end with NULL. */
void source_needs_variant(Arguments *arguments, const ExerciseSource *source, const Option *const *options);
