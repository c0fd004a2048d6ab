/* What a transcript keeps, and the marks that depend on all of its attempts. */
#include "tests/judge/fake_exercise.h"

static const char *const inputs[] = {"1\n", "2\n", "3\n", "4\n"};

/* Each of four right answers takes a second. */
static Transcript *timed(double total_seconds, double build_seconds) {
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        FAKE_REPLY(inputs[i], .ending.wall_seconds = 1);
    Transcript *transcript = fake_grade(total_seconds);
    transcript_apply_total_time(transcript, build_seconds);
    return transcript;
}

TEST(total_time_is_added_up_in_the_order_of_the_cases_with_the_build_first) {
    fake_start_with_cases(4);
    ck_assert_str_eq(verdicts_of_attempts(timed(0, 100)), "AC AC AC AC");
    ck_assert_str_eq(verdicts_of_attempts(timed(4.5, 0)), "AC AC AC AC");
    ck_assert_str_eq(verdicts_of_attempts(timed(4.5, 1)), "AC AC AC TLE");
    ck_assert_str_eq(verdicts_of_attempts(timed(4.5, 5)), "TLE TLE TLE TLE");
}

TEST(a_case_that_ended_too_late_keeps_its_time_and_a_later_one_keeps_nothing) {
    fake_start_with_cases(4);
    FAKE_REPLY("3\n", "The double is 5\n", .ending.wall_seconds = 1);
    const Attempt *attempts = timed(2.5, 0)->attempts, *during = &attempts[2], *before = &attempts[3];
    ck_assert_int_eq(attempts[1].timeliness, IN_TIME);
    ck_assert_int_eq(during->timeliness, TIME_RAN_OUT_DURING);
    ck_assert_str_eq(during->mark.message, "stopped: the total time of 2.5 s was used up");
    ck_assert_double_eq(during->run.ending.wall_seconds, 1);
    ck_assert(!during->diff && !during->run.output.length);
    ck_assert_int_eq(before->timeliness, TIME_RAN_OUT_BEFORE);
    ck_assert_str_eq(before->mark.message, "not run: the total time of 2.5 s was used up");
    ck_assert_double_eq(before->run.ending.wall_seconds, 0);
}

TEST(a_case_that_the_total_time_stopped_keeps_what_it_printed) {
    fake_start_with_cases(4);
    FAKE_REPLY("1\n", "Enter a number:", .ending = {LIMIT_WALL_TIME, .wall_seconds = 3});
    ck_assert_str_eq(timed(3, 0)->attempts[0].excerpt, "Enter a number:");
}

TEST(total_time_does_not_hide_a_failure_of_the_judge) {
    fake_start_with_cases(4);
    FAKE_REPLY("4\n", .cannot_run = true);
    ck_assert_str_eq(verdicts_of_attempts(timed(1.5, 0)), "AC TLE TLE JE");
}

TEST(an_attempt_is_kept_in_memory_of_its_own_with_a_diff_or_an_excerpt) {
    fake_start_with_cases(4);
    FAKE_REPLY("2\n", "The double is 4 \r\n", "a warning");
    FAKE_REPLY("3\n", "The double is 5\n");
    FAKE_REPLY("4\n", "Enter a number:", "ValueError", .ending.status = 1);
    const Attempt *attempts = fake_grade(0)->attempts;
    ck_assert_int_eq(attempts[0].kept, KEPT_GOLDEN);
    ck_assert_str_eq(attempts[0].run.output.data, "The double is 2\n");
    ck_assert_int_eq(attempts[1].kept, KEPT_WHOLE);
    ck_assert_str_eq(attempts[1].run.output.data, "The double is 4 \r\n");
    ck_assert(!attempts[1].run.error_tail.length && !attempts[1].diff);
    ASSERT_CONTAINS(attempts[2].diff, "The double is 5");
    ASSERT_CONTAINS(attempts[2].diff, "The double is 6");
    ck_assert(!attempts[2].excerpt && !attempts[3].diff);
    ck_assert_str_eq(attempts[3].excerpt, "Enter a number:");
    ck_assert_str_eq(attempts[3].run.error_tail.data, "ValueError");
}

