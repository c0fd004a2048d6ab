/* What follows from the table of settings: their values, how those of files rank, and how results store them. */
#include "judge/exercise/settings.h"

#include "judge/support/json_write.h"
#include "judge/support/limits.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define FLAG(id, name, value, help, type, effects, traits, ...)                                                    \
    { {name, value, help, 0}, type, effects, FOR_GRADE | (traits), __VA_ARGS__ }
#define KEY(id, name, ...)                                                                                         \
    { {name, "", "", 0}, __VA_ARGS__ }
#define NO_RANGE .fallback = NULL
#define SECONDS 0.001, 1000000

const ExerciseSetting exercise_settings[SETTING_COUNT] = {
#include "judge/exercise/settings_table.h"
};

/* Both of a pair cannot be given in one place, and either one overrules the other in a place of lower rank. */
static const Option *const contradictions[][2] = {
    {SETTING(SANDBOX), SETTING(NO_SANDBOX)},
    {SETTING(CHECKER), SETTING(ACCEPT)},
    {SETTING(CHECKER), SETTING(COMPARE)},
    {SETTING(CHECKER), SETTING(TOLERANCE)},
    {SETTING(CALL), SETTING(INPUT_TEMPLATE)},
    {SETTING(CALL), SETTING(BUILD)},
    {SETTING(CALL), SETTING(RUN)},
};

const ExerciseSetting *setting_named(const char *name) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(exercise_settings[i].option.name, name) == 0)
            return &exercise_settings[i];
    return NULL;
}

const ExerciseSetting *setting_of(const Option *option) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (&exercise_settings[i].option == option)
            return &exercise_settings[i];
    return NULL;
}

bool setting_has(const Option *option, SettingTraits traits) {
    const ExerciseSetting *setting = setting_of(option);
    return setting && setting->traits & traits;
}

const char *setting_glob(const GivenOption *given, Arena *arena) {
    const SettingType type = setting_of(given->option)->type;
    const char *equals = type == TYPE_WEIGHT ? strrchr(given->value, '=') : NULL;
    if (equals)
        return text_copy(arena, text_trim((Text){given->value, (size_t)(equals - given->value)})).data;
    return type == TYPE_GLOB || type == TYPE_WEIGHT ? given->value : NULL;
}

static bool read_real(const char *text, double low, double high, double *number) {
    char *end;
    const double read = strtod(text, &end);
    const bool ok = end != text && !*end && read >= low && read <= high;
    *number = ok ? read : *number;
    return ok;
}

/* Text is left to the code that uses it. `number` is set only by a right value that has one. */
static bool read_value(const GivenOption *given, double *number, Error *error) {
    const ExerciseSetting *setting = setting_of(given->option);
    const char *equals = strrchr(given->value, '=');
    char range[80];
    int64_t whole = 0;
    switch (setting->type) {
    case TYPE_WHOLE:
        if (!given_int(given, (int64_t)setting->low, (int64_t)setting->high, &whole, error))
            return false;
        *number = (double)whole;
        return true;
    case TYPE_REAL:
        snprintf(range, sizeof range, "a number from %.15g to %.15g", setting->low, setting->high);
        return read_real(given->value, setting->low, setting->high, number) || given_expected(given, range, error);
    case TYPE_WEIGHT:
        return (equals && equals > given->value && read_real(equals + 1, 0, MAX_WEIGHT, number)) ||
               given_expected(given, "GLOB=N with N from 0 to 1,000,000, such as 'edge-*=2'", error);
    case TYPE_SEED:
        return given_seed(given, &(uint64_t){0}, error);
    default:
        return true;
    }
}

bool settings_check(const GivenOptions *settings, Error *error) {
    for (size_t i = 0; i < COUNT_OF(contradictions); i++)
        if (!given_exclude(settings, contradictions[i][0], contradictions[i][1], error))
            return false;
    EACH_LISTED (GivenOption, given, *settings) {
        const bool counts = setting_has(given->option, IS_LIST) || given == given_last(settings, given->option);
        if (counts && setting_of(given->option) && !read_value(given, &(double){0}, error))
            return false;
    }
    return true;
}

const char *setting_text(const GivenOptions *settings, const Option *option) {
    return given_has(settings, option) ? given_text(settings, option) : setting_of(option)->fallback;
}

double setting_number_or(const GivenOptions *settings, const Option *option, double otherwise) {
    if (given_has(settings, option))
        read_value(given_last(settings, option), &otherwise, &(Error){0});
    return otherwise;
}

double setting_number(const GivenOptions *settings, const Option *option) {
    const char *fallback = setting_of(option)->fallback;
    return setting_number_or(settings, option, fallback ? strtod(fallback, NULL) : 0);
}

Strings setting_values(const GivenOptions *settings, const ExerciseSetting *setting, Arena *arena) {
    const Strings all = given_values(settings, &setting->option, arena);
    if (all.count > 1 && !(setting->traits & IS_LIST))
        return (Strings){.items = all.items + all.count - 1, .count = 1, .capacity = 1};
    return all;
}

