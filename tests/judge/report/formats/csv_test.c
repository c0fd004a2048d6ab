#include "tests/judge/report/results.h"

#define HEADINGS "submission,exercise,verdict,score,points,passed,total,mistakes"

TEST(a_row_has_a_rounded_score_and_a_failure_of_the_judge_has_none) {
    Result ada = graded("ada", "AC AC WA");
    add_mistake(&ada, "no-cap", "", 1);
    add_mistake(&ada, "one-rate", "", 1);
    ck_assert_str_eq(written(REPORT_CSV, CLASS_OF(ada, graded("bob", "AC AC AC"), graded("cy", "JE JE JE"))),
                     HEADINGS "\n"
                              "ada,sums,WA,66.67,100,2,3,no-cap one-rate\n"
                              "bob,sums,AC,100,100,3,3,\n"
                              "cy,sums,JE,,100,0,3,\n");
}

TEST(excel_gets_the_same_after_a_byte_order_mark) {
    ck_assert_str_eq(written(REPORT_EXCEL, CLASS_OF(graded("ada", "WA"))),
                     "\xef\xbb\xbf" HEADINGS "\nada,sums,WA,0,100,0,1,\n");
}

/* RFC 4180 for the quotes. Much of Europe splits cells at semicolons. */
TEST(a_name_stays_one_cell_and_never_becomes_a_formula) {
    static const char *const cells[][2] = {{"Lee, Ann", "\"Lee, Ann\""},
                                           {"a;b", "\"a;b\""},
                                           {"a \"b\"", "\"a \"\"b\"\"\""},
                                           {"=1+1", "'=1+1"},
                                           {" +1", "' +1"},
                                           {"-1", "'-1"},
                                           {"@a", "'@a"},
                                           {"＝1", "'＝1"},
                                           {"=f(1,2)", "\"'=f(1,2)\""},
                                           {"a=b", "a=b"}};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        ck_assert_str_eq(written(REPORT_CSV, CLASS_OF(graded(cells[i][0], "AC"))),
                         arena_printf(test_arena, HEADINGS "\n%s,sums,AC,100,100,1,1,\n", cells[i][1]));
}

TEST(each_group_has_a_column_whose_heading_is_no_other_columns) {
    const Result ada = grouped(graded("ada", "AC AC WA"));
    ada.groups.items[1].name = "total";
    ck_assert_str_eq(written(REPORT_CSV, CLASS_OF(ada, graded("bob", "AC"))),
                     HEADINGS ",group total,hard\nada,sums,WA,40,100,2,3,,40,0\nbob,sums,AC,100,100,1,1,,,\n");
}

TEST(the_steps_of_one_student_add_columns_for_all) {
    Result ada = late_and_adjusted(graded("ada", "AC WA"));
    ada.student.id = "11";
    ada.student.name = "Lee, Ada";
    ck_assert_str_eq(written(REPORT_CSV, CLASS_OF(ada, graded("bob", "AC AC"), graded("cy", "NS NS"))),
                     HEADINGS ",id,name,late days,graded,late,adjusted,final,note\n"
                              "ada,sums,WA,42.5,100,1,2,,11,\"Lee, Ada\",1,50,-10,2.5,42.5,Unclear.\n"
                              "bob,sums,AC,100,100,2,2,,,,0,100,0,0,100,\n"
                              "cy,sums,NS,0,100,0,2,,,,0,0,0,0,0,no submission\n");
}
