#include "judge/test_reports/any_report.h"
#include "judge/test_reports/junit_xml.h"
#include "tests/unit.h"

static TestReport report_of(const char *text) {
    ck_assert(junit_xml_load(&(Error){0}));
    return any_report_read(text_of(text), test_arena);
}

/* "owner/name=P", with a letter for each status. */
static const char *listed(const char *text) {
    const TestReport report = report_of(text);
    Buffer out = {0};
    EACH_LISTED (ReportedTest, test, report.tests)
        buffer_printf(&out, "%s%s/%s=%c", out.length ? " " : "", test->owner, test->name, "PFES"[test->status]);
    return buffer_finish(&out, test_arena);
}

TEST(a_directive_earns_nothing_and_an_escaped_one_is_a_name) {
    ck_assert_str_eq(listed("ok 1 - a # SKIP later\nok 2 b # todo\nok 3 c \\# SKIP\nnot ok\nokay\n"),
                     "/a=S /b=S /c # SKIP=P /4=F");
}

TEST(a_parent_of_subtests_is_no_test) {
    ck_assert_str_eq(
        listed("    ok 1 - a\n        not ok 1 - b\n    not ok 2 - inner\nnot ok 1 - outer\nok 2 - c\n"),
        "outer/a=P outer.inner/b=F /c=P");
}

TEST(a_line_within_a_failures_details_is_no_test) {
    const char *text = "not ok 1 - a\n  ---\n  error: |-\n    ok 2 - b\n  stack: x\n  ...\n";
    ck_assert_str_eq(listed(text), "/a=F");
    ck_assert_str_eq(report_of(text).tests.items->message, "ok 2 - b");
}

TEST(an_xml_test_counts_only_once_it_is_closed) {
    ck_assert_str_eq(listed("<testsuite><testcase name='a'/><testcase classname='S' name='b'><error/></testcase>"
                            "<testcase name='c'>"),
                     "/a=P S/b=E");
}

TEST(each_document_of_several_is_read) {
    ck_assert_str_eq(
        listed("make: ok\n<testsuite><testcase name='a'/></testsuite>\nnext\n<?xml version='1.0'?>\n"
               "<testsuites><testsuite><testcase name='b'><failure/></testcase></testsuite></testsuites>"),
        "/a=P /b=F");
}

TEST(of_two_tests_with_one_name_a_lone_pass_is_neither) {
    const TestReport both = report_of("ok 1 - a\nok 2 - a\n"), one = report_of("ok 1 - a\n");
    ck_assert_ptr_eq(any_report_find(&both, both.tests.items[1].id, test_arena), &both.tests.items[1]);
    ck_assert_ptr_null(any_report_find(&one, both.tests.items[0].id, test_arena));
}
