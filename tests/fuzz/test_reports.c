/* What a test framework reports, any of which a student's code may have written. */
#include "judge/exercise/marking/test_marker.h"
#include "judge/support/text.h"
#include "judge/test_reports/any_report.h"
#include "judge/test_reports/events.h"
#include "judge/test_reports/junit_xml.h"
#include "judge/test_reports/tap.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_LOOKED_UP = 100 };

static void require_fair_marks(const TestReport *report, Text bytes, Arena *arena) {
    require(report->tests.count <= MAX_REPORTED_TESTS, "a report is read only so far", bytes);
    EACH_LISTED (ReportedTest, test, report->tests) {
        const TestOutcome outcome = {.report = *test};
        const Mark mark = test_mark(&outcome, NULL, &(Limits){0}, arena);
        require(mark.verdict != VERDICT_AC || test->status == TEST_PASSED, "only a pass is accepted", bytes);
        require(mark.credit >= 0 && mark.credit <= 1, "a test earns at most its weight", bytes);
        require_printable(text_of(mark.message ? mark.message : ""));
        require(test_signature(&outcome, arena).length > 0, "a test that reports has a signature", bytes);
    }
}

static size_t count_passes(const TestReport *report) {
    size_t count = 0;
    EACH_LISTED (ReportedTest, test, report->tests)
        count += test->status == TEST_PASSED;
    return count;
}

static Text as_utf8(Text bytes, Arena *arena) {
    return text_of(text_shown(arena, bytes, SHOW_LINES, SIZE_MAX));
}

void fuzz_tap(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Text text = as_utf8(bytes, arena);
    const TestReport report = tap_read(text, arena);
    require_fair_marks(&report, bytes, arena);
    size_t ok_lines = 0;
    for (Text rest = text, line; text_next_line(&rest, &line);)
        ok_lines += text_starts_with(text_trim(line), "ok");
    require(count_passes(&report) <= ok_lines, "each pass has a line that says so", bytes);
}

void fuzz_test_report(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    require(junit_xml_load(&(Error){0}), "Expat is installed", bytes);
    const TestReport report = any_report_read(bytes, arena);
    require_fair_marks(&report, bytes, arena);
    for (size_t i = 0; i < report.tests.count && i < MOST_LOOKED_UP; i++)
        require(any_report_find(&report, report.tests.items[i].id, arena) == &report.tests.items[i],
                "a test is found by its id", text_of(report.tests.items[i].id));
    const Text text = as_utf8(bytes, arena);
    const TestReport whole = junit_xml_read(text, arena);
    const TestReport cut = junit_xml_read(text_copy(arena, text_prefix(text, text.length / 2)), arena);
    require(count_passes(&cut) <= count_passes(&whole), "cutting XML short gains no pass", bytes);
}

void fuzz_test_events(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const TestEvents events = test_events_read(bytes, bytes, arena);
    require(events.printed.count == events.report.tests.count, "each test has what it printed", bytes);
    require_fair_marks(&events.report, bytes, arena);
}
