/* docs/classes.md, "Lateness". Everyone is graded 20 of 20, so a day at 10% costs 2. */
#include "judge/course/site_time.h"
#include "tests/judge/course/classes.h"

static int64_t days(const char *sent, const char *due) {
    return site_time_days_late(site_time_read_sent(test_arena, sent), site_time_read(test_arena, due));
}

TEST(each_started_day_counts_and_a_deadline_lasts_to_its_end) {
    ck_assert_int_eq(days("2026-10-01 23:59:40", "2026-10-01 23:59"), 0);
    ck_assert_int_eq(days("2026-10-01 23:59:59", "2026-10-01"), 0);
    ck_assert_int_eq(days("2026-10-02 00:00:00", "2026-10-01"), 1);
    ck_assert_int_eq(days("2026-10-02 23:59:59", "2026-10-01"), 1);
    ck_assert_int_eq(days("2026-10-03 00:00:00", "2026-10-01"), 2);
    ck_assert_int_eq(days("2028-03-01 12:00", "2028-02-28 12:00"), 2);
    ck_assert_int_eq(days("Thursday, 1 October 2026, 9:14 PM", "2026-10-01 21:13"), 1);
    ck_assert_int_eq(days("Thursday, October 1, 2026, 9:14 PM", "2026-10-01T21:14"), 0);
    ck_assert_ptr_null(site_time_read(test_arena, "2026-04-31"));
    ck_assert_ptr_null(site_time_read(test_arena, "01/10/2026"));
}

static Course with_penalty(const char *csv, const char *due) {
    Course course = course_of(csv);
    course.late_penalty = 10;
    course.due = due ? site_time_read(test_arena, due) : NULL;
    return course;
}

TEST(canvas_says_only_late_which_is_one_day) {
    const Settled class = settled(with_penalty(NULL, "2026-10-01"), NAMES("ann_LATE_11_1_a.py", "bo_12_2_a.py"));
    ck_assert_str_eq(scores_of(class), "ann_11 18, bo_12 20");
    ASSERT_CONTAINS(class.notes, "--due changes nothing");
}

TEST(blackboards_names_have_the_time_and_a_score_stops_at_0) {
    const char *const *names =
        NAMES("HW_ann_attempt_2026-10-04-08-00-00_a.py", "HW_bo_attempt_2026-12-01-08-00-00_a.py");
    ck_assert_str_eq(scores_of(settled(with_penalty(NULL, "2026-10-01"), names)), "ann 14, bo 0");
}

TEST(the_latest_of_a_moodle_students_deadlines_counts) {
    const char *worksheet = MOODLE_HEADER "Participant 1,Ann,Submitted,,,2026-10-05 12:00,2026-09-30 23:59\n"
                                          "Participant 2,Bo,Submitted,,,2026-10-05 12:00,2026-10-03 23:59\n"
                                          "Participant 3,Cy,Submitted - Extension granted until: 2026-10-05 "
                                          "13:00,,,2026-10-05 12:00,2026-09-30 23:59\n";
    const char *const *names =
        NAMES("Ann_1_assignsubmission_file/", "Bo_2_assignsubmission_file/", "Cy_3_assignsubmission_file/");
    ck_assert_str_eq(scores_of(settled(with_penalty(worksheet, "2026-10-01"), names)),
                     "Ann_1 12, Bo_2 16, Cy_3 20");
    ck_assert_str_eq(scores_of(settled(with_penalty(worksheet, NULL), names)), "Ann_1 10, Bo_2 16, Cy_3 20");
}

TEST(a_time_that_cannot_be_read_matters_only_if_it_counts) {
    const char *worksheet = MOODLE_HEADER "Participant 1,Ann,Submitted,,,gestern,\n";
    const char *const *names = NAMES("Ann_1_assignsubmission_file/");
    ck_assert_str_eq(scores_of(settled(course_of(worksheet), names)), "Ann_1 20");
    ASSERT_CONTAINS(scores_of(settled(with_penalty(worksheet, "2026-10-01"), names)), "line 2: expected a time");
}
