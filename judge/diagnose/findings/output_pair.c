/* Quotes the place where an output and its golden part. */
#include "judge/diagnose/findings/output_pair.h"

#include "judge/support/text.h"

/* Two quotes follow a sentence, so each is short, with the difference near its middle. */
enum { EXCERPT_LEAD = 20, EXCERPT_BYTES = 44 };

/* Without what the comparison does not see, so that the first difference is one that counts. */
static Text as_compared(const OutputPair *it, Text text) {
    if (it->comparison.mode == COMPARE_EXACT || it->comparison.minds_spacing)
        return text;
    Buffer lines = {0};
    text = compare_visible_text(text);
    for (Text line; compare_next_line(&text, false, &line);) {
        buffer_append(&lines, line);
        buffer_put(&lines, text.length ? "\n" : "");
    }
    return buffer_finish_text(&lines, it->arena);
}

static const char *excerpt(Arena *arena, Text text, size_t offset) {
    const size_t lead = text_suffix((Text){text.data, offset}, EXCERPT_LEAD).length;
    const size_t start = text_prefix(text, offset - lead).length;
    return arena_printf(arena, "\"%s%s\"", start ? "…" : "",
                        text_shown(arena, text_from(text, start), SHOW_INVISIBLE, EXCERPT_BYTES));
}

/* Across line ends, since a line break may be all that differs. */
const char *quote_first_difference(const OutputPair *it) {
    const Text expected = as_compared(it, it->run->expected), output = as_compared(it, it->run->output);
    const size_t same = compare_common_start(expected, output);
    return arena_printf(it->arena, "expected %s, got %s", excerpt(it->arena, expected, same),
                        excerpt(it->arena, output, same));
}
