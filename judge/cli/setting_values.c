/* A value from a file carries its line, so one reader gives the right message for both. */
#include "judge/cli/setting_values.h"

#include "judge/support/system/file.h"
#include "judge/support/system/parallel.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

enum { MIB_SHIFT = 20 };

static double default_number(SettingId id) {
    return exercise_settings[id].fallback ? strtod(exercise_settings[id].fallback, NULL) : 0;
}

double setting_number_or(Arguments *arguments, SettingId id, double otherwise) {
    const ExerciseSetting *setting = &exercise_settings[id];
    if (!option_given(arguments, &setting->option))
        return otherwise;
    if (setting->type == TYPE_REAL)
        return option_real(arguments, &setting->option, setting->low, setting->high, otherwise);
    return (double)option_int(arguments, &setting->option, (int64_t)setting->low, (int64_t)setting->high,
                              (int64_t)otherwise);
}

static double setting_number(Arguments *arguments, SettingId id) {
    return setting_number_or(arguments, id, default_number(id));
}

static size_t setting_bytes(Arguments *arguments, SettingId id) {
    return (size_t)setting_number(arguments, id) << MIB_SHIFT;
}

static bool takes_tolerance(const char *mode) {
    return strcasecmp(mode, compare_mode_names[COMPARE_TOKENS]) == 0 ||
           strcasecmp(mode, compare_mode_names[COMPARE_JSON]) == 0;
}

static bool is_overruled(const Arguments *arguments, const GivenOption *setting) {
    const Option *option = setting->option;
    const char *mode = option_text(arguments, SETTING(COMPARE));
    if (option_given(arguments, option))
        return !setting_of(option) || !(setting_of(option)->traits & FLAGS_ADD);
    if (option == SETTING(CHECKER))
        return mode || option_given(arguments, SETTING(TOLERANCE)) || option_given(arguments, SETTING(ACCEPT));
    if (option == SETTING(SANDBOX))
        return option_given(arguments, SETTING(NO_SANDBOX));
    if (option != SETTING(COMPARE) && option != SETTING(TOLERANCE) && option != SETTING(ACCEPT))
        return false;
    return option_given(arguments, SETTING(CHECKER)) ||
           (option == SETTING(TOLERANCE) && mode && !takes_tolerance(mode)) ||
           (option == SETTING(COMPARE) && option_given(arguments, SETTING(TOLERANCE)) &&
            !takes_tolerance(setting->value));
}

void settings_add(Arguments *arguments, const GivenOptions *from_file) {
    GivenOptions merged = {0};
    for (size_t i = 0; i < from_file->count; i++)
        if (!is_overruled(arguments, &from_file->items[i]))
            LIST_PUSH(&arguments->arena, &merged, from_file->items[i]);
    for (size_t i = 0; i < arguments->given.count; i++)
        LIST_PUSH(&arguments->arena, &merged, arguments->given.items[i]);
    arguments->given = merged;
}

static Comparison read_comparison(Arguments *arguments) {
    options_exclude(arguments, SETTING(CHECKER), SETTING(COMPARE));
    options_exclude(arguments, SETTING(CHECKER), SETTING(TOLERANCE));
    const double tolerance = setting_number(arguments, SETTING_TOLERANCE);
    Comparison comparison = {
        .mode = (CompareMode)option_choice(arguments, SETTING(COMPARE), compare_mode_names, COMPARE_MODES),
        .tolerant = option_given(arguments, SETTING(TOLERANCE)),
        .absolute = tolerance,
        .relative = tolerance};
    if (comparison.tolerant && !option_given(arguments, SETTING(COMPARE)))
        comparison.mode = COMPARE_TOKENS;
    if (comparison.tolerant && !takes_tolerance(compare_mode_names[comparison.mode]))
        arguments_fail(arguments, "%s needs --compare tokens or json", option_label(arguments, SETTING(TOLERANCE)));
    return comparison;
}

static Marking read_marking(Arguments *arguments) {
    options_exclude(arguments, SETTING(CHECKER), SETTING(ACCEPT));
    Marking marking = {.comparison = read_comparison(arguments),
                       .checker = option_text(arguments, SETTING(CHECKER)),
                       .ignores_status = option_given(arguments, SETTING(IGNORE_STATUS)),
                       .trace = option_given(arguments, SETTING(TRACE))};
    marking.is_chosen = marking.checker || marking.comparison.tolerant || option_given(arguments, SETTING(COMPARE));
    return marking;
}

