/* What names an exercise, before it is opened: a variant, or a folder with its files. */
#pragma once

#include "judge/exercise/kinds/folder.h"

struct ExerciseSource {
    const char *folder;     /* NULL if a variant was named */
    const Variant *variant; /* the one named, or that of the folder's exercise.yaml; else NULL */
    const char *dir;        /* optional: where the variant's cases are, in place of the setting */
    Manifest manifest;
    Package *package;
    ExerciseSource *problems;  /* one for each that the manifest lists */
    Strings hidden_from_above; /* globs, from an assignment that has it for a problem */
};

/* Reads the folder's exercise.yaml and problem.yaml. A variant that the first names is the caller's to look up. */
bool source_read(ExerciseSource *source, Arena *arena, Error *error);
/* The flags, and below them the settings of those files. */
GivenOptions source_settings(const ExerciseSource *source, const GivenOptions *flags, Arena *arena);
/* Fails if there is a command after -- and the source has several problems. */
bool source_check_command(const ExerciseSource *source, const Strings *command, Error *error);
/* Fails if `given` is not NULL and the source is no variant. */
bool source_check_variant(const ExerciseSource *source, const GivenOption *given, Arena *arena, Error *error);
