#include "tests/judge/report/results.h"

TEST(a_class_is_a_table_with_the_first_failure_of_each) {
    const char *text = written(REPORT_TEXT, CLASS_OF(graded("ada", "AC AC"), graded("bob", "AC TLE")));
    ck_assert_str_eq(text, "Submission  Verdict   Score   Passed  Details\n"
                           "ada         AC          100      2/2\n"
                           "bob         TLE          50      1/2  c2: time limit exceeded\n"
                           "\n1 of 2 submissions accepted; mean 75.0%, median 75.0%\n");
}

/* The scores that count are 100, 75, 25 and 0. */
TEST(the_absent_count_as_zero_and_the_excused_and_the_ungraded_not_at_all) {
    Result excused = graded("ed", "AC");
    excused.student.is_excused = true;
    const Report *class = CLASS_OF(graded("ada", "AC"), graded("bob", "AC AC AC WA"), graded("cy", "AC WA WA WA"),
                                   graded("di", "NS"), excused, graded("flo", "JE"));
    ASSERT_CONTAINS(written(REPORT_TEXT, class),
                    "\n1 of 4 submissions accepted; mean 50.0%, median 50.0%; 1 with no "
                    "submission; 1 with no score, because the judge failed\n");
}

TEST(a_class_has_each_groups_mean_and_lists_who_was_late) {
    const Report *class = CLASS_OF(grouped(graded("ada", "AC AC")), grouped(graded("bob", "WA AC")),
                                   late_and_adjusted(grouped(graded("cy", "AC WA"))));
    ASSERT_CONTAINS(written(REPORT_TEXT, class),
                    "\nLate or adjusted:\n  cy: graded 40, late -10 (1 day), adjusted +2.5, final 32.5. Unclear.\n"
                    "\nGroups:\n  easy: 2 of 3 passed, mean 26.67 of 40\n  hard: 2 of 3 passed, mean 40 of 60\n");
}
