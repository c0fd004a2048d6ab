/* The text of `judge check`: every failure with its diff, a line for each exercise, and the totals. */
#include "judge/compare/diff.h"
#include "judge/report/writers.h"
#include "judge/result/parts.h"
#include "judge/support/system/console.h"
#include "judge/support/text.h"

static void put_failure(Buffer *out, const Result *result, const CaseResult *item, bool colour) {
    console_put_styled(out, colour, STYLE_RED, text_of("FAIL"));
    buffer_printf(out, " %s/%s", result->exercise, item->name);
    if (item->verdict != VERDICT_WA)
        buffer_printf(out, ": %s (%s)", verdict_names[item->verdict], verdict_meanings[item->verdict]);
    buffer_put_char(out, '\n');
    if (result_message_at(result, item))
        text_put_indented(out, "  ", result_message_at(result, item));
    if (item->message)
        text_put_indented(out, "  ", item->message);
    if (item->judge_message)
        text_put_indented(out, "  ", item->judge_message);
    if (item->arguments)
        buffer_printf(out, "  Arguments: %s\n", item->arguments);
    if (item->environment)
        buffer_printf(out, "  Environment: %s\n", item->environment);
    if (item->hint)
        buffer_printf(out, "  Hint: %s\n", item->hint);
    if (item->diff)
        diff_put_styled(out, "", text_of(item->diff), colour);
    buffer_put_char(out, '\n');
}

void report_put_check(Buffer *out, const Report *report) {
    size_t passed = 0, total = 0;
    for (const Result *result = report->results; result < report->results + report->count; result++)
        EACH_LISTED (CaseResult, item, result->cases)
            if (!result_case_passed(result, item))
                put_failure(out, result, item, report->colour);
    for (const Result *result = report->results; result < report->results + report->count; result++) {
        const bool ok = result->verdict == VERDICT_AC;
        console_put_styled(out, report->colour, ok ? STYLE_GREEN : STYLE_RED, text_of(ok ? "ok  " : "FAIL"));
        buffer_printf(out, " %s: %zu of %zu case%s\n", result->exercise, result->passed, result->cases.count,
                      plural((int64_t)result->cases.count));
        passed += result->passed;
        total += result->cases.count;
    }
    buffer_printf(out, "%zu passed, %zu failed\n", passed, total - passed);
}
