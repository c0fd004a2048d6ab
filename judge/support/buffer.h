/* Text, which borrows bytes, and Buffer, which owns them. All output is built in a Buffer, so that an error leaves
 * nothing half printed. */
#pragma once

#include "judge/support/arena.h"

#include <stdint.h>
#include <string.h>

/* May hold NULs and invalid UTF-8. `data` is NULL only where a Text is optional and absent. */
typedef struct {
    const char *data;
    size_t length;
} Text;

typedef LIST_OF(Text) Texts;

/* For printf's "%.*s". */
#define TEXT_ARGS(text) (int)(text).length, (text).data

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline Text text_from(Text text, size_t offset) {
    return (Text){text.data + offset, text.length - offset};
}

static inline bool text_equal(Text a, Text b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

/* An absent text stays absent. The copy is followed by a NUL. */
Text text_copy(Arena *arena, Text text);

/* A zeroed Buffer is empty and ready. Its bytes are followed by a NUL. */
typedef struct {
    char *data;
    size_t length, capacity;
} Buffer;

/* Makes room for `extra` more bytes and the NUL. */
void buffer_reserve(Buffer *buffer, size_t extra);

static inline void buffer_append(Buffer *buffer, Text text) {
    if (!buffer->data || buffer->capacity - buffer->length <= text.length)
        buffer_reserve(buffer, text.length);
    if (text.length)
        memcpy(buffer->data + buffer->length, text.data, text.length);
    buffer->length += text.length;
    buffer->data[buffer->length] = '\0';
}

static inline void buffer_put(Buffer *buffer, const char *string) {
    buffer_append(buffer, text_of(string));
}

static inline void buffer_put_char(Buffer *buffer, char character) {
    buffer_append(buffer, (Text){&character, 1});
}

/* Valid until the buffer next changes, and followed by a NUL. */
static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->data ? buffer->data : "", buffer->length};
}

void buffer_put_int(Buffer *buffer, int64_t number);
void buffer_repeat(Buffer *buffer, const char *string, size_t times);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_release(Buffer *buffer);

/* Moves the contents into the arena and releases the buffer. */
char *buffer_finish(Buffer *buffer, Arena *arena);
/* The same for contents that may hold a NUL. */
Text buffer_finish_text(Buffer *buffer, Arena *arena);