TEST(of_an_output_out_of_proportion_to_its_case_only_the_end_is_kept) {
    fake_start_with_cases(1);
    const char *output = arena_printf(test_arena, "first%20000s", "last");
    fake_case("long", "2\n")->answer.text = text_of(arena_printf(test_arena, "%2000s", "x"));
    FAKE_REPLY("1\n", output);
    FAKE_REPLY("2\n", output);
    const Attempt *attempts = fake_grade(0)->attempts;
    ck_assert_int_eq(attempts[0].kept, KEPT_END);
    ck_assert_uint_le(attempts[0].run.output.length, RESULT_TEXT_BYTES);
    ck_assert(text_ends_with(attempts[0].run.output, "last"));
    ASSERT_CONTAINS(attempts[0].diff, "first");
    ck_assert_int_eq(attempts[1].kept, KEPT_WHOLE);
}

/* Of a program that prints "Result: N", and gives `last` for 4. */
static Transcript *reviewed(const char *label, int last) {
    fake_start_with_cases(4);
    for (int i = 0; i < 4; i++)
        FAKE_REPLY(inputs[i], arena_printf(test_arena, "%s: %d\n", label, i < 3 ? 2 * (i + 1) : last));
    Transcript *transcript = fake_grade(0);
    ck_assert_str_eq(verdicts_of_attempts(transcript), "WA WA WA WA");
    transcript_review(transcript, 0);
    return transcript;
}

TEST(the_review_tells_other_wording_from_a_wrong_value) {
    const Transcript *transcript = reviewed("Result", 9);
    ck_assert_str_eq(verdicts_of_attempts(transcript), "PE PE PE WA");
    ck_assert(transcript->attempts[0].mark.may_count_as_wrong);
    const char *message = transcript->attempts[3].mark.message;
    ck_assert(strchr(message, '8') && strchr(message, '9'));
}

TEST(programs_behave_alike_if_they_give_the_same_wrong_values_in_any_words) {
    const char *nine = transcript_behaviour(reviewed("Result", 9), test_arena);
    ck_assert_str_eq(transcript_behaviour(reviewed("My answer", 9), test_arena), nine);
    ck_assert_str_ne(transcript_behaviour(reviewed("Result", 7), test_arena), nine);
    ck_assert_ptr_null(transcript_behaviour(reviewed("Result", 8), test_arena));
}

TEST(a_program_that_only_crashes_has_no_behaviour) {
    fake_start_with_cases(2);
    FAKE_REPLY("2\n", .ending.status = 1);
    transcript_review(fake_grade(0), 0);
    ck_assert_ptr_null(transcript_behaviour(&fake.transcript, test_arena));
}

static bool ask_more(const char *input, Attempt *attempt) {
    const Worker worker = fake_worker();
    Question question;
    ck_assert(fake.oracle.pose_input(fake.exercise, text_of(input), &worker, &question));
    return transcript_ask_more(&fake.transcript, &question, (RunTerms){0}, &worker, attempt);
}

TEST(a_further_question_is_reviewed_as_the_cases_were) {
    reviewed("Result", 8);
    FAKE_REPLY("50\n", "Result: 100\n");
    FAKE_REPLY("60\n", .cannot_run = true);
    Attempt attempt;
    ck_assert(ask_more("50\n", &attempt));
    ck_assert_int_eq(attempt.mark.verdict, VERDICT_PE);
    ck_assert(!ask_more("60\n", &attempt));
}

TEST(further_questions_count_against_the_total_time) {
    fake_start_with_cases(4);
    timed(5.5, 0);
    Attempt attempt;
    ck_assert(ask_more("1\n", &attempt));
    ck_assert(!ask_more("1\n", &attempt));
    ck_assert(!ask_more("1\n", &attempt));
    ck_assert_uint_eq(fake.requests.count, 6);
}
