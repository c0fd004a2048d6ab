/* The settings: all that decides a verdict or a score. The flags and their help, the keys of exercise.yaml, the
 * checks of their values, the options that a result stores, its fingerprints and what a results file remembers are
 * all made from the rows of settings_table.h. So a new setting is a row there, and its use:
 *
 *   FLAG(RETRIES, "retries", "N", "Run a case again after a crash.",
 *        TYPE_WHOLE, AFFECTS_RUN, FOR_CHECK, 0, 9, "0"),
 *
 *   setting_number(&exercise->settings, SETTING(RETRIES))
 *
 * A switch is read with given_has, a text with setting_text, and a list with given_values. */
#pragma once

#include "judge/result/scoring.h"
#include "judge/support/option.h"

#define FLAG(id, ...) SETTING_##id
#define KEY FLAG
enum {
#include "judge/exercise/settings_table.h"
    SETTING_COUNT
};
#undef KEY
#undef FLAG

typedef enum {
    TYPE_SWITCH, /* on or off */
    TYPE_WHOLE,
    TYPE_REAL,
    TYPE_SEED,
    TYPE_TEXT,
    TYPE_GLOB,    /* in a file, it must match a case */
    TYPE_WEIGHT,  /* GLOB=N, or in a file a map of them */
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
    FLAGS_ADD = 32,         /* to the file's list, instead of replacing it */
    NOT_IN_HANDOUT = 64,    /* as it is written, that is */
    NOT_WITH_VARIANT = 128, /* which brings its own */
    /* How results hold it. */
    IS_INDIRECT = 256,     /* they have the cases, programs or commands that it leads to, in place of its value */
    PER_SUBMISSION = 512,  /* it may well differ within a class */
    IS_FOR_ONE_RUN = 1024, /* a results file never brings it back */
    IS_UNSHOWN = 2048,     /* only their fingerprints do, since it should change nothing */
    /* When it is refused. */
    NEEDS_VARIANT = 4096,
    NEEDS_SUBMISSIONS = 8192, /* as a flag, with a command after -- */
    /* Among several problems. Any other flag holds for each, and any other key is a problem's own. */
    FOR_ONE_PROBLEM = 16384, /* it is refused for them all */
    OF_THE_WHOLE = 32768,    /* it is not handed down */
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
/* Whether the option is a setting with one of these traits. */
bool setting_has(const Option *option, SettingTraits traits);
/* The glob in a setting's value; NULL if its type has none. */
const char *setting_glob(const GivenOption *given, Arena *arena);
/* Of a value of --compare. */
bool setting_takes_tolerance(const char *mode);

/* Both lists as one, less those of `lower` that `higher` replaces or contradicts. */
GivenOptions settings_merge(const GivenOptions *lower, const GivenOptions *higher, Arena *arena);
/* Fails on a value that is not of its row's type and range, and on settings that contradict each other. */
bool settings_check(const GivenOptions *settings, Error *error);

/* The value, or else the row's default, or else NULL or 0. A number that settings_check refuses counts as none. */
const char *setting_text(const GivenOptions *settings, const Option *option);
double setting_number(const GivenOptions *settings, const Option *option);
double setting_number_or(const GivenOptions *settings, const Option *option, double otherwise);
/* Points that are not given are SCORING_UNCHANGED. The rest is the default, or with `keep_stored` stays as each
 * result has it. */
Scoring settings_scoring(const GivenOptions *settings, bool keep_stored, Arena *arena);

/* Whether results hold the value of this setting, as one of those with any of these effects. */
bool setting_is_stored(const ExerciseSetting *setting, SettingEffects effects);
/* All that are given of a list, and else the last. A switch that is on has one, which is empty. */
Strings setting_values(const GivenOptions *settings, const ExerciseSetting *setting, Arena *arena);
/* Its key among a result's options: timeLimit for time-limit, and diagnose for no-diagnose. */
const char *setting_key(const ExerciseSetting *setting, Arena *arena);
/* For Result.options. Scoring is left out: it can be redone without running. */
const char *settings_json(const GivenOptions *settings, Arena *arena);
