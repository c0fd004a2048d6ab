#include "judge/exercise/settings.h"
#include "tests/unit.h"

#define GIVEN(...)                                                                                                 \
    (&(GivenOptions){.items = (GivenOption[]){__VA_ARGS__},                                                        \
                     .count = sizeof(GivenOption[]){__VA_ARGS__} / sizeof(GivenOption)})
#define TYPED(name, value)                                                                                         \
    { SETTING(name), value, NULL }

static const char *refusal(const GivenOptions *settings) {
    Error error;
    return settings_check(settings, &error) ? "" : arena_string(test_arena, error.message);
}

static const char *merged(const GivenOptions *lower, const GivenOptions *higher) {
    const GivenOptions all = settings_merge(lower, higher, test_arena);
    Buffer words = {0};
    for (size_t i = 0; i < all.count; i++)
        buffer_printf(&words, "%s=%s;", all.items[i].option->name, all.items[i].value);
    return buffer_finish(&words, test_arena);
}

TEST(every_number_is_held_to_the_range_of_its_row) {
    for (const ExerciseSetting *row = exercise_settings; row < exercise_settings + SETTING_COUNT; row++) {
        if (row->type != TYPE_WHOLE && row->type != TYPE_REAL)
            continue;
        const GivenOptions *highest = GIVEN({&row->option, arena_printf(test_arena, "%.0f", row->high), NULL});
        ck_assert_str_eq(refusal(highest), "");
        ck_assert_double_eq(setting_number(highest, &row->option), row->high);
        const char *const wrong[] = {arena_printf(test_arena, "%.0f", row->high + 1), "-1", "nan", "1x", ""};
        for (size_t i = 0; i < COUNT_OF(wrong); i++) {
            const GivenOptions *given = GIVEN({&row->option, wrong[i], "exercise.yaml: line 3"});
            ASSERT_CONTAINS(refusal(given), "exercise.yaml: line 3: expected a");
            ck_assert_double_eq(setting_number_or(given, &row->option, -7), -7);
        }
    }
}

TEST(a_setting_that_is_not_given_has_the_default_of_its_row) {
    ck_assert_double_eq(setting_number(&(GivenOptions){0}, SETTING(MEMORY_LIMIT)), 512);
    ck_assert_str_eq(setting_text(&(GivenOptions){0}, SETTING(COMPARE)), "lines");
}

TEST(only_the_last_value_counts_unless_the_setting_is_a_list) {
    ck_assert_str_eq(refusal(GIVEN(TYPED(POINTS, "many"), TYPED(POINTS, "5"))), "");
    ASSERT_CONTAINS(refusal(GIVEN(TYPED(WEIGHT, "=2"), TYPED(WEIGHT, "a=2"))), "GLOB=N");
}

TEST(a_flag_replaces_extends_or_overrules_a_file) {
    ck_assert_str_eq(merged(GIVEN(TYPED(CASE, "a")), GIVEN(TYPED(CASE, "b"))), "case=b;");
    ck_assert_str_eq(merged(GIVEN(TYPED(HIDE, "a")), GIVEN(TYPED(HIDE, "b"))), "hide=a;hide=b;");
    ck_assert_str_eq(merged(GIVEN(TYPED(CHECKER, "c")), GIVEN(TYPED(COMPARE, "json"))), "compare=json;");
    ck_assert_str_eq(merged(GIVEN(TYPED(COMPARE, "json")), GIVEN(TYPED(CHECKER, "c"))), "checker=c;");
    ck_assert_str_eq(merged(GIVEN(TYPED(TOLERANCE, "1")), GIVEN(TYPED(COMPARE, "exact"))), "compare=exact;");
    ck_assert_str_eq(merged(GIVEN(TYPED(COMPARE, "json")), GIVEN(TYPED(TOLERANCE, "1"))),
                     "compare=json;tolerance=1;");
}
