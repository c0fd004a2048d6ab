/* The mark that a text gets by itself, against goldens. */
#include "tests/judge/fake_exercise.h"

static Case *start(const char *golden) {
    fake_start();
    Case *item = fake_case("only", "1\n");
    item->answer.text = golden ? text_of(golden) : (Text){0};
    return item;
}

static Mark marked(const char *output, const char *errors) {
    const Attempt attempt = {fake_question(0), .run = {.output = text_of(output), .errors = text_of(errors)}};
    const Worker worker = fake_worker();
    return fake.exercise->marker.mark(fake.exercise, &attempt, &worker);
}

TEST(a_cases_own_comparison_outranks_the_exercises) {
    Case *item = start("a b\n");
    ck_assert_int_eq(marked("a b \r\n\n", "").verdict, VERDICT_AC);
    ck_assert_int_eq(marked("a\nb\n", "").verdict, VERDICT_WA);
    item->rules.comparison = &(Comparison){.mode = COMPARE_TOKENS};
    ck_assert_int_eq(marked("a\nb\n", "").verdict, VERDICT_AC);
}

TEST(standard_error_counts_only_where_it_has_a_golden_and_then_comes_second) {
    Case *item = start("yes\n");
    ck_assert_int_eq(marked("yes\n", "debug").verdict, VERDICT_AC);
    item->errors.text = text_of("usage\n");
    ck_assert_int_eq(marked("yes\n", "usage\n").verdict, VERDICT_AC);
    const Mark errors = marked("yes\n", "debug"), both = marked("no\n", "debug");
    ck_assert(errors.verdict == VERDICT_WA && errors.errors_differ && !errors.output_differs);
    ck_assert(text_starts_with(text_of(errors.message), "standard error: "));
    ck_assert(both.errors_differ && both.output_differs);
    ck_assert_str_eq(both.compared.actual.data, "no\n");
}

TEST(what_is_ignored_is_taken_out_of_both_texts_and_of_their_diff) {
    start("took 12 ms\nyes\n");
    LIST_PUSH(&fake.arena, &fake.exercise->marking.ignored, (Pattern){.source = "took \\d+ ms"});
    ck_assert_int_eq(marked("took 7 ms\nyes\n", "").verdict, VERDICT_AC);
    const Mark mark = marked("took 7 ms\nno\n", "");
    ck_assert_str_eq(mark.compared.expected.data, "\nyes\n");
    ck_assert_str_eq(mark.compared.actual.data, "\nno\n");
}

TEST(an_output_differs_from_a_missing_golden_so_that_update_can_write_it) {
    start(NULL);
    const Mark mark = marked("", "");
    ck_assert(mark.verdict == VERDICT_WA && mark.output_differs);
    ASSERT_CONTAINS(mark.message, "no golden");
}

TEST(an_output_may_fit_a_golden_as_it_was_saved_or_as_the_clean_file) {
    case_file_mend(&start("10%\r100%\r")->answer, &fake.arena);
    ck_assert_int_eq(marked("10%\n100%\n", "").verdict, VERDICT_AC);
    ck_assert_int_eq(marked("10%\r100%\r", "").verdict, VERDICT_AC);
    start("10%\n100%\n");
    ck_assert_int_eq(marked("10%\r100%\r", "").verdict, VERDICT_WA);
}

TEST(only_grade_reads_a_golden_as_windows_1252_too) {
    start("caf\xe9\n");
    ck_assert_int_eq(marked("caf\xe9\n", "").verdict, VERDICT_AC);
    ck_assert_int_eq(marked("café\n", "").verdict, VERDICT_AC);
    ck_assert_int_eq(marked("cafe\n", "").verdict, VERDICT_WA);
    fake.exercise->is_under_check = true;
    ck_assert_int_eq(marked("café\n", "").verdict, VERDICT_WA);
}
