/* Follows brackets and quotes, so that a slip in them is reported where it is. */
#include "judge/calls/source_line.h"

#include "judge/support/text.h"

static const char opening[] = "([{", closing[] = ")]}";

static const char *among(const char *bytes, char byte) {
    return byte ? strchr(bytes, byte) : NULL;
}

StringExtent source_string_extent(Text code) {
    const char triple[] = {code.data[0], code.data[0], code.data[0], '\0'};
    const char *quote = text_starts_with(code, triple) ? triple : triple + 2;
    for (size_t at = strlen(quote); at < code.length; at += code.data[at] == '\\' ? 2 : 1) {
        if (text_starts_with(text_from(code, at), quote))
            return (StringExtent){at + strlen(quote), true};
        if (quote != triple && code.data[at] == '\n')
            return (StringExtent){at, false};
    }
    return (StringExtent){code.length, false};
}

/* The string that starts `code`, or else its first byte. */
static StringExtent first_piece(Text code) {
    return among("\"'`", code.data[0]) ? source_string_extent(code) : (StringExtent){1, true};
}

size_t source_part_length(Text code) {
    size_t at = 0, depth = 0;
    do {
        const StringExtent piece = first_piece(text_from(code, at));
        depth += among(opening, code.data[at]) != NULL;
        depth -= depth && among(closing, code.data[at]);
        at += piece.is_closed ? piece.length : 1;
    } while (depth && at < code.length);
    return at;
}

static bool follow_bracket(Buffer *open, char byte, Error *error) {
    if (among(opening, byte))
        buffer_put_char(open, closing[among(opening, byte) - opening]);
    if (!among(closing, byte))
        return true;
    if (!open->length)
        return fail(error, STATUS_INVALID, "found %c, but no bracket is open; expected the end of the line", byte);
    if (open->data[open->length - 1] != byte)
        return fail(error, STATUS_INVALID, "expected %c, and found %c", open->data[open->length - 1], byte);
    buffer_truncate(open, open->length - 1);
    return true;
}

bool joined_lines_add(JoinedLines *lines, Text line, Error *error) {
    size_t at = 0;
    while (at < line.length && line.data[at] != '#') {
        const Text here = text_from(line, at);
        const StringExtent piece = first_piece(here);
        if (!piece.is_closed)
            return fail(error, STATUS_INVALID,
                        "expected the %c that ends the string; write a line break in it as \\n", here.data[0]);
        if (text_starts_with(here, "“") || text_starts_with(here, "‘") || text_starts_with(here, "„"))
            return fail(error, STATUS_INVALID, "expected plain quotes, \" or ', and found a word processor's");
        if (!follow_bracket(&lines->open, here.data[0], error))
            return false;
        at += piece.length;
    }
    buffer_put(&lines->code, lines->code.length ? " " : "");
    lines->last = text_trim((Text){line.data, at});
    buffer_append(&lines->code, lines->last);
    return true;
}

bool joined_lines_finish(JoinedLines *lines, Arena *arena, Text *code, Error *error) {
    const Text open = buffer_text(&lines->open);
    const bool ok = !open.length || fail(error, STATUS_INVALID, "expected %c, since a bracket is still open",
                                         open.data[open.length - 1]);
    *code = buffer_finish_text(&lines->code, arena);
    buffer_release(&lines->open);
    *lines = (JoinedLines){0};
    return ok;
}
