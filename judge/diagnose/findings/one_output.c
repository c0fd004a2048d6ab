/* The order in which differences are looked for. The mildest comes first, and spares the student the others. */
#include "judge/diagnose/findings/one_output.h"

#include "judge/diagnose/findings/claims.h"
#include "judge/diagnose/findings/formatting.h"
#include "judge/diagnose/findings/near_values.h"
#include "judge/diagnose/findings/other_text.h"
#include "judge/support/text.h"

/* Nothing but a prompt, or not even that. */
static bool notice_silence(const OutputPair *it) {
    const Text output = text_trim(it->run->output), expected = text_trim(it->run->expected);
    if (!expected.length)
        return false;
    if (!output.length) {
        const bool misdirected = text_equal(text_trim(it->run->attempt->run.error_tail), expected);
        pair_shows(it, FINDING_NO_OUTPUT, SHOWN_BY_ONE,
                   misdirected ? "Your program prints its answer on standard error, and nothing on standard output"
                               : "Your program prints nothing",
                   NULL);
        return true;
    }
    if (it->actual.list.count || !it->expected.list.count || !it->actual.tokens.count)
        return false;
    const Token *last = &it->actual.tokens.items[it->actual.tokens.count - 1], *first = last;
    if (!last->ends_label)
        return false;
    while (token_before(first) && (first == last || !first[-1].ends_label))
        first--;
    pair_shows(it, FINDING_NO_OUTPUT, SHOWN_BY_ONE, "Your program prints no answer after its last prompt or label",
               remark_quote(it->arena, tokens_span(first, last)));
    return true;
}

/* A tolerance holds for a number by itself, and not for the one in "x=7.49". */
static void notice_other_form(const OutputPair *it) {
    if (claim_is_borne_out(it->evidence, FINDING_EXTRA_TEXT, it->run))
        pair_shows(it, FINDING_EXTRA_TEXT, SHOWN_BY_ONE,
                   "Your output has the right values with other text around them", quote_first_difference(it));
    else if (it->comparison.tolerant)
        pair_shows(it, FINDING_ROUNDING, SHOWN_BY_ONE,
                   "Your numbers are close, but must be exact where they touch other text",
                   quote_first_difference(it));
}

void notice_differences(const Evidence *evidence, const Observation *run, Remarks *remarks) {
    const Comparison comparison = evidence->exercise->marking.comparison;
    Arena *arena = evidence->scratch;
    if (!observation_is_comparable(evidence, run) ||
        !compare_outputs(arena, comparison, run->expected, run->output))
        return;
    const OutputPair it = {evidence,
                           run,
                           arena,
                           remarks,
                           comparison,
                           .right_values = verdict_has_right_values(observed_verdict(run)),
                           .expected = values_read(arena, evidence->goldens, run->input, run->expected),
                           .actual = values_read(arena, evidence->program, run->input, run->output)};
    if (notice_silence(&it) || !exercise_compares(evidence->exercise) || !it.expected.readable ||
        !it.actual.readable)
        return;
    const bool json = comparison.mode == COMPARE_JSON;
    if (!json && notice_formatting(&it))
        return;
    notice_stray_bytes(&it);
    const bool worded = notice_wording(&it), near = !json && notice_near_numbers(&it);
    if (it.right_values && !worded && !near)
        notice_other_form(&it);
    if (it.right_values)
        return;
    const bool explained = !worded && (notice_misspelling(&it) || notice_extra_lines(&it));
    if (!json)
        notice_order(&it);
    if (!json && !explained)
        notice_length(&it);
}
