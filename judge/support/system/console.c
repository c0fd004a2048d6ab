/* Writes to standard output and error. Results bypass stdio, so that a failed write is seen at once. A reader that
 * has gone, as `head` does, is no error: what follows is dropped. */
#include "judge/support/system/console.h"

#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static atomic_bool reader_gone;

bool console_write(Text text, Error *error) {
    if (reader_gone || file_write_all(STDOUT_FILENO, text))
        return true;
    if (errno != EPIPE)
        return fail_errno(error, STATUS_BROKEN, "cannot write to standard output");
    reader_gone = true;
    return true;
}

bool console_closed(void) {
    return reader_gone;
}

bool console_write_to(const char *path, Text text, Error *error) {
    return path && strcmp(path, "-") != 0 ? file_replace(path, text, error) : console_write(text, error);
}

void console_note(const char *format, ...) {
    Arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "judge: %s\n", arena_vprintf(&arena, format, arguments));
    va_end(arguments);
    arena_release(&arena);
}

void console_notes(const char *place, Text notes) {
    Buffer all = {0};
    for (Text line; text_next_line(&notes, &line);)
        buffer_printf(&all, "judge: %s: %.*s\n", place, TEXT_ARGS(line));
    file_write_all(STDERR_FILENO, buffer_text(&all));
    buffer_release(&all);
}

Status console_error(const Error *error) {
    console_note("%s", error->message);
    return error->status;
}

void console_put_styled(Buffer *out, bool colour, Style style, Text text) {
    static const int codes[] = {[STYLE_BOLD] = 1,   [STYLE_DIM] = 2,     [STYLE_RED] = 31,
                                [STYLE_GREEN] = 32, [STYLE_YELLOW] = 33, [STYLE_CYAN] = 36};
    if (colour && style != STYLE_PLAIN)
        buffer_printf(out, "\033[%dm%.*s\033[0m", codes[style], TEXT_ARGS(text));
    else
        buffer_append(out, text);
}
