/* exercise.yaml: an instructor's settings, programs, groups and mistakes. Every key is optional. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/support/formats/yaml.h"
#include "judge/support/option.h"

typedef struct {
    const Yaml *entry;
    const char *name, *hint;
    Strings globs;
    double points;
    bool all_or_nothing;
} ManifestGroup;

typedef struct {
    NamedMistake mistake; /* its explanation is NULL if the file gives none */
    const char *path;
} ManifestMistake;

typedef struct {
    const Yaml *entry;
    const char *name, *folder;
    double points; /* or SCORING_UNCHANGED */
} ManifestProblem;

/* Zeroed for a folder that has none. Paths are usable as they are; what is not given is NULL. */
typedef struct {
    const Yaml *root;
    const char *folder, *name;
    const Yaml *variant, *input_pattern;
    const char *solution, *generator, *validator;
    const char *call_validator; /* the file that `valid-calls` names */
    AddedLanguages languages;
    LIST_OF(ManifestProblem) problems;
    LIST_OF(ManifestGroup) groups;
    LIST_OF(ManifestMistake) mistakes;
    GivenOptions settings; /* those of settings.h, as if they had been typed; the values are not checked yet */
} Manifest;

/* `root` is the parsed file, which lies in `folder`. Errors go where the parser's do. */
bool manifest_read(Manifest *manifest, const Yaml *root, const char *folder);

/* Gives an opened exercise its name and groups. A glob that matches none of its cases is an error. */
bool manifest_apply(const Manifest *manifest, Exercise *exercise, Arena *arena, Error *error);
