/* docs/classes.md, "Adjustments". Ann and Bo are graded 20 of 20 and are a day late at 10%. Another Ann sent
 * nothing. */
#include "tests/judge/course/classes.h"

static Settled adjusted(const char *csv) {
    Adjustments adjustments;
    Error error;
    if (!adjustments_read(&adjustments, text_of(csv), test_arena, &error))
        return (Settled){.refusal = arena_string(test_arena, error.message)};
    Course course = course_of("id,name\n11,Ann Lee\n12,Bo Ng\n13,Ann Lee\n");
    course.adjustments = &adjustments;
    course.late_penalty = 10;
    return settled(course, NAMES("ann_LATE_11_1_a.py", "bo_LATE_12_2_a.py"));
}

TEST(late_days_a_score_and_an_addition) {
    const Settled class =
        adjusted("student,score,add,late days,note\n11,,,0,Extension granted.\nbo ng,,1.5,,\n13,15,,,\n");
    ck_assert_str_eq(scores_of(class), "ann_11 20, bo_12 19.5, Ann Lee_13 15");
    ck_assert_ptr_nonnull(class.class.items);
    ck_assert_str_eq(class.class.items[0].steps.note, "Extension granted.");
}

TEST(a_score_replaces_the_penalty_and_an_addition_comes_last) {
    ck_assert_str_eq(scores_of(adjusted("student,score,add\n11,10,2\n12,,-25\n")),
                     "ann_11 12, bo_12 0, Ann Lee_13 0");
}

TEST(a_row_must_be_about_exactly_one_student) {
    ASSERT_CONTAINS(scores_of(adjusted("student,add\nAnn Lee,1\n")), "could be ann_11 or Ann Lee_13");
    ASSERT_CONTAINS(scores_of(adjusted("student,add\n14,1\n")), "line 2: unknown student");
    ASSERT_CONTAINS(scores_of(adjusted("student,add\n12,1\nBo Ng,1\n")), "lines 2 and 3");
}

TEST(cells_and_columns_are_checked) {
    ASSERT_CONTAINS(scores_of(adjusted("student,score\n11,-1\n")), "line 2: score");
    ASSERT_CONTAINS(scores_of(adjusted("student,late days\n11,0.5\n")), "line 2: late days");
    ASSERT_CONTAINS(scores_of(adjusted("student,bonus\n11,1\n")), "expected a column");
    ASSERT_CONTAINS(adjusted("student,add,why\n11,1,x\n").notes, "\"why\"");
}
