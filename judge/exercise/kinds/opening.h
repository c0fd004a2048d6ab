/* From a variant or a folder to an Exercise. It takes two steps, because a folder's files bring settings that a
 * command must see, and because the sandbox must start before the cases are loaded. */
#pragma once

#include "judge/exercise/kinds/folder.h"

typedef struct {
    const char *folder;     /* NULL if a variant was named */
    const Variant *variant; /* the one named, or that of the folder's exercise.yaml; else NULL */
    const char *dir;        /* optional: where the variant's cases are, in place of the setting */
    Manifest manifest;
    Package *package;
} ExerciseSource;

/* Reads the folder's exercise.yaml and problem.yaml. A variant that the first names is the caller's to look up. */
bool source_read(ExerciseSource *source, Arena *arena, Error *error);
/* The flags, and below them the settings of those files. */
GivenOptions source_settings(const ExerciseSource *source, const GivenOptions *flags, Arena *arena);
/* Fails if `given` is not NULL and the source is no variant. */
bool source_check_variant(const ExerciseSource *source, const GivenOption *given, Arena *arena, Error *error);

/* Checks the settings, and starts a sandbox of so many slots, or none for 0. NULL on an error. */
Exercise *exercise_open(const ExerciseSource *source, const GivenOptions *settings, size_t slots, Arena *arena,
                        Error *error);
/* In place of `exercise`, and in its sandbox, under other settings. NULL on an error, with both closed. */
Exercise *exercise_reopen(Exercise *exercise, const ExerciseSource *source, const GivenOptions *settings,
                          Arena *arena, Error *error);
/* Also stops the sandbox. NULL is allowed. */
void exercise_close(Exercise *exercise);
