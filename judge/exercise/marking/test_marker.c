/* Words what became of a test. A failed assertion is WA, any other error RTE, and a test that did not report has
 * failed. */
#include "judge/exercise/marking/test_marker.h"

#include "judge/exercise/marking/by_values.h"
#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <sys/param.h>

static const char *followed_by(const char *line, Text more, Arena *arena) {
    return more.length ? arena_printf(arena, "%s\n%s", line, result_text(arena, more)) : line;
}

/* GoogleTest begins with a line such as "calc_test.cpp:3", which would be all that a summary shows. */
static Text with_telling_start(Text message, Arena *arena) {
    static Pattern only_a_place = {.source = "^\\S{1,200}?:\\d++\\n"};
    if (!pattern_occurs(&only_a_place, message))
        return message;
    Buffer line = {0};
    for (Text word; text_next_word(&message, &word);)
        buffer_printf(&line, "%s%.*s", line.length ? " " : "", TEXT_ARGS(word));
    return buffer_finish_text(&line, arena);
}

static Mark mark_of_report(const ReportedTest *test, const char *before, Arena *arena) {
    const char *words = result_text(arena, with_telling_start(text_trim(text_of(test->message)), arena));
    if (test->status == TEST_SKIPPED)
        words = *words ? arena_printf(arena, "skipped, which earns nothing: %s", words)
                       : "skipped, which earns nothing";
    Buffer message = {0};
    buffer_printf(&message, "%s%s", before, *words ? words : "the test failed");
    if (test->place)
        buffer_printf(&message, "\nin %s%s%s", result_name(arena, text_of(test->place)), test->source ? ": " : "",
                      test->source ? result_name(arena, text_of(test->source)) : "");
    return mark_of(test->status == TEST_ERRED ? VERDICT_RTE : VERDICT_WA, buffer_finish(&message, arena));
}

/* A test may say what it has earned, whether or not it then passes. */
static Mark mark_reported(const ReportedTest *report, const TestPlace *test, Arena *arena) {
    Mark mark = report->status == TEST_PASSED ? (Mark){0} : mark_of_report(report, "", arena);
    const double weight = test ? test->weight : report->weight;
    if (!report->has_score || weight <= 0 || (report->score >= weight && mark.verdict == VERDICT_AC))
        return mark;
    if (mark.verdict == VERDICT_AC)
        mark = mark_of(VERDICT_WA, arena_printf(arena, "the test gave %g of %g", report->score, weight));
    mark.has_credit = report->score > 0;
    mark.credit = mark.has_credit ? MIN(report->score / weight, 1) : 0;
    return mark;
}

static Mark mark_stopped(const TestOutcome *outcome, const Limits *limits, Arena *arena) {
    Mark mark = mark_of_ending(&outcome->run, limits, 0, arena);
    if (mark.verdict == VERDICT_AC)
        mark = mark_of(VERDICT_RTE, "the program ended before the test did");
    if (outcome->fate == FATE_NEVER_LOADED)
        mark.message = arena_printf(arena, "while the tests were loading: %s", mark.message);
    return mark;
}

/* A summary shows only a message's first line, and so that quotes what a compiler or a runtime has said. */
static Pattern error_line = {.source = "(?m)^.{0,200}?(?:[Ee]rror: |undefined reference|multiple definition).*"};

static Mark mark_unaccounted(const TestOutcome *outcome, const Limits *limits, Arena *arena) {
    const Mark ending = mark_of_ending(&(Execution){.ending = outcome->run.ending}, limits, 0, arena);
    Buffer line = {0};
    buffer_put(&line, "the test did not report");
    if (ending.message)
        buffer_printf(&line, " (%s)", ending.message);
    if (outcome->flaw)
        buffer_printf(&line, "; the report %s", outcome->flaw);
    Match cause;
    if (outcome->tool_messages.length && pattern_find(&error_line, outcome->tool_messages, 0, &cause))
        buffer_printf(&line, ": %s", result_name(arena, text_trim(cause.groups[0])));
    return mark_of(outcome->run.ending.limit != LIMIT_NONE ? ending.verdict : VERDICT_RTE,
                   followed_by(buffer_finish(&line, arena), outcome->tool_messages, arena));
}

Mark test_mark(const TestOutcome *outcome, const TestPlace *test, const Limits *limits, Arena *arena) {
    switch (outcome->fate) {
    case FATE_REPORTED:
        return mark_reported(&outcome->report, test, arena);
    case FATE_FAULT:
        return mark_of_report(&outcome->report, "not run: ", arena);
    case FATE_UNCOMPILED:
        return mark_of(VERDICT_CE,
                       followed_by("its file does not compile with this code", outcome->tool_messages, arena));
    case FATE_UNACCOUNTED:
        return mark_unaccounted(outcome, limits, arena);
    default:
        return mark_stopped(outcome, limits, arena);
    }
}

static Pattern address = {.source = "0x[[:xdigit:]]++|@[[:xdigit:]]++\\b"};

/* An error's own words may name the student's variables, so it is known by its type. */
Text test_signature(const TestOutcome *outcome, Arena *arena) {
    const ReportedTest *report = &outcome->report;
    if (outcome->fate != FATE_REPORTED)
        return text_of("");
    Text line = {report->message, strcspn(report->message, report->status == TEST_ERRED ? ":\n" : "\n")};
    Buffer signature = {0};
    buffer_printf(&signature, "%d %g ", report->status, report->score);
    for (Match match; pattern_find(&address, line, 0, &match); line = text_from(line, match_end(&match, line)))
        buffer_append(&signature, (Text){line.data, (size_t)(match.groups[0].data - line.data)});
    buffer_append(&signature, line);
    return buffer_finish_text(&signature, arena);
}

static Mark review(Transcript *transcript, const Attempt *attempt, const Worker *worker) {
    (void)transcript;
    Mark mark = attempt->mark;
    mark.readable = mark.verdict == VERDICT_AC || attempt->run.reply.length;
    if (mark.verdict == VERDICT_AC)
        mark.facts = by_values_right_facts();
    else if (mark.readable)
        mark.facts = by_values_one_fact(worker->arena, text_copy(worker->arena, attempt->run.reply).data);
    return mark;
}

const Marker test_marker = {.review = review, .gives_values = true, .has_no_answers = true};
