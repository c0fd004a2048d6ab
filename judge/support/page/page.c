/* Fills the {{holes}} of page.html in one pass, so that text put into one hole is never searched for another. */
#include "judge/support/page/page.h"

#include "judge/support/embedded.h"

#define ESCAPED_LESS "\\u003c"

void page_put_escaped(Buffer *out, Text text) {
    static const char *const entities[UINT8_MAX + 1] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;"};
    for (size_t i = 0; i < text.length; i++) {
        const char *entity = entities[(uint8_t)text.data[i]];
        buffer_append(out, entity ? text_of(entity) : (Text){text.data + i, 1});
    }
}

/* Inside a script element only "<" has a meaning, and in JSON it can stand only in a string. */
static void put_data(Buffer *out, Text json) {
    for (const char *less; json.length && (less = memchr(json.data, '<', json.length));) {
        buffer_append(out, (Text){json.data, (size_t)(less - json.data)});
        buffer_put(out, ESCAPED_LESS);
        json = text_from(json, (size_t)(less + 1 - json.data));
    }
    buffer_append(out, json);
}

size_t page_data_bytes(Text json) {
    size_t bytes = 0;
    for (size_t i = 0; i < json.length; i++)
        bytes += json.data[i] == '<' ? strlen(ESCAPED_LESS) : 1;
    return bytes;
}

static void put_files(Buffer *out, const char *const *paths) {
    for (; *paths; paths++)
        buffer_append(out, embedded_required(*paths));
}

static void put_part(Buffer *out, const Page *page, Text hole) {
    if (text_equal(hole, text_of("title"))) {
        page_put_escaped(out, text_of(page->title));
    } else if (text_equal(hole, text_of("style"))) {
        buffer_append(out, embedded_required("judge/support/page/page.css"));
        put_files(out, page->styles);
    } else if (text_equal(hole, text_of("body"))) {
        buffer_append(out, embedded_required(page->body));
    } else if (text_equal(hole, text_of("data"))) {
        put_data(out, page->data);
    } else if (text_equal(hole, text_of("script"))) {
        buffer_append(out, embedded_required("judge/support/page/page.js"));
        put_files(out, page->scripts);
    } else {
        die("page.html has an unknown hole {{%.*s}}", TEXT_ARGS(hole));
    }
}

void page_put(Buffer *out, const Page *page) {
    const char *rest = embedded_required("judge/support/page/page.html").data;
    for (const char *open, *close; (open = strstr(rest, "{{")) && (close = strstr(open, "}}")); rest = close + 2) {
        buffer_append(out, (Text){rest, (size_t)(open - rest)});
        put_part(out, page, (Text){open + 2, (size_t)(close - open - 2)});
    }
    buffer_put(out, rest);
}
