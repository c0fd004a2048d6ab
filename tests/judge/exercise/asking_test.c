/* The steps from a question to its mark, and their order. */
#include "tests/judge/fake_exercise.h"

static const Ending refused = {.was_confined = true, .refusals = REFUSED_TEMPORARY_FILE};

static Attempt ask_with(Asker *asker, size_t index, RunTerms terms) {
    const Question question = fake_question(index);
    const Worker worker = fake_worker();
    asker->exercise = fake.exercise;
    return asker_ask(asker, &question, terms, &worker);
}

static Attempt ask(size_t index) {
    return ask_with(&(Asker){0}, index, (RunTerms){0});
}

static RunRequest last_request(void) {
    return fake.requests.items[fake.requests.count - 1];
}

TEST(a_limit_or_a_crash_outranks_a_right_output) {
    fake_start_with_cases(4);
    FAKE_REPLY("2\n", "The double is 5\n");
    FAKE_REPLY("3\n", .ending.status = 1);
    FAKE_REPLY("4\n", .ending.limit = LIMIT_MEMORY);
    ck_assert_str_eq(verdicts_of_attempts(fake_grade(0)), "AC WA RTE MLE");
}

TEST(ignore_status_yields_to_a_status_that_the_case_states) {
    fake_start_with_cases(2);
    FAKE_GIVE(IGNORE_STATUS);
    fake.exercise->suite.cases.items[1].rules.states_status = true;
    FAKE_REPLY("1\n", .ending.status = 3);
    FAKE_REPLY("2\n", .ending.status = 3);
    ck_assert_str_eq(verdicts_of_attempts(fake_grade(0)), "AC RTE");
}

TEST(a_run_that_the_judge_cannot_make_is_no_failure_of_the_program) {
    fake_start_with_cases(1);
    FAKE_REPLY("1\n", .cannot_run = true);
    ck_assert_int_eq(ask(0).mark.verdict, VERDICT_JE);
    ck_assert_str_eq(ask(0).mark.message, "the disk is full");
}

TEST(a_refusal_of_confinement_makes_je_only_of_a_failure) {
    fake_start_with_cases(2);
    FAKE_REPLY("1\n", .ending = refused);
    FAKE_REPLY("2\n", "The double is 5\n", .ending = refused);
    ck_assert_str_eq(verdicts_of_attempts(fake_grade(0)), "AC JE");
    ASSERT_CONTAINS(ask(1).mark.message, "--no-sandbox");
    ASSERT_CONTAINS(ask(1).mark.judge_message, "The double is 5");
}

static Mark accept_what_is_wrong(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    (void)exercise, (void)worker;
    ck_assert_int_eq(attempt->mark.verdict, VERDICT_WA);
    return (Mark){0};
}

TEST(an_accepted_reading_comes_after_the_marker_and_before_a_refusal_and_excuses_no_crash) {
    fake_start_with_cases(2);
    fake.oracle.accept = accept_what_is_wrong;
    FAKE_REPLY("1\n", "The double is 5\n", .ending = refused);
    FAKE_REPLY("2\n", "The double is 5\n", .ending.status = 1);
    ck_assert_str_eq(verdicts_of_attempts(fake_grade(0)), "AC RTE");
}

TEST(without_a_marker_the_protocols_mark_is_final) {
    fake_start_with_cases(1);
    fake.exercise->marker = (Marker){0};
    FAKE_REPLY("1\n", "anything");
    ck_assert_int_eq(ask(0).mark.verdict, VERDICT_AC);
}

TEST(the_template_is_applied_before_more_input_is_added) {
    fake_start();
    fake_case("json", "{\"n\": 4}");
    Asker asker = {.template = template_compile(test_arena, "{n}\\n", &(Error){0})};
    const Attempt attempt = ask_with(&asker, 0, (RunTerms){.more_input = text_of("quit\n")});
    ck_assert_str_eq(last_request().input.data, "4\nquit\n");
    ck_assert_str_eq(attempt.question.source.data, "{\"n\": 4}");
}

