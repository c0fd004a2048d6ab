/* Asks a player questions. The screen is gathered in a buffer and written before each one, so a game never handles
 * a failed write itself. */
#include "judge/variant/session.h"

#include "judge/support/limits.h"
#include "judge/support/system/console.h"
#include "judge/support/text.h"

#include <stdio.h>

void session_flush(Session *session) {
    if (!session->broken)
        session->broken = !console_write(buffer_text(&session->screen), &session->error);
    buffer_truncate(&session->screen, 0);
}

/* Keeps one byte more than the limit, which is enough to see that the line is too long. */
static bool read_line(Buffer *line) {
    buffer_truncate(line, 0);
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->length <= MAX_LINE_BYTES)
            buffer_put_char(line, (char)byte);
    /* At a terminal, Ctrl-D ends one answer, and the game may still ask whether to save. */
    clearerr(stdin);
    return byte != EOF || line->length;
}

bool session_ask(Session *session, const char *prompt, Text *answer) {
    for (;;) {
        buffer_put(&session->screen, prompt);
        session_flush(session);
        if (session->broken || console_closed())
            return false;
        if (!read_line(&session->answer)) {
            buffer_put_char(&session->screen, '\n');
            return false;
        }
        const Text line = text_trim(text_without_bom(buffer_text(&session->answer)));
        if (!session->interactive) {
            text_put_shown(&session->screen, line, SHOW_ONE_LINE);
            buffer_put_char(&session->screen, '\n');
        }
        const bool danish = session->language == LANGUAGE_DANISH;
        if (session->answer.length > MAX_LINE_BYTES) {
            buffer_put(&session->screen, danish ? "Et svar må højst fylde 1.024 byte.\n"
                                                : "An answer may have 1,024 bytes at most.\n");
        } else if (text_valid_length(line) < line.length) {
            buffer_put(&session->screen, danish ? "Svaret er ikke UTF-8.\n" : "That answer is not UTF-8.\n");
        } else {
            if (session->answer.data)
                buffer_truncate(&session->answer, (size_t)(line.data + line.length - session->answer.data));
            *answer = line;
            return true;
        }
    }
}

void session_release(Session *session) {
    buffer_release(&session->screen);
    buffer_release(&session->answer);
}
