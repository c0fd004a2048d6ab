#include "tests/judge/report/results.h"

TEST(a_suite_counts_failures_apart_from_the_judges_errors_and_gives_seconds) {
    const Result ada = graded("ada", "AC WA");
    ada.cases.items[0].wall_ms = 1500;
    ada.cases.items[1].wall_ms = 25;
    const char *xml = written(REPORT_JUNIT, CLASS_OF(ada, graded("bob", "JE")));
    ASSERT_CONTAINS(xml, "?>\n<testsuites name=\"judge\" tests=\"3\" failures=\"1\" errors=\"1\" time=\"1.525\">\n"
                         "  <testsuite name=\"ada\" tests=\"2\" failures=\"1\" errors=\"0\" time=\"1.525\">\n"
                         "    <testcase classname=\"ada\" name=\"ada/c1\" time=\"1.500\"/>\n"
                         "    <testcase classname=\"ada\" name=\"ada/c2\" time=\"0.025\">\n"
                         "      <failure type=\"WA\" message=\"WA: wrong answer\">WA (wrong answer)\n</failure>\n"
                         "    </testcase>\n  </testsuite>\n"
                         "  <testsuite name=\"bob\" tests=\"1\" failures=\"0\" errors=\"1\" time=\"0.000\">\n");
    ASSERT_CONTAINS(xml, "<error type=\"JE\" ");
    ck_assert(text_ends_with(text_of(xml), "</error>\n    </testcase>\n  </testsuite>\n</testsuites>\n"));
}

TEST(one_submission_on_two_exercises_gives_tests_of_different_names) {
    Result other = graded("ada", "AC");
    other.exercise = "means";
    const char *xml = written(REPORT_JUNIT, CLASS_OF(other, graded("ada", "AC")));
    ASSERT_CONTAINS(xml, " name=\"means/ada/c1\"");
    ASSERT_CONTAINS(xml, " name=\"sums/ada/c1\"");
}

TEST(a_group_is_a_property) {
    ASSERT_CONTAINS(written(REPORT_JUNIT, CLASS_OF(grouped(graded("ada", "AC WA")))),
                    "<properties>\n      <property name=\"group easy\" value=\"40 of 40\"/>\n"
                    "      <property name=\"group hard\" value=\"0 of 60\"/>\n    </properties>");
}

TEST(no_text_becomes_markup_in_xml_or_in_the_class_page) {
    const char *markup = "</script><odd a=\"&\">";
    Result ada = grouped(graded(markup, "AC WA"));
    CaseResult *item = &ada.cases.items[1];
    item->name = item->message = item->input = item->output = item->hint = item->judge_message = markup;
    ada.groups.items[2].name = ada.steps.note = markup;
    add_finding(&ada, (Finding){markup, markup, .remedy = markup});
    const char *xml = written(REPORT_JUNIT, CLASS_OF(ada)), *page = written(REPORT_HTML, CLASS_OF(ada));
    ASSERT_CONTAINS(xml, "<testsuite name=\"&lt;/script&gt;&lt;odd a=&quot;&amp;&quot;&gt;\" ");
    ASSERT_LACKS(xml, "<odd");
    ASSERT_LACKS(xml, "\"&\"");
    ASSERT_CONTAINS(page, "\\u003c/script>\\u003codd a=\\\"&\\\">");
    ASSERT_LACKS(page, "<odd");
}