static const Template *read_template(Arguments *arguments) {
    const char *source = option_text(arguments, SETTING(INPUT_TEMPLATE));
    Error error;
    const Template *template = source ? template_compile(&arguments->arena, source, &error) : NULL;
    if (source && !template)
        arguments_fail(arguments, "%s: %s", option_label(arguments, SETTING(INPUT_TEMPLATE)), error.message);
    return template;
}

static Strings read_includes(Arguments *arguments) {
    for (const GivenOption *given = arguments->given.items; given < arguments->given.items + arguments->given.count;
         given++)
        if (given->option == SETTING(INCLUDE) && !folder_exists(given->value))
            arguments_fail(arguments, "%s: %s is not a folder", given_label(arguments, given),
                           file_label(&arguments->arena, given->value));
    return option_values(arguments, SETTING(INCLUDE));
}

static Packages read_packages(Arguments *arguments) {
    const Strings values = option_values(arguments, SETTING(PACKAGES));
    Packages packages = {.are_listed = values.count > 0};
    for (size_t i = 0; i < values.count; i++) {
        char *rest = arena_copy(&arguments->arena, values.items[i], strlen(values.items[i]));
        for (const char *name; (name = strsep(&rest, ", "));)
            if (*name)
                LIST_PUSH(&arguments->arena, &packages.names, name);
    }
    return packages;
}

ExerciseTerms settings_terms(Arguments *arguments) {
    options_exclude(arguments, SETTING(SANDBOX), SETTING(NO_SANDBOX));
    const double seconds = setting_number(arguments, SETTING_TIME_LIMIT);
    return (ExerciseTerms){
        .limits = {.cpu_seconds = seconds,
                   .wall_seconds = WALL_TIME_FACTOR * seconds,
                   .memory_bytes = setting_bytes(arguments, SETTING_MEMORY_LIMIT),
                   .output_bytes = setting_bytes(arguments, SETTING_OUTPUT_LIMIT)},
        .marking = read_marking(arguments),
        .building = {.entry = option_text(arguments, SETTING(ENTRY)),
                     .includes = read_includes(arguments),
                     .packages = read_packages(arguments),
                     .confined = !option_given(arguments, SETTING(NO_SANDBOX))},
        .template = read_template(arguments),
        .build = option_text(arguments, SETTING(BUILD)),
        .run = option_text(arguments, SETTING(RUN)),
        .states_output_limit = option_given(arguments, SETTING(OUTPUT_LIMIT)),
    };
}

bool settings_compile_ignored(Arguments *arguments, Marking *marking) {
    for (const GivenOption *given = arguments->given.items; given < arguments->given.items + arguments->given.count;
         given++) {
        if (given->option != SETTING(IGNORE))
            continue;
        Error error;
        LIST_PUSH(&arguments->arena, &marking->ignored, (Pattern){.source = given->value});
        if (!pattern_compile(&marking->ignored.items[marking->ignored.count - 1], PATTERN_IN_LINES, &error))
            arguments_fail(arguments, "%s: %s", given_label(arguments, given), error.message);
    }
    for (size_t i = 0; arguments->failed && i < marking->ignored.count; i++)
        pattern_release(&marking->ignored.items[i]);
    return !arguments->failed;
}

size_t settings_jobs(Arguments *arguments) {
    const size_t jobs = arguments_jobs(arguments);
    if (option_given(arguments, &jobs_option))
        return jobs;
    const size_t at_least = (size_t)default_number(SETTING_MEMORY_LIMIT) << MIB_SHIFT;
    return MIN(jobs, parallel_jobs_within(MAX(setting_bytes(arguments, SETTING_MEMORY_LIMIT), at_least)));
}

GradeOptions settings_grade_options(Arguments *arguments) {
    GradeOptions options = {
        .case_globs = option_values(arguments, SETTING(CASE)),
        .hide_globs = option_values(arguments, SETTING(HIDE)),
        .random_count = (size_t)setting_number(arguments, SETTING_RANDOM),
        .total_seconds = setting_number(arguments, SETTING_TOTAL_TIME),
        .confined = arguments->command.count ? option_given(arguments, SETTING(SANDBOX))
                                             : !option_given(arguments, SETTING(NO_SANDBOX)),
        .scoring = settings_scoring(arguments, false),
        .jobs = settings_jobs(arguments),
    };
    if (options.random_count || option_given(arguments, SETTING(SEED)))
        options.seed = option_seed(arguments, SETTING(SEED));
    return options;
}

