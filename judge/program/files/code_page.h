/* Reading text that is not in UTF-8. */
#pragma once

#include "judge/support/buffer.h"

/* Appends it as UTF-8. False if the system lacks the charset, or the bytes are not in it. */
bool code_page_convert(Buffer *out, Text text, const char *charset);
/* `source` as UTF-8, if `answers` show that it is in a code page other than Windows-1252; else absent. */
Text code_page_by_answers(Arena *arena, Text source, const Text *answers, size_t count);
