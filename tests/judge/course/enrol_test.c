/* Who gets which score: docs/classes.md, "Rosters" and "Groups". Whatever is handed in is graded 20. */
#include "tests/judge/course/classes.h"

TEST(who_sent_nothing_gets_0_unless_excused_or_a_test) {
    const Course course =
        course_of(CANVAS_HEADER "\"Lee, Ann\",11,,,,\nBo,12,,,,\nCy,13,,,,EX\n\"Student, Test\",14,,,,\n");
    const Settled class = settled(course, NAMES("leeann_11_1_a.py", "gone_15_2_a.py"));
    ck_assert_str_eq(scores_of(class), "gone_15 20, leeann_11 20, Bo_12 0");
    ASSERT_CONTAINS(class.notes, "gone_15 is in no row");
    ASSERT_CONTAINS(class.notes, "no submission from 1 of the 2");
}

TEST(no_0_is_given_in_doubt) {
    static const struct {
        const char *csv, *entry, *scores, *reason;
    } doubts[] = {
        {CANVAS_HEADER "Ann,101,,,,\nBo,102,,,,\n", "team1_101_5001_a.py", "team1_101 20", "a group's work"},
        {MOODLE_HEADER "Participant 1,Ann,,,,,\nParticipant 2,Bo,Submitted for grading,,,,\n",
         "Ann_1_assignsubmission_file/", "Ann_1 20", "they have handed in"},
        {MOODLE_HEADER "Participant 1,Ann,,,,,2026-10-01\nParticipant 2,Bo,No submission,,,,2026-10-09\n",
         "Ann_1_assignsubmission_file/", "Ann_1 20", "more time"},
        {"id,score\nann,\nbo,8\n", "ann.py", "ann 20", "filled in already"},
        {"id\nann\n", "ann_hw1.py", "ann_hw1 20", "may be theirs"},
    };
    for (size_t i = 0; i < COUNT_OF(doubts); i++) {
        const Settled class = settled(course_of(doubts[i].csv), NAMES(doubts[i].entry));
        ck_assert_str_eq(scores_of(class), doubts[i].scores);
        ASSERT_CONTAINS(class.notes, doubts[i].reason);
    }
}

TEST(a_part_of_a_class_gives_nobody_0) {
    Course course = course_of("id\nann\nbo\n");
    course.is_part = true;
    ck_assert_str_eq(scores_of(settled(course, NAMES("ann.py"))), "ann 20");
}

TEST(a_roster_of_another_class_or_site_is_refused) {
    ASSERT_CONTAINS(scores_of(settled(course_of("id\n1\n"), NAMES("ann.py", "bo.py"))), "none of the 2");
    ASSERT_CONTAINS(
        scores_of(settled(course_of(CANVAS_HEADER "Ann,1,,,,\n"), NAMES("Ann_1_assignsubmission_file/"))),
        "from Canvas");
}

TEST(each_member_of_a_moodle_group_has_the_score_and_their_own_lateness) {
    Course course = course_of(MOODLE_HEADER "Participant 1,Ann,,R&D,,2026-10-02 12:00,2026-10-01\n"
                                            "Participant 2,Bo,,R&D,,2026-10-02 12:00,2026-10-03\n"
                                            "Participant 7,Cy,,Team B,,,2026-10-01\n");
    course.late_penalty = 10;
    /* The group's number is Cy's too. */
    ck_assert_str_eq(scores_of(settled(course, NAMES("Ramp;D_7_assignsubmission_file/"))),
                     "Ann_1 18, Bo_2 20, Cy_7 0");
}

TEST(groups_whose_folders_would_have_one_name_get_no_score) {
    const Course course = course_of(MOODLE_HEADER "Participant 1,Ann,,A/B,,,\nParticipant 2,Bo,,AB,,,\n");
    const Settled class = settled(course, NAMES("AB_7_assignsubmission_file/"));
    ck_assert_str_eq(scores_of(class), "AB_7 20");
    ASSERT_CONTAINS(class.notes, "more than one group");
}

TEST(a_clone_of_a_team_is_each_members) {
    const Course course = course_of(CLASSROOM_HEADER "s1,ann,1,,Team A\ns2,bo,2,,Team A\ns3,cy,3,,Team B\n");
    ck_assert_str_eq(scores_of(settled(course, NAMES("hw1-team-a/"))), "ann 20, bo 20, cy 0");
}

static const char *owner_of_first(const char *const *clones) {
    const Course course = course_of(CLASSROOM_HEADER "s1,lee,1,,\ns2,ng,2,,\n");
    return settled(course, clones).class.items->student.id;
}

TEST(where_the_assignments_name_ends_in_a_clones) {
    ck_assert_str_eq(owner_of_first(NAMES("hw1-lee/")), "lee");
    ck_assert_str_eq(owner_of_first(NAMES("parking-lee/")), "lee");
    ck_assert_str_eq(owner_of_first(NAMES("hw1-jo-lee/")), "hw1-jo-lee");
    ck_assert_str_eq(owner_of_first(NAMES("hw1-jo-lee/", "hw1-jo-ng/")), "lee");
}
