/* From the settings to the options of a grading, and back to the settings that its results store. */
#include "judge/grade/options.h"

#include "judge/exercise/kinds/opening.h"

GradeOptions grade_options_of(const GivenOptions *settings, bool is_command, size_t jobs, Arena *arena) {
    GradeOptions options = {
        .case_globs = given_values(settings, SETTING(CASE), arena),
        .hide_globs = given_values(settings, SETTING(HIDE), arena),
        .random_count = (size_t)setting_number(settings, SETTING(RANDOM)),
        .narrowed = given_as_flag(settings, SETTING(CASE)),
        .total_seconds = setting_number(settings, SETTING(TOTAL_TIME)),
        .confined = is_command ? given_has(settings, SETTING(SANDBOX)) : !given_has(settings, SETTING(NO_SANDBOX)),
        .scoring = settings_scoring(settings, false, arena),
        .jobs = jobs,
    };
    options.seed_is_free = options.random_count && !given_has(settings, SETTING(SEED));
    if (options.random_count || given_has(settings, SETTING(SEED)))
        given_seed(given_last(settings, SETTING(SEED)), &options.seed, &(Error){0});
    return options;
}

static void set_number(GivenOptions *settings, const Option *option, double number, Arena *arena) {
    *settings = given_with(settings, option, number > 0 ? arena_printf(arena, "%.9g", number) : NULL, arena);
}

const GivenOptions *grade_options_settled(const GradeOptions *options, const Exercise *exercise, Arena *arena) {
    GivenOptions *settled = ARENA_NEW(arena, GivenOptions, 1);
    *settled = given_with(&exercise->settings, SETTING(ACCEPT), NULL, arena);
    for (size_t i = 0; i < exercise->mistakes.count; i++)
        if (exercise->marking.accepted >> i & 1)
            LIST_PUSH(arena, settled, (GivenOption){SETTING(ACCEPT), exercise->mistakes.items[i].id, NULL});
    set_number(settled, SETTING(TIME_LIMIT), exercise->limits.cpu_seconds, arena);
    set_number(settled, SETTING(MEMORY_LIMIT), (double)(exercise->limits.memory_bytes >> MIB_SHIFT), arena);
    set_number(settled, SETTING(OUTPUT_LIMIT), (double)(exercise->limits.output_bytes >> MIB_SHIFT), arena);
    set_number(settled, SETTING(TOTAL_TIME), options->total_seconds, arena);
    set_number(settled, SETTING(RANDOM), (double)options->random_count, arena);
    *settled = given_with(settled, SETTING(COMPARE), compare_mode_names[exercise->marking.comparison.mode], arena);
    *settled = given_with(settled, SETTING(NO_SANDBOX), options->confined ? NULL : "", arena);
    *settled = given_with(settled, SETTING(NO_DIAGNOSE), options->diagnose ? NULL : "", arena);
    return settled;
}

GivenOptions recipe_settings(const Recipe *recipe, const GivenOptions *settings, Arena *arena) {
    GivenOptions own = given_with(settings, SETTING(BUILD), recipe->build, arena);
    own = given_with(&own, SETTING(RUN), recipe->run, arena);
    return given_with(&own, SETTING(INPUT_TEMPLATE), recipe->template ? template_source(recipe->template) : NULL,
                      arena);
}
