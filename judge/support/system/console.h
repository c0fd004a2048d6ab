/* Standard output, for results, and standard error, for everything else. */
#pragma once

#include "judge/support/buffer.h"

/* Writes to standard output at once. If the reader has gone it sets console_closed() and is no error. */
bool console_write(Text text, Error *error);
bool console_closed(void);
/* To `path`, atomically, or to standard output if that is NULL or "-". */
bool console_write_to(const char *path, Text text, Error *error);

/* "judge: MESSAGE" and a newline, on standard error. */
void console_note(const char *format, ...) PRINTF_LIKE(1);
/* Each line of `notes`, as "judge: PLACE: LINE". */
void console_notes(const char *place, Text notes);
/* Notes the message and returns the status to exit with. */
Status console_error(const Error *error);

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_GREEN, STYLE_YELLOW, STYLE_CYAN } Style;

/* `text` in that style if `colour`, else as it is. */
void console_put_styled(Buffer *out, bool colour, Style style, Text text);
