/* Whether an input is valid for a folder: its pattern must match, and each of its validators must accept. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/support/formats/yaml.h"

typedef struct {
    OwnProgram *program;
    const char *name; /* by which a package gives it arguments; NULL for the validator of exercise.yaml */
} InputValidator;

/* A zeroed one accepts everything. */
typedef struct {
    Pattern pattern;
    LIST_OF(InputValidator) validators;
} Validation;

bool validation_set_pattern(Validation *validation, const Yaml *source);
void validation_add_program(Validation *validation, Exercise *exercise, const char *path, bool of_package,
                            Arena *arena);
/* STATUS_INVALID says why the input is not valid, and STATUS_BROKEN that there is no telling. */
bool validation_check(Validation *validation, const Exercise *exercise, const Question *question,
                      const Worker *worker);
