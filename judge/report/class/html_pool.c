/* The pool of a page. Texts are shared line by line, since two students' diffs of a case differ in few lines. */
#include "judge/report/class/html_pool.h"

#include "judge/support/json_write.h"
#include "judge/support/page/page.h"
#include "judge/support/text.h"

void pool_put_value(PagePool *pool, Buffer *out, const char *key, Buffer *value) {
    const size_t known = pool->values.texts.count;
    const size_t place = distinct_place(&pool->values, &pool->arena, buffer_text(value));
    if (place == known)
        pool->bytes += page_data_bytes(buffer_text(value)) + strlen(",");
    json_put_int(out, key, (int64_t)place);
    buffer_release(value);
}

static void put_line(PagePool *pool, Buffer *out, const char *key, Text line) {
    Buffer quoted = {0};
    json_put_quoted(&quoted, line);
    pool_put_value(pool, out, key, &quoted);
}

static void put_lines(PagePool *pool, Buffer *out, const char *key, const char *text) {
    Buffer lines = {0};
    json_open_array(&lines, NULL);
    for (Text rest = text_of(text), line; text_next_line(&rest, &line);)
        put_line(pool, &lines, NULL, line);
    json_close_array(&lines);
    pool_put_value(pool, out, key, &lines);
}

void pool_put_text(PagePool *pool, Buffer *out, const char *key, const char *text) {
    if (text && strchr(text, '\n'))
        put_lines(pool, out, key, text);
    else if (text)
        put_line(pool, out, key, text_of(text));
    else if (!key)
        json_put_null(out, NULL);
}

void pool_put_all(const PagePool *pool, Buffer *out) {
    json_open_array(out, "pool");
    for (size_t i = 0; i < pool->values.texts.count; i++)
        json_put_raw(out, NULL, pool->values.texts.items[i]);
    json_close_array(out);
}
