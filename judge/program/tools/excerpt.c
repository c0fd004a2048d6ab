/* Compilers put warnings before the error, and Java, Go and Node put the trace after it. */
#include "judge/program/tools/excerpt.h"

#include "judge/sandbox/supervisor/execution.h"
#include "judge/support/grammar.h"
#include "judge/support/text.h"

/* Each starts its line, so that a quoted line of source, which is indented, does not match. */
static Pattern build_error = {
    .source = "(?m)^(?:[^\\s:][^:\\n]{0,300}+(?::\\d++){0,2}+: (?:fatal )?+error\\b|error[\\[:]|\\w{0,40}Error\\b|"
              "\\S[^\\n]{0,600}?: (?:undefined reference to|multiple definition of) )"};
static Pattern crash_cause = {
    .source = "(?m)^(?:Exception in thread |Caused by: |panic: |fatal error: |thread '[^\\n]{0,100} panicked|"
              "terminate called |[\\w.]{0,80}(?:Error|Exception)\\b)"};

/* The start of the line in which `offset` lies, or of the next if that began earlier. */
static size_t line_start_from(Text text, size_t offset) {
    if (!offset)
        return 0;
    const char *end = memchr(text.data + offset - 1, '\n', text.length - offset + 1);
    return end ? (size_t)(end + 1 - text.data) : text.length;
}

static Text cut_from(Arena *arena, Text text, size_t start, size_t bytes) {
    const Text rest = text_from(text, start), kept = text_prefix(rest, bytes);
    return text_of(
        arena_printf(arena, "%s%.*s%s", start ? "…\n" : "", TEXT_ARGS(kept), kept.length < rest.length ? "…" : ""));
}

/* What GCC says of a flag of the judge's that is meant for another version, or for the other language. */
static Pattern remark_on_flag = {.source = "(?m)^cc1(?:plus)?: warning: command.line option [^\\n]*+\\n?"};

static Text without_remarks(Arena *arena, Text messages) {
    Buffer rest = {0};
    Match match;
    size_t at = 0;
    for (; pattern_find(&remark_on_flag, messages, at, &match); at = match_end(&match, messages))
        buffer_append(&rest, (Text){messages.data + at, (size_t)(match.groups[0].data - messages.data) - at});
    buffer_append(&rest, text_from(messages, at));
    const size_t length = rest.length;
    return (Text){buffer_finish(&rest, arena), length};
}

Text excerpt_of_build(Arena *arena, Text messages, size_t bytes) {
    messages = without_remarks(arena, messages);
    Match match;
    const bool is_cut = messages.length > bytes && pattern_find(&build_error, messages, 0, &match);
    const size_t error = is_cut ? (size_t)(match.groups[0].data - messages.data) : 0;
    /* The lines before it say in which function it is, and from where a template was used. */
    const size_t lead_in = bytes / 4;
    return cut_from(arena, messages, error > lead_in ? line_start_from(messages, error - lead_in) : 0, bytes);
}

Text excerpt_of_crash(Arena *arena, Text errors, size_t shown) {
    size_t cause = SIZE_MAX;
    Match match;
    for (size_t at = 0; errors.length > shown && pattern_find(&crash_cause, errors, at, &match);
         at = match_end(&match, errors))
        cause = (size_t)(match.groups[0].data - errors.data);
    if (cause != SIZE_MAX && errors.length - cause > shown)
        return cut_from(arena, errors, cause, shown - 2 * sizeof "…");
    return errors.length > ERROR_TAIL_BYTES ? text_from(errors, errors.length - ERROR_TAIL_BYTES) : errors;
}