/* All that are given of a list, and else the last. */
static Strings setting_values_given(Arguments *arguments, const ExerciseSetting *setting) {
    Strings values = option_values(arguments, &setting->option);
    if (values.count > 1 && !(setting->traits & IS_LIST))
        values = (Strings){.items = values.items + values.count - 1, .count = 1, .capacity = 1};
    return values;
}

static void set_number(SettingValues *values, SettingId id, double number, Arena *arena) {
    setting_values_set(values, id, number > 0 ? arena_printf(arena, "%.9g", number) : NULL, arena);
}

const SettingValues *settings_in_force(Arguments *arguments, const Exercise *exercise,
                                       const GradeOptions *options) {
    Arena *arena = &arguments->arena;
    SettingValues *values = ARENA_NEW(arena, SettingValues, 1);
    for (size_t i = 0; i < SETTING_COUNT; i++)
        values->of[i] = setting_values_given(arguments, &exercise_settings[i]);
    /* These are as the exercise and the command have settled them, which need not be as they were given. */
    set_number(values, SETTING_TIME_LIMIT, exercise->limits.cpu_seconds, arena);
    set_number(values, SETTING_MEMORY_LIMIT, (double)(exercise->limits.memory_bytes >> MIB_SHIFT), arena);
    set_number(values, SETTING_OUTPUT_LIMIT, (double)(exercise->limits.output_bytes >> MIB_SHIFT), arena);
    set_number(values, SETTING_TOTAL_TIME, options->total_seconds, arena);
    set_number(values, SETTING_RANDOM, (double)options->random_count, arena);
    setting_values_set(values, SETTING_COMPARE, compare_mode_names[exercise->marking.comparison.mode], arena);
    setting_values_set(values, SETTING_NO_SANDBOX, options->confined ? NULL : "", arena);
    setting_values_set(values, SETTING_NO_DIAGNOSE, options->diagnose ? NULL : "", arena);
    values->of[SETTING_ACCEPT] = (Strings){0};
    for (size_t i = 0; i < exercise->mistakes.count; i++)
        if (exercise->marking.accepted >> i & 1)
            LIST_PUSH(arena, &values->of[SETTING_ACCEPT], exercise->mistakes.items[i].id);
    return values;
}

static void add_weight(Arguments *arguments, Scoring *scoring, const GivenOption *given) {
    const char *typed = given->value, *equals = strrchr(typed, '=');
    char *end = NULL;
    const double weight = equals ? strtod(equals + 1, &end) : 0;
    if (!equals || equals == typed || end == equals + 1 || *end || !(weight >= 0 && weight <= MAX_WEIGHT)) {
        arguments_fail(arguments, "%s: expected GLOB=N with N from 0 to 1,000,000, such as 'edge-*=2', found %s",
                       given_label(arguments, given), text_quoted(&arguments->arena, text_of(typed)));
        return;
    }
    const Text glob = text_trim((Text){typed, (size_t)(equals - typed)});
    LIST_PUSH(&arguments->arena, &scoring->weights, (WeightRule){text_copy(&arguments->arena, glob).data, weight});
}

Scoring settings_scoring(Arguments *arguments, bool keep_stored) {
    Scoring scoring = keep_stored ? (Scoring){.points = SCORING_UNCHANGED, .pe_credit = SCORING_UNCHANGED}
                                  : scoring_default(&arguments->arena);
    scoring.points = setting_number_or(arguments, SETTING_POINTS, SCORING_UNCHANGED);
    scoring.pe_credit = setting_number_or(arguments, SETTING_PE_CREDIT, scoring.pe_credit);
    if (option_given(arguments, SETTING(PE_CREDIT)))
        scoring.wording = WORDING_IS_PE;
    else if (!keep_stored)
        scoring.wording = WORDING_IS_WA;
    for (size_t i = 0; i < arguments->given.count; i++)
        if (arguments->given.items[i].option == SETTING(WEIGHT))
            add_weight(arguments, &scoring, &arguments->given.items[i]);
    return scoring;
}
