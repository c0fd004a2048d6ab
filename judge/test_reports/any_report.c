/* A test's id is its name. Where several have one name, their owner and their turn tell them apart:
 *
 *     "adds"      "empty\nStack\n1 of 2"      "empty\nStack\n2 of 2"      "empty\nQueue\n1 of 1" */
#include "judge/test_reports/any_report.h"

#include "judge/support/distinct.h"
#include "judge/support/grammar.h"
#include "judge/support/text.h"
#include "judge/test_reports/junit_xml.h"
#include "judge/test_reports/tap.h"

#include <stdlib.h>

static Pattern colour = {.source = "\x1b\\[[\\d;]{0,20}+m"};
static Pattern tap_start = {.source = "(?m)^(?:TAP version \\d|1\\.\\.\\d|(?:not )?ok \\d)"};

/* A student's stray byte in one message must not make the XML after it malformed. */
static Text as_plain_text(Text text, Arena *arena) {
    Buffer plain = {0};
    for (Text rest = text_without_bom(text), line; text_next_line(&rest, &line);) {
        line.length -= text_ends_with(line, "\r");
        for (Match match; memchr(line.data, '\x1b', line.length) && pattern_find(&colour, line, 0, &match);
             line = text_from(line, match_end(&match, line)))
            text_put_shown(&plain, (Text){line.data, (size_t)(match.groups[0].data - line.data)}, SHOW_LINES);
        text_put_shown(&plain, line, SHOW_LINES);
        buffer_put_char(&plain, '\n');
    }
    return buffer_finish_text(&plain, arena);
}

static void give_ids(TestReport *report, Arena *arena) {
    const size_t count = report->tests.count;
    Distinct names = {0}, pairs = {0};
    size_t *with_name = ARENA_NEW(arena, size_t, count), *with_pair = ARENA_NEW(arena, size_t, count);
    size_t *turns = ARENA_NEW(arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        ReportedTest *test = &report->tests.items[i];
        test->name = text_replace_all(arena, test->name, "\n", " ");
        test->owner = text_replace_all(arena, test->owner, "\n", " ");
        test->id = arena_printf(arena, "%s\n%s", test->name, test->owner);
        with_name[distinct_place(&names, arena, text_of(test->name))]++;
        turns[i] = ++with_pair[distinct_place(&pairs, arena, text_of(test->id))];
    }
    for (size_t i = 0; i < count; i++) {
        ReportedTest *test = &report->tests.items[i];
        test->id = with_name[distinct_place(&names, arena, text_of(test->name))] == 1
                       ? test->name
                       : arena_printf(arena, "%s\n%zu of %zu", test->id, turns[i],
                                      with_pair[distinct_place(&pairs, arena, text_of(test->id))]);
    }
}

/* Either may quote the other, so the first to begin is the report. */
TestReport any_report_read(Text text, Arena *arena) {
    text = as_plain_text(text, arena);
    const char *xml = junit_xml_find(text);
    Match tap;
    const bool is_xml = xml && (!pattern_find(&tap_start, text, 0, &tap) || xml < tap.groups[0].data);
    TestReport report = (is_xml ? junit_xml_read : tap_read)(text, arena);
    give_ids(&report, arena);
    return report;
}

/* Check puts a failure's message after the name, where it otherwise says "Passed". */
static const ReportedTest *find_with_message(const TestReport *report, Text name, Arena *arena) {
    const char *start = arena_printf(arena, "%.*s: ", TEXT_ARGS(name));
    EACH_LISTED (ReportedTest, test, report->tests) {
        if (test->status != TEST_FAILED || !text_starts_with(text_of(test->name), start))
            continue;
        ReportedTest *found = ARENA_NEW(arena, ReportedTest, 1);
        *found = *test;
        found->message = test->name + strlen(start);
        return found;
    }
    return NULL;
}

/* If it is reported more often than it was, any failure counts: the passes may be what the student's code printed.
 */
const ReportedTest *any_report_find(const TestReport *report, const char *id, Arena *arena) {
    Text rest = text_of(id), name = rest, owner = {0};
    text_next_line(&rest, &name);
    text_next_line(&rest, &owner);
    char *after_turn = NULL;
    const size_t turn = rest.length ? strtoul(rest.data, &after_turn, 10) : 1;
    const size_t known = after_turn && *after_turn ? strtoul(after_turn + strspn(after_turn, " of"), NULL, 10) : 1;
    const ReportedTest *own = NULL, *failure = NULL;
    size_t seen = 0;
    EACH_LISTED (ReportedTest, test, report->tests) {
        if (strncmp(test->name, name.data, name.length) != 0 || test->name[name.length] ||
            (rest.length && !text_equal(text_of(test->owner), owner)))
            continue;
        own = ++seen == turn ? test : own;
        failure = !failure && test->status != TEST_PASSED ? test : failure;
    }
    if (!seen)
        return find_with_message(report, name, arena);
    /* With fewer, nothing says which of them these are. */
    return seen == known ? own : failure ? failure : seen > known ? own : NULL;
}
