/* How one finished run's output differs from the expected one. The mildest difference is looked for first, and
 * spares the student the others. */
#include "judge/diagnose/findings/findings_output.h"

#include "judge/support/text.h"

enum { EXCERPT_LEAD = 20, EXCERPT_BYTES = 44 };

void claim_once(const Comparing *it, FindingKind kind, const char *statement, const char *detail) {
    claims_add(it->claims, it->run, (Claim){kind, statement, detail, SHOWN_BY_ONE});
}

void claim_uncounted(const Comparing *it, FindingKind kind, const char *statement, const char *detail) {
    claims_add(it->claims, it->run, (Claim){kind, statement, detail, SHOWN_OUTRIGHT});
}

/* Without what the comparison does not see, so that the first difference is one that counts. */
static Text as_compared(const Comparing *it, Text text) {
    const Comparison comparison = it->evidence->comparison;
    if (comparison.mode == COMPARE_EXACT || comparison.minds_spacing)
        return text;
    Buffer lines = {0};
    text = compare_visible_text(text);
    for (Text line; compare_next_line(&text, false, &line);) {
        buffer_append(&lines, line);
        buffer_put(&lines, text.length ? "\n" : "");
    }
    const size_t length = lines.length;
    return (Text){buffer_finish(&lines, it->arena), length};
}

static const char *excerpt(Arena *arena, Text text, size_t offset) {
    const size_t lead = text_suffix((Text){text.data, offset}, EXCERPT_LEAD).length;
    const size_t start = text_prefix(text, offset - lead).length;
    return arena_printf(arena, "\"%s%s\"", start ? "…" : "",
                        text_shown(arena, text_from(text, start), SHOW_INVISIBLE, EXCERPT_BYTES));
}

/* Across line ends, since a line break may be all that differs. */
const char *quote_first_difference(const Comparing *it) {
    const Text expected = as_compared(it, it->run->expected), output = as_compared(it, it->run->output);
    size_t same = 0;
    while (same < expected.length && same < output.length && expected.data[same] == output.data[same])
        same++;
    return arena_printf(it->arena, "expected %s, got %s", excerpt(it->arena, expected, same),
                        excerpt(it->arena, output, same));
}

/* Nothing but a prompt, or not even that. */
static bool claim_silence(const Comparing *it) {
    const Text output = text_trim(it->run->output), expected = text_trim(it->run->expected);
    if (!expected.length)
        return false;
    if (!output.length) {
        const bool misdirected = text_equal(text_trim(it->run->errors), expected);
        claim_once(it, FINDING_NO_OUTPUT,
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
    claim_once(it, FINDING_NO_OUTPUT, "Your program prints no answer after its last prompt or label",
               finding_quote(it->arena, tokens_span(first, last)));
    return true;
}

void claim_differences(const Evidence *evidence, const Observation *run, Arena *scratch, Claims *claims) {
    if (!observation_finished(run) || run->cut || !run->expected.data ||
        !compare_outputs(scratch, evidence->comparison, run->expected, run->output))
        return;
    const Comparing it = {evidence,
                          run,
                          scratch,
                          claims,
                          values_read(scratch, evidence->goldens, run->input, run->expected),
                          values_read(scratch, evidence->program, run->input, run->output)};
    if (claim_silence(&it) || evidence->has_checker || !it.expected.readable || !it.actual.readable)
        return;
    const bool json = evidence->comparison.mode == COMPARE_JSON;
    if (!json && claim_looks(&it))
        return;
    claim_stray_bytes(&it);
    const bool worded = claim_wording(&it), slipped = !json && claim_slips(&it);
    if (run->right_values && !worded && !slipped)
        claim_once(&it, FINDING_EXTRA_TEXT, "Your output has the right values with other text around them",
                   quote_first_difference(&it));
    if (run->right_values)
        return;
    const bool accounted = !worded && (claim_misspelling(&it) || claim_surplus(&it));
    if (json)
        return;
    claim_order(&it);
    if (!accounted)
        claim_length(&it);
}
