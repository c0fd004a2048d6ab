/* The one table of what decides a verdict or a score. The flags and their help, the keys of exercise.yaml, the
 * options that a result stores, its fingerprints and what a results file remembers are all made from its rows. */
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
    SETTING_NAME,
    SETTING_VARIANT,
    SETTING_SOLUTION,
    SETTING_GENERATOR,
    SETTING_VALIDATOR,
    SETTING_INPUT_PATTERN,
    SETTING_MISTAKES,
    SETTING_GROUPS,
    SETTING_LANGUAGES,
    SETTING_COUNT
} SettingId;

typedef enum {
    TYPE_SWITCH, /* on or off */
    TYPE_WHOLE,
    TYPE_REAL,
    TYPE_TEXT,
    TYPE_GLOB,    /* in a file, it must match a case */
    TYPE_PATH,    /* in a file, relative to that file; it counts by what is there, and not by its spelling */
    TYPE_COMMAND, /* of the shell */
    TYPE_TABLE,   /* a map or a list of maps, as JSON */
} SettingType;

/* What may come out otherwise when the setting changes. */
typedef enum {
    AFFECTS_RUN = 1,
    AFFECTS_MARK = 2,
    AFFECTS_CASES = 4,
    AFFECTS_DIAGNOSIS = 8,
    AFFECTS_SCORE = 16,
    AFFECTS_NAMES = 32,
    /* A stored run of a case stands while these stay. */
    AFFECTS_VERDICT = AFFECTS_RUN | AFFECTS_MARK,
    /* A whole stored result does, and can be scored and named again. */
    AFFECTS_RESULT = AFFECTS_VERDICT | AFFECTS_CASES | AFFECTS_DIAGNOSIS,
} SettingEffects;

typedef enum {
    /* The commands that take it as a flag. */
    FOR_GRADE = 1,
    FOR_CHECK = 2,
    FOR_REPORT = 4,
    FOR_OWN_PROGRAMS = 8, /* any that may run an exercise's own programs */
    /* How the file holds it. */
    IS_LIST = 16,
    FLAGS_ADD = 32, /* to the file's list, instead of replacing it */
    NOT_IN_HANDOUT = 64,
    NOT_WITH_VARIANT = 128, /* which brings its own */
    /* How results hold it. */
    IS_INDIRECT = 256,     /* they have the cases, programs or commands that it leads to, in place of its value */
    PER_SUBMISSION = 512,  /* it may well differ within a class */
    IS_FOR_ONE_RUN = 1024, /* a results file never brings it back */
    IS_UNSHOWN = 2048,     /* only their fingerprints do, since it should change nothing */
} SettingTraits;

typedef struct {
    Option option;
    SettingType type;
    SettingEffects effects;
    SettingTraits traits;
    double low, high;     /* of a number */
    const char *fallback; /* optional: the default, as it would be typed */
} ExerciseSetting;

extern const ExerciseSetting exercise_settings[SETTING_COUNT];

#define SETTING(name) (&exercise_settings[SETTING_##name].option)

/* NULL if no setting has this name. */
const ExerciseSetting *setting_named(const char *name);
/* NULL for an option that is no setting, even if it has the name of one. */
const ExerciseSetting *setting_of(const Option *option);
/* Its key among a result's options: timeLimit for time-limit, and diagnose for no-diagnose. */
const char *setting_key(const ExerciseSetting *setting, Arena *arena);
/* Whether that key says the opposite of the switch. */
bool setting_is_negative(const ExerciseSetting *setting);

/* The values that a run goes by, as they would be typed. A switch that is on has one, which is empty. */
typedef struct {
    Strings of[SETTING_COUNT];
} SettingValues;

/* Replaces its values by this one, or for NULL by none. */
void setting_values_set(SettingValues *values, SettingId id, const char *value, Arena *arena);