TEST(a_run_gets_the_arguments_of_its_case_and_knows_whether_that_is_hidden) {
    fake_start_with_cases(1);
    Case *item = fake_case("secret", "2\n");
    item->secret = true;
    LIST_PUSH(test_arena, &item->rules.arguments, "-v");
    ask(0);
    ck_assert(!last_request().is_hidden);
    ask(1);
    ck_assert(last_request().is_hidden);
    ck_assert_str_eq(last_request().arguments[0], "-v");
    ck_assert_ptr_null(last_request().arguments[1]);
}

TEST(a_run_may_have_less_time_than_the_limit_but_not_more) {
    fake_start_with_cases(1);
    ask_with(&(Asker){0}, 0, (RunTerms){.cpu_seconds = 0.5});
    ck_assert_double_eq(last_request().limits.cpu_seconds, 0.5);
    ck_assert_double_eq(last_request().limits.wall_seconds, 1.5);
    ask_with(&(Asker){0}, 0, (RunTerms){.cpu_seconds = 9});
    ck_assert_double_eq(last_request().limits.cpu_seconds, 2);
    ck_assert_double_eq(last_request().limits.wall_seconds, 6);
}

TEST(a_run_gets_what_is_left_of_the_total_time_and_spends_its_wall_time) {
    fake_start_with_cases(1);
    FAKE_REPLY("1\n", .ending = {.cpu_seconds = 0.25, .wall_seconds = 0.75});
    Asker asker = {.total_seconds = 10};
    ask_with(&asker, 0, (RunTerms){.spent = 1});
    ck_assert_double_eq(last_request().limits.wall_seconds, 6);
    ask_with(&asker, 0, (RunTerms){.spent = 9});
    ck_assert_double_eq(last_request().limits.wall_seconds, 1);
    ck_assert_int_eq(ask_with(&asker, 0, (RunTerms){.spent = 10}).mark.verdict, VERDICT_TLE);
    ck_assert_uint_eq(fake.requests.count, 2);
    ck_assert_double_eq(asker_spent(&asker), 1.5);
}

TEST(the_output_limit_is_twice_a_long_answer_unless_it_was_given) {
    fake_start();
    fake_case("long", "1\n")->answer.text = text_of(arena_printf(test_arena, "%*s", 5 * MIB, "x"));
    ask(0);
    ck_assert_uint_eq(last_request().limits.output_bytes, 10 * (size_t)MIB);
    FAKE_GIVE(OUTPUT_LIMIT);
    ask(0);
    ck_assert_uint_eq(last_request().limits.output_bytes, 8 * (size_t)MIB);
}

static void start_with_crlf_input(void) {
    fake_start();
    fake_case("saved", "4\r\n")->has_blemished_input = true;
}

TEST(an_input_saved_with_crlf_is_fed_clean_and_as_saved_only_if_that_fails) {
    start_with_crlf_input();
    ck_assert_int_eq(ask(0).mark.verdict, VERDICT_AC);
    ck_assert_uint_eq(fake.requests.count, 1);
    ck_assert_str_eq(last_request().input.data, "4\n");
    FAKE_REPLY("4\n", "The double is 5\n");
    ck_assert_int_eq(ask(0).mark.verdict, VERDICT_AC);
    ck_assert_str_eq(last_request().input.data, "4\r\n");
}

TEST(a_program_that_fails_on_both_forms_is_shown_the_clean_one) {
    start_with_crlf_input();
    FAKE_REPLY("4\n", "The double is 5\n");
    FAKE_REPLY("4\r\n", .ending.status = 1);
    const Attempt attempt = ask(0);
    ck_assert_int_eq(attempt.mark.verdict, VERDICT_WA);
    ck_assert_str_eq(attempt.run.input.data, "4\n");
}

TEST(exact_comparison_and_check_feed_an_input_only_as_it_was_saved) {
    for (int is_check = 0; is_check < 2; is_check++) {
        start_with_crlf_input();
        fake.exercise->is_under_check = is_check;
        fake.exercise->marking.comparison.mode = is_check ? COMPARE_LINES : COMPARE_EXACT;
        FAKE_REPLY("4\r\n", "The double is 5\n");
        ck_assert_int_eq(ask(0).mark.verdict, VERDICT_WA);
        ck_assert_uint_eq(fake.requests.count, 1);
    }
}
