/* Compact JSON into a Buffer, with whole numbers exact. `key` is NULL inside a list and at the top.
 * There is no writer state: the last byte of the buffer says whether a comma is due. Strings must be UTF-8. */
#pragma once

#include "judge/support/buffer.h"

void json_put_quoted(Buffer *out, Text text);
/* For a value that the caller writes itself. */
void json_put_key(Buffer *out, const char *key);

static inline void json_open_object(Buffer *out, const char *key) {
    json_put_key(out, key);
    buffer_put_char(out, '{');
}

static inline void json_close_object(Buffer *out) {
    buffer_put_char(out, '}');
}

static inline void json_open_array(Buffer *out, const char *key) {
    json_put_key(out, key);
    buffer_put_char(out, '[');
}

static inline void json_close_array(Buffer *out) {
    buffer_put_char(out, ']');
}

void json_put_int(Buffer *out, const char *key, int64_t number);
void json_put_bool(Buffer *out, const char *key, bool truth);
void json_put_null(Buffer *out, const char *key);
/* NULL is written as null. */
void json_put_string(Buffer *out, const char *key, const char *string);

/* These two leave the member out for NULL, and for false. */
static inline void json_put_optional(Buffer *out, const char *key, const char *string) {
    if (string)
        json_put_string(out, key, string);
}

static inline void json_put_if_true(Buffer *out, const char *key, bool truth) {
    if (truth)
        json_put_bool(out, key, true);
}

/* Rounded to `decimals` places, without needless zeros. */
void json_put_real(Buffer *out, const char *key, double number, int decimals);
/* As json_seed reads it. */
void json_put_seed(Buffer *out, const char *key, uint64_t seed);
/* `json` is a whole JSON value already. */
void json_put_raw(Buffer *out, const char *key, Text json);
/* A value that json_parse accepted, made compact and strict: that lets through 01, 1., -.5 and a raw tab. */
void json_put_copy(Buffer *out, const char *key, Text json);
