/* Reads TAP among whatever else was printed. A subtest is indented, and comes before the line of its parent, which
 * then is no test itself:
 *
 *         not ok 1 - adds          the test "adds" of the owner "sums",
 *           ---
 *           error: 3 !== 4         with this message
 *           ...
 *         ok 2 - carries # SKIP    a test that earns nothing
 *     not ok 1 - sums
 *     1..1 */
#include "judge/test_reports/tap.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <strings.h>

/* Of a line, of the lines under a failure, and of nesting; so that reading takes linear time and memory. */
enum { MAX_LINE_BYTES = 2000, MAX_DETAIL_BYTES = 2000, MAX_INDENT = 64, MAX_OWNER_BYTES = 255 };

static Pattern test_line = {.source =
                                "^(?<not>not )?+ok(?: ++|$)(?:(?<number>\\d{1,9}+)(?: ++|$))?+(?:-(?: ++|$))?+"
                                "(?<name>(?:\\\\.|(?!(?<![^ ])# *+(?i:skip|todo)).)*+)(?<directive>.*)"};
static Pattern plan_line = {.source = "^1\\.\\.(?<count>\\d{1,9}+)(?: |$)"};
static Pattern yaml_key = {.source = "^(?<key>\\w++): *+(?<value>.*)"};

typedef struct {
    Arena *arena;
    TestReport report;
    LIST_OF(size_t) indents; /* one for each test */
    size_t at_top;           /* how many test lines were not indented */
    long planned;            /* or -1 */

    /* Of the lines under the last test. */
    bool takes_details, is_in_yaml, is_in_message;
    size_t yaml_indent;
    Buffer details;
} TapReader;

static void end_details(TapReader *reader) {
    if (reader->details.length)
        reader->report.tests.items[reader->report.tests.count - 1].message =
            text_copy(reader->arena, text_trim(buffer_text(&reader->details))).data;
    buffer_truncate(&reader->details, 0);
    reader->takes_details = false;
}

static void add_detail(TapReader *reader, Text line) {
    if (reader->takes_details && reader->details.length < MAX_DETAIL_BYTES)
        buffer_printf(&reader->details, "%.*s\n", TEXT_ARGS(line));
}

static Text unquoted(Text value) {
    const bool is_quoted =
        value.length > 1 && strchr("'\"", value.data[0]) && value.data[value.length - 1] == value.data[0];
    return is_quoted ? (Text){value.data + 1, value.length - 2} : value;
}

/* A block may be cut, and is a stranger's, so only the keys that say what went wrong are picked from it. */
static void read_yaml_line(TapReader *reader, Text line, size_t indent) {
    Match match;
    if (indent > reader->yaml_indent || !line.length) {
        if (reader->is_in_message)
            add_detail(reader, line);
        return;
    }
    reader->is_in_yaml = !text_equal(line, text_of("..."));
    if (!pattern_find(&yaml_key, line, 0, &match))
        return;
    const char *key = arena_printf(reader->arena, " %.*s ", TEXT_ARGS(match_group(&match, "key")));
    const Text value = match_group(&match, "value");
    reader->is_in_message = strstr(" message error ", key);
    if (reader->is_in_message && value.length && !strchr("|>", value.data[0]))
        add_detail(reader, unquoted(value));
    else if (strstr(" expected wanted actual found got ", key) && value.length && !strchr("|>", value.data[0]))
        add_detail(reader, line);
}

/* Check ends the name of a test that passes so. */
static const char *name_of(const Match *match, size_t position, Arena *arena) {
    Text name = text_trim(match_group(match, "name"));
    name.length -= text_ends_with(name, ": Passed") ? strlen(": Passed") : 0;
    if (!name.length)
        return arena_printf(arena, "%zu", position);
    return text_replace_all(arena, text_replace_all(arena, text_copy(arena, name).data, "\\#", "#"), "\\\\", "\\");
}

/* True if any test was its subtest. */
static bool adopt_subtests(TapReader *reader, const char *name, size_t indent) {
    size_t at = reader->report.tests.count;
    for (; at && reader->indents.items[at - 1] > indent; at--) {
        ReportedTest *test = &reader->report.tests.items[at - 1];
        if (strlen(test->owner) + strlen(name) < MAX_OWNER_BYTES)
            test->owner = *test->owner ? arena_printf(reader->arena, "%s.%s", name, test->owner) : name;
        reader->indents.items[at - 1] = indent;
    }
    return at < reader->report.tests.count;
}

static void read_test_line(TapReader *reader, const Match *match, size_t indent) {
    end_details(reader);
    reader->at_top += !indent;
    const Text number = match_group(match, "number");
    const char *name = name_of(match, number.data ? strtoul(number.data, NULL, 10) : reader->report.tests.count + 1,
                               reader->arena);
    if (adopt_subtests(reader, name, indent))
        return;
    const TestStatus status = match_group(match, "directive").length ? TEST_SKIPPED
                              : match_group(match, "not").data       ? TEST_FAILED
                                                                     : TEST_PASSED;
    LIST_PUSH(reader->arena, &reader->report.tests, (ReportedTest){.name = name, .owner = "", status, ""});
    LIST_PUSH(reader->arena, &reader->indents, indent);
    reader->takes_details = status == TEST_FAILED;
}

static void read_line(TapReader *reader, Text whole) {
    size_t indent = 0;
    while (indent < whole.length && whole.data[indent] == ' ')
        indent++;
    const Text line = text_prefix(text_trim(whole), MAX_LINE_BYTES);
    Match match;
    if (reader->is_in_yaml && (indent >= reader->yaml_indent || !line.length)) {
        read_yaml_line(reader, line, indent);
        return;
    }
    reader->is_in_yaml = indent && text_equal(line, text_of("---"));
    reader->is_in_message = false;
    reader->yaml_indent = indent;
    if (indent <= MAX_INDENT && pattern_find(&test_line, line, 0, &match)) {
        read_test_line(reader, &match, indent);
    } else if (pattern_find(&plan_line, line, 0, &match)) {
        end_details(reader);
        reader->planned = indent ? reader->planned : strtol(match_group(&match, "count").data, NULL, 10);
    } else if (text_starts_with(line, "# Subtest")) {
        end_details(reader);
    } else if (text_starts_with(line, "#")) {
        add_detail(reader, text_trim(text_from(line, 1)));
    } else if (!indent && text_starts_with(line, "Bail out!")) {
        reader->report.flaw = "bails out";
    }
}

TestReport tap_read(Text text, Arena *arena) {
    TapReader reader = {arena, .planned = -1};
    for (Text line; !reader.report.flaw && text_next_line(&text, &line);) {
        read_line(&reader, line);
        if (reader.report.tests.count >= MAX_REPORTED_TESTS)
            reader.report.flaw = "has too many tests";
    }
    end_details(&reader);
    buffer_release(&reader.details);
    if (!reader.report.flaw && reader.planned > (long)reader.at_top)
        reader.report.flaw =
            arena_printf(arena, "has %zu of the %ld tests that it plans", reader.at_top, reader.planned);
    return reader.report;
}
