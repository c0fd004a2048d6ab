/* A report as one HTML file that works offline. Its parts are embedded files; its data is JSON that only its script
 * reads, so text from users is never parsed as markup. page.css and page.js come before the page's own parts. */
#pragma once

#include "judge/support/buffer.h"

typedef struct {
    const char *title;
    const char *body;                           /* the path of an embedded file */
    const char *const *styles, *const *scripts; /* lists of such paths, each ending with NULL */
    Text data;                                  /* a JSON value, which the script finds in `data` */
} Page;

void page_put(Buffer *out, const Page *page);
/* How much room this JSON takes in a page. */
size_t page_data_bytes(Text json);

/* For text or a double-quoted attribute, in HTML or XML. */
void page_put_escaped(Buffer *out, Text text);
