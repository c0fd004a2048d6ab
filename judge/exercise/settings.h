/* The one table of what decides a verdict or a score. Each row is a flag of `judge grade` and, under the same name,
 * a key of exercise.yaml. */
#pragma once

#include "judge/support/option.h"

typedef enum {
    SETTING_CASE,
    SETTING_HIDE,
    SETTING_RANDOM,
    SETTING_SEED,
    SETTING_DIR,
    SETTING_TIME_LIMIT,
    SETTING_MEMORY_LIMIT,
    SETTING_OUTPUT_LIMIT,
    SETTING_TOTAL_TIME,
    SETTING_COMPARE,
    SETTING_TOLERANCE,
    SETTING_CHECKER,
    SETTING_IGNORE,
    SETTING_IGNORE_STATUS,
    SETTING_TRACE,
    SETTING_ACCEPT,
    SETTING_NO_DIAGNOSE,
    SETTING_INPUT_TEMPLATE,
    SETTING_NAME_PATTERN,
    SETTING_ENTRY,
    SETTING_BUILD,
    SETTING_RUN,
    SETTING_INCLUDE,
    SETTING_PACKAGES,
    SETTING_OVERRIDES,
    SETTING_SANDBOX,
    SETTING_NO_SANDBOX,
    SETTING_COLD,
    SETTING_POINTS,
    SETTING_WEIGHT,
    SETTING_PE_CREDIT,
    SETTING_LATE_PENALTY,
    SETTING_DUE,
    SETTING_COUNT
} SettingId;

typedef enum {
    /* The commands that take it as a flag. */
    FOR_GRADE = 1,
    FOR_CHECK = 2,
    FOR_REPORT = 4,
    FOR_OWN_PROGRAMS = 8, /* any that may run an exercise's own programs */
    /* How the file holds it. */
    IS_LIST = 16,
    FLAGS_ADD = 32, /* to the file's list, instead of replacing it */
    IS_PATH = 64,   /* relative to the file */
    IS_GLOB = 128,  /* it must match a case */
    NOT_IN_HANDOUT = 256,
} SettingTraits;

typedef struct {
    Option option;
    SettingTraits traits;
} ExerciseSetting;

extern const ExerciseSetting exercise_settings[SETTING_COUNT];

#define SETTING(name) (&exercise_settings[SETTING_##name].option)

/* NULL if no setting has this name. */
const ExerciseSetting *setting_named(const char *name);
