#include "judge/report/prose/prose.h"
#include "tests/judge/report/results.h"

static const char *told(Result result, bool for_student) {
    Buffer out = {0};
    prose_put_submission(&(Prose){.out = &out, .result = &result, .for_student = for_student});
    return buffer_finish(&out, test_arena);
}

TEST(feedback_opens_with_what_to_fix_and_ends_with_the_steps_and_the_score) {
    const Result ada = late_and_adjusted(graded("ada", "AC WA WA AC"));
    ada.cases.items[1].message = ada.cases.items[2].message = "expected 3, got 4";
    ada.cases.items[1].input = "1 2\n";
    ck_assert_str_eq(told(ada, true),
                     "ada: WA, 2 of 4 cases\n"
                     "  Fix first: case c2: expected 3, got 4\n"
                     "\n  AC   c1\n  WA   c2  expected 3, got 4\n  WA   c3  (as c2)\n  AC   c4\n"
                     "\nFirst failure, c2: WA (wrong answer)\n  expected 3, got 4\n  Input:\n    1 2\n"
                     "\nSteps: graded 50, late -10 (1 day), adjusted +2.5, final 42.5\n"
                     "Note: Unclear.\nScore: 42.5 of 100\n");
}

static void fill_with(CaseResult *item, const char *text) {
    item->name = item->message = item->diff = item->input = item->input_note = text;
    item->output = item->arguments = item->judge_message = text;
}

TEST(a_student_learns_only_the_verdict_the_group_and_the_hints_of_a_hidden_case) {
    const Result ada = grouped(graded("ada", "AC TLE*"));
    fill_with(&ada.cases.items[1], "SECRET");
    ada.cases.items[1].hint = "Try a large one.";
    const char *feedback = told(ada, true);
    ASSERT_LACKS(feedback, "SECRET");
    ASSERT_LACKS(written(REPORT_GRADESCOPE, CLASS_OF(ada)), "SECRET");
    ASSERT_CONTAINS(feedback, "Fix first: a hidden case of the group hard (time limit exceeded)\n");
    ASSERT_CONTAINS(feedback, "  TLE  Hidden case 2 (hard)\n       Hint: Try a large one.\n");
    ASSERT_CONTAINS(feedback, "  hard: 0 of 60 (all or nothing)\n    Hint: Think of zero.\n");
    ASSERT_CONTAINS(told(ada, false), "First failure, SECRET: TLE");
}

TEST(a_student_is_shown_a_visible_failure_though_a_hidden_one_came_first) {
    const Result ada = graded("ada", "WA* WA");
    ASSERT_CONTAINS(told(ada, true), "First failure, c2:");
    ASSERT_CONTAINS(told(ada, false), "First failure, c1:");
}

TEST(remedies_and_a_checkers_own_words_are_for_the_instructor) {
    Result ada = graded("ada", "WA");
    ada.cases.items[0].judge_message = "SECRET reason";
    add_finding(&ada, (Finding){"crash", "It crashes.", .remedy = "SECRET remedy"});
    ASSERT_CONTAINS(told(ada, true), "ada: WA, 0 of 1 case\n  It crashes.\n\n");
    ASSERT_LACKS(told(ada, true), "SECRET");
    ASSERT_CONTAINS(told(ada, false), "SECRET reason");
    ASSERT_CONTAINS(told(ada, false), "For the instructor: SECRET remedy");
}

TEST(a_failed_build_lists_no_cases_and_a_failed_judge_gives_no_score) {
    Result ada = graded("ada", "CE CE");
    ada.message = "a.c:1: error";
    ck_assert_str_eq(told(ada, true), "ada: CE, 0 of 2 cases\n  a.c:1: error\n\nScore: 0 of 100\n");
    ASSERT_CONTAINS(told(graded("ada", "AC JE"), true), "\nNo score: ");
}

TEST(mistakes_say_how_many_answers_they_explain) {
    Result ada = graded("ada", "WA WA WA RTE");
    ada.diagnosis = (Diagnosis){.ran = true, .answers = 3, .wrong = 3, .crashed = 1};
    add_mistake(&ada, "no-cap", "The cap is left out.", 2);
    ASSERT_CONTAINS(told(ada, true), "  no-cap  The cap is left out. This explains 2 of your 3 wrong answers.\n");
    ada.diagnosis.explained = true;
    ASSERT_CONTAINS(told(ada, true),
                    "  1 mistake explains all 3 answers (1 case crashed):\n    no-cap  The cap is left out.\n");
}

TEST(short_inputs_stand_one_above_the_other_with_control_characters_spelled_out) {
    Result ada = graded("ada", "WA");
    ada.counterexample = (Counterexample){.input_text = "7\x1b\n",
                                          .passing_text = "6\n",
                                          .expected = "1\n",
                                          .actual = "2\n",
                                          .message = "expected 1, got 2"};
    ASSERT_CONTAINS(told(ada, true), "  Smallest failing input:  7\\x1b   expected 1, got 2\n"
                                     "  It is right on:          6\n");
}
