#include "tests/judge/report/results.h"

TEST(the_plan_counts_every_case_and_a_failure_has_a_block_of_yaml) {
    ck_assert_str_eq(written(REPORT_TAP, CLASS_OF(graded("ada", "AC TLE"), graded("bob", "AC"))),
                     "TAP version 13\n1..3\n"
                     "ok 1 - ada/c1\n"
                     "not ok 2 - ada/c2\n  ---\n  verdict: \"TLE\"\n  message: \"time limit exceeded\"\n  ...\n"
                     "ok 3 - bob/c1\n");
}

TEST(no_name_or_message_becomes_a_directive_or_a_test) {
    const Result ada = graded("ada # TODO \\", "WA");
    ada.cases.items[0].message = "got \"a\\b\"\n\tok 2";
    const char *tap = written(REPORT_TAP, CLASS_OF(ada));
    ASSERT_CONTAINS(tap, "\nnot ok 1 - ada \\# TODO \\\\/c1\n");
    ASSERT_CONTAINS(tap, "\n  message: \"got \\\"a\\\\b\\\"\\n\\tok 2\"\n");
}

TEST(groups_steps_and_the_diagnosis_are_comments) {
    Result ada = late_and_adjusted(grouped(graded("ada", "AC WA")));
    add_finding(&ada, (Finding){"crash", .message = "It crashes."});
    const char *tap = written(REPORT_TAP, CLASS_OF(ada));
    ASSERT_CONTAINS(tap, "1..2\n# ada, group easy: 40 of 40\n# ada, group hard: 0 of 60\n"
                         "# Score of ada:\n#  Steps: graded 40, late -10 (1 day), adjusted +2.5, final 32.5\n"
                         "#  Note: Unclear.\n# Diagnosis of ada:\n#  It crashes.\nok 1");
    ASSERT_CONTAINS(tap, "  group: \"hard\"\n  hint: \"Think of zero.\"\n");
}
