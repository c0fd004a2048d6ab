/* What a class repeats, written into its page once: inputs, expected lines, and whole answers. The page's data
 * refers to a value by its place in the pool. A text is a string, or a list of the places of its lines. */
#pragma once

#include "judge/support/distinct.h"

/* A zeroed pool is empty. Release its arena afterwards. */
typedef struct {
    Arena arena;
    Distinct values; /* each is JSON */
    size_t bytes;    /* that they take in the page */
} PagePool;

/* Moves the JSON value in `value` to the pool, and writes its place. */
void pool_put_value(PagePool *pool, Buffer *out, const char *key, Buffer *value);
/* Writes the text's place. For NULL it writes no member at all, and in a list null. */
void pool_put_text(PagePool *pool, Buffer *out, const char *key, const char *text);

void pool_put_all(const PagePool *pool, Buffer *out);
