/* Cutting messages. A compiler puts warnings before its error, and most runtimes put the trace after theirs. */
#include "judge/program/tools/excerpt.h"

#include "judge/language/table.h"
#include "judge/support/text.h"

/* The first start of a line at or after `offset`, which is not 0. */
static size_t line_start_from(Text text, size_t offset) {
    const char *end = memchr(text.data + offset - 1, '\n', text.length - offset + 1);
    return end ? (size_t)(end + 1 - text.data) : text.length;
}

static Text cut_from(Arena *arena, Text text, size_t start, size_t bytes) {
    const Text rest = text_from(text, start), kept = text_prefix(rest, bytes);
    return text_of(
        arena_printf(arena, "%s%.*s%s", start ? "…\n" : "", TEXT_ARGS(kept), kept.length < rest.length ? "…" : ""));
}

static Text without_notices(Arena *arena, Text messages) {
    Buffer rest = {0};
    Match match;
    size_t at = 0;
    for (; languages_find_sign(BUILD_NOTICE, messages, at, &match); at = match_end(&match, messages))
        buffer_append(&rest, (Text){messages.data + at, (size_t)(match.groups[0].data - messages.data) - at});
    buffer_append(&rest, text_from(messages, at));
    return buffer_finish_text(&rest, arena);
}

Text excerpt_of_build(Arena *arena, Text messages, size_t bytes) {
    messages = without_notices(arena, messages);
    Match match;
    const bool is_cut = messages.length > bytes && languages_find_sign(BUILD_ERROR, messages, 0, &match);
    const size_t error = is_cut ? (size_t)(match.groups[0].data - messages.data) : 0;
    /* The lines before it say in which function it is, and from where a template was used. */
    const size_t lead_in = bytes / 4;
    return cut_from(arena, messages, error > lead_in ? line_start_from(messages, error - lead_in) : 0, bytes);
}

Text excerpt_of_crash(Arena *arena, Text errors, size_t shown) {
    size_t cause = SIZE_MAX;
    for (Text rest = errors, line; errors.length > shown && text_next_line(&rest, &line);)
        if (languages_show_sign(RUN_CRASH, line))
            cause = (size_t)(line.data - errors.data);
    if (cause != SIZE_MAX && errors.length - cause > shown)
        return cut_from(arena, errors, cause, shown - 2 * sizeof "…");
    return errors.length > ERROR_TAIL_BYTES ? text_from(errors, errors.length - ERROR_TAIL_BYTES) : errors;
}