Scoring settings_scoring(const GivenOptions *settings, bool keep_stored, Arena *arena) {
    Scoring scoring = keep_stored ? scoring_unchanged() : scoring_default(arena);
    scoring.points = setting_number_or(settings, SETTING(POINTS), SCORING_UNCHANGED);
    scoring.pe_credit = setting_number_or(settings, SETTING(PE_CREDIT), scoring.pe_credit);
    scoring.memory_credit = setting_number_or(settings, SETTING(MEMORY_CREDIT), scoring.memory_credit);
    if (given_has(settings, SETTING(PE_CREDIT)))
        scoring.wording = WORDING_IS_PE;
    else if (!keep_stored)
        scoring.wording = WORDING_IS_WA;
    const GivenOptions weights = given_all(settings, SETTING(WEIGHT), arena);
    for (size_t i = 0; i < weights.count; i++) {
        WeightRule rule = {.glob = setting_glob(&weights.items[i], arena)};
        if (read_value(&weights.items[i], &rule.weight, &(Error){0}))
            LIST_PUSH(arena, &scoring.weights, rule);
    }
    return scoring;
}

bool setting_takes_tolerance(const char *mode) {
    return strcasecmp(mode, compare_mode_names[COMPARE_TOKENS]) == 0 ||
           strcasecmp(mode, compare_mode_names[COMPARE_JSON]) == 0;
}

static bool is_overruled(const GivenOption *lower, const GivenOptions *higher) {
    const Option *option = lower->option;
    if (given_has(higher, option))
        return !setting_has(option, FLAGS_ADD);
    for (size_t i = 0; i < COUNT_OF(contradictions); i++)
        for (size_t side = 0; side < 2; side++)
            if (option == contradictions[i][side] && given_has(higher, contradictions[i][!side]))
                return true;
    /* A tolerance contradicts only some modes of comparison. */
    if (option == SETTING(TOLERANCE) && given_has(higher, SETTING(COMPARE)))
        return !setting_takes_tolerance(given_text(higher, SETTING(COMPARE)));
    if (option == SETTING(COMPARE) && given_has(higher, SETTING(TOLERANCE)))
        return !setting_takes_tolerance(lower->value);
    return false;
}

GivenOptions settings_merge(const GivenOptions *lower, const GivenOptions *higher, Arena *arena) {
    GivenOptions merged = {0};
    for (size_t i = 0; i < lower->count; i++)
        if (!is_overruled(&lower->items[i], higher))
            LIST_PUSH(arena, &merged, lower->items[i]);
    LIST_APPEND(arena, &merged, higher);
    return merged;
}

bool setting_is_stored(const ExerciseSetting *setting, SettingEffects effects) {
    return setting->effects & effects && !(setting->traits & IS_INDIRECT);
}

/* Its key says the opposite of the switch. */
static bool is_negative(const ExerciseSetting *setting) {
    return text_starts_with(text_of(setting->option.name), "no-");
}

const char *setting_key(const ExerciseSetting *setting, Arena *arena) {
    const char *name = setting->option.name + (is_negative(setting) ? strlen("no-") : 0);
    Buffer key = {0};
    for (; *name; name++)
        buffer_put_char(&key, (char)(*name == '-' ? toupper(*++name) : *name));
    return buffer_finish(&key, arena);
}

static void put_value(Buffer *out, const char *key, SettingType type, const char *value, Arena *arena) {
    if (type == TYPE_WHOLE || type == TYPE_REAL)
        json_put_raw(out, key, text_of(arena_printf(arena, "%.15g", strtod(value, NULL))));
    else if (type == TYPE_TABLE)
        json_put_raw(out, key, text_of(value));
    else /* The command line need not be UTF-8. */
        json_put_string(out, key, text_shown(arena, text_of(value), SHOW_LINES, SIZE_MAX));
}

/* What is not given is left out, unless it is a switch with a default. */
static void put_setting(Buffer *out, const ExerciseSetting *setting, const Strings *values, Arena *arena) {
    const char *key = setting_key(setting, arena);
    if (setting->type == TYPE_SWITCH && (values->count || setting->fallback)) {
        json_put_bool(out, key, (values->count > 0) != is_negative(setting));
    } else if (values->count && setting->traits & IS_LIST) {
        json_open_array(out, key);
        for (size_t i = 0; i < values->count; i++)
            put_value(out, NULL, setting->type, values->items[i], arena);
        json_close_array(out);
    } else if (values->count) {
        put_value(out, key, setting->type, values->items[0], arena);
    }
}

const char *settings_json(const GivenOptions *settings, Arena *arena) {
    Arena scratch = {0};
    Buffer out = {0};
    json_open_object(&out, NULL);
    for (const ExerciseSetting *setting = exercise_settings; setting < exercise_settings + SETTING_COUNT;
         setting++) {
        const Strings values = setting_values(settings, setting, &scratch);
        if (setting_is_stored(setting, AFFECTS_RESULT) && !(setting->traits & IS_UNSHOWN))
            put_setting(&out, setting, &values, &scratch);
    }
    json_close_object(&out);
    arena_release(&scratch);
    return buffer_finish(&out, arena);
}
