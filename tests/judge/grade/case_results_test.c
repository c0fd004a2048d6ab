/* What a result says of each attempt, and what it must not say of a package's private files. */
#include "tests/judge/fake_exercise.h"

static const CaseResult *graded(bool for_check) {
    fake_grade(0);
    return fake_result(for_check)->cases.items;
}

TEST(an_accepted_case_has_its_measurements_and_no_text) {
    fake_start_with_cases(1);
    FAKE_REPLY("1\n", .ending = {.cpu_seconds = 0.25, .wall_seconds = 0.5, .memory_bytes = 3 * (size_t)MIB});
    const CaseResult *item = graded(false);
    ck_assert(item->cpu_ms == 250 && item->wall_ms == 500 && item->memory_kib == 3072);
    ck_assert(!item->message && !item->input && !item->diff && !item->output);
}

TEST(a_wrong_answer_shows_a_diff_and_a_crash_its_output) {
    fake_start_with_cases(2);
    strings_append(test_arena, &fake.exercise->suite.cases.items[0].rules.arguments,
                   (const char *const[]){"-n", "two words", NULL});
    FAKE_REPLY("1\n", "The double is 3\n");
    FAKE_REPLY("2\n", "Enter a number:", .ending.status = 1);
    const CaseResult *wrong = graded(false), *crashed = wrong + 1;
    ck_assert_str_eq(wrong->input, "1\n");
    ck_assert_str_eq(wrong->arguments, "-n 'two words'");
    ASSERT_CONTAINS(wrong->diff, "The double is 3");
    ck_assert(!wrong->output && !crashed->diff && !crashed->arguments);
    ck_assert_str_eq(crashed->output, "Enter a number:");
}

TEST(other_wording_is_wa_until_the_instructor_gives_credit_for_it) {
    fake_start_with_cases(2);
    FAKE_REPLY("1\n", "Result: 2\n");
    FAKE_REPLY("2\n", "Result: 4\n");
    transcript_review(fake_grade(0), 0);
    Result *result = fake_result(false);
    ck_assert_str_eq(verdicts_of_result(result), "WA WA");
    result_score(result, &(Scoring){.points = 100, .pe_credit = 50, .wording = WORDING_IS_PE});
    ck_assert_str_eq(verdicts_of_result(result), "PE PE");
    ck_assert_double_eq(result->score, 50);
}

TEST(a_case_that_the_total_time_did_not_reach_shows_no_input) {
    fake_start_with_cases(2);
    FAKE_REPLY("1\n", .ending.wall_seconds = 2);
    transcript_apply_total_time(fake_grade(1), 0);
    const CaseResult *cases = fake_result(false)->cases.items;
    ck_assert_str_eq(cases[0].input, "1\n");
    ck_assert_ptr_null(cases[1].input);
}

TEST(what_a_validator_says_of_an_accepted_case_is_kept_only_for_check) {
    fake_start_with_cases(1);
    fake_grade(0)->attempts[0].mark = (Mark){.judge_message = "close", .has_credit = true, .credit = 0.5};
    const CaseResult *item = fake_result(false)->cases.items;
    ck_assert(!item->judge_message && item->has_credit && item->credit == 0.5);
    ck_assert_str_eq(fake_result(true)->cases.items->judge_message, "close");
}

TEST(a_build_that_failed_gives_every_case_its_verdict_and_leaves_it_hidden) {
    Question cases[] = {{.name = "open"}, {.name = "secret", .is_hidden = true}};
    Result result = {0};
    case_results_without_runs(&result, &(Questions){cases, 2, 2}, VERDICT_CE, test_arena);
    ck_assert_str_eq(verdicts_of_result(&result), "CE CE");
    ck_assert(!result.cases.items[0].hidden && result.cases.items[1].hidden);
}

/* The input 617 and its answer 1234 are the validator's. */
static StandIns *start_with_private_files(void) {
    fake_start();
    fake_case("sample", "617\n");
    FAKE_REPLY("617\n", "mine\n");
    LIST_PUSH(test_arena, &fake.exercise->stand_ins,
              (StandIns){"sample", .input.is_private = true, .answer.is_private = true});
    return fake.exercise->stand_ins.items;
}

TEST(private_files_without_stand_ins_are_quoted_only_for_check) {
    start_with_private_files();
    const CaseResult *item = graded(false);
    ck_assert(!item->input && !item->input_note && !item->diff);
    ck_assert(!strstr(item->message, "1234"));
    item = graded(true);
    ck_assert_str_eq(item->input, "617\n");
    ASSERT_CONTAINS(item->diff, "1234");
}

TEST(stand_ins_are_shown_in_place_of_private_files) {
    StandIns *stand_ins = start_with_private_files();
    stand_ins->input.shown.text = text_of("a number");
    stand_ins->answer.shown.text = text_of("its double\n");
    const CaseResult *item = graded(false);
    ck_assert_str_eq(item->input, "a number");
    ASSERT_CONTAINS(item->diff, "its double");
    ASSERT_CONTAINS(item->diff, "mine");
    ck_assert(!strstr(item->diff, "1234"));
}

TEST(a_private_input_is_not_shown_for_a_case_that_ended_too_late) {
    start_with_private_files();
    fake.replies.items->ending.wall_seconds = 2;
    transcript_apply_total_time(fake_grade(1), 0);
    const CaseResult *item = fake_result(false)->cases.items;
    ck_assert(item->verdict == VERDICT_TLE && !item->input && !item->diff);
}

TEST(an_interactive_problem_shows_an_example_and_the_validators_message_but_never_its_input) {
    StandIns *stand_ins = start_with_private_files();
    fake_grade(0)->attempts->mark.message = "too many guesses";
    fake.exercise->protocol = &(Protocol){.reads_and_prints = false};
    fake.exercise->marker.checkers.golden = GOLDEN_IS_FOR_VALIDATOR;
    ck_assert_ptr_null(fake_result(true)->cases.items->input);
    stand_ins->interaction.text = text_of(">5");
    const CaseResult *item = fake_result(false)->cases.items;
    ck_assert_str_eq(item->input, ">5");
    ck_assert_str_eq(item->message, "too many guesses");
    ck_assert_ptr_null(item->diff);
}
