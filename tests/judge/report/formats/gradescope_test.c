#include "tests/judge/report/results.h"

#include <cjson/cJSON.h>

/* The report, or with a `place` that test of it, as the text of one member: "" if there is none. */
static const char *member_of(Result result, int place, const char *key) {
    cJSON *report = cJSON_Parse(written(REPORT_GRADESCOPE, CLASS_OF(result)));
    ck_assert_ptr_nonnull(report);
    const cJSON *object = place < 0 ? report : cJSON_GetArrayItem(cJSON_GetObjectItem(report, "tests"), place);
    ck_assert_ptr_nonnull(object);
    const cJSON *member = cJSON_GetObjectItem(object, key);
    const char *text = cJSON_IsNumber(member) ? arena_printf(test_arena, "%g", member->valuedouble)
                                              : arena_string(test_arena, member ? member->valuestring : "");
    cJSON_Delete(report);
    return text;
}

enum { WHOLE = -1 };

TEST(each_case_is_a_test_with_its_share_and_a_hidden_one_waits_to_be_published) {
    const Result ada = graded("ada", "AC WA AC* AC*");
    static const char *const keys[] = {"name", "score", "max_score", "status", "visibility", "output_format"};
    static const char *const tests[][COUNT_OF(keys)] = {
        {"c1", "25", "25", "passed", "visible", "text"},
        {"c2", "0", "25", "failed", "visible", "text"},
        {"Hidden case 3", "25", "25", "passed", "after_published", "text"}};
    ck_assert_str_eq(member_of(ada, WHOLE, "score"), "75");
    ck_assert_str_eq(member_of(ada, WHOLE, "stdout_visibility"), "hidden");
    for (int place = 0; place < (int)COUNT_OF(tests); place++)
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            ck_assert_str_eq(member_of(ada, place, keys[i]), tests[place][i]);
}

TEST(nothing_visible_depends_on_how_a_hidden_case_went) {
    const Result right = grouped(graded("ada", "AC AC AC*"));
    Result wrong = grouped(graded("ada", "AC AC RTE*"));
    add_finding(&wrong, (Finding){"crash", .message = "It crashes."});
    ASSERT_CONTAINS(member_of(wrong, WHOLE, "output"), "ada: AC, 2 of 2 cases\n1 more case is hidden");
    ck_assert_str_eq(member_of(wrong, WHOLE, "output"), member_of(right, WHOLE, "output"));
    static const char *const keys[] = {"name", "score", "max_score", "status", "output"};
    for (int place = 0; place < 2; place++)
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            ck_assert_str_eq(member_of(wrong, place, keys[i]), member_of(right, place, keys[i]));
    /* The hidden case carries all of the group that it shares with a visible one. */
    ck_assert_str_eq(member_of(right, 0, "score"), "40");
    ck_assert_str_eq(member_of(right, 2, "score"), "60");
    ck_assert_str_eq(member_of(wrong, 2, "score"), "0");
    ASSERT_CONTAINS(member_of(wrong, 2, "output"), "With the hidden cases:\nada: RTE, 2 of 3 cases\n  It crashes.");
}

TEST(a_failure_of_the_judge_is_a_zero_that_says_it_is_no_grade) {
    const Result ada = graded("ada", "AC JE");
    ck_assert_str_eq(member_of(ada, WHOLE, "score"), "0");
    ASSERT_CONTAINS(member_of(ada, WHOLE, "output"), "the 0 is not your grade");
    ck_assert_str_eq(member_of(ada, 0, "score"), "");
}
