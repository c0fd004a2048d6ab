/* The parts of a Buffer that are not inline. Running out of memory ends the program, so no caller checks a
 * write. */
#include "judge/support/buffer.h"

#include <stdio.h>
#include <stdlib.h>

void buffer_reserve(Buffer *buffer, size_t extra) {
    if (buffer->data && buffer->capacity - buffer->length > extra)
        return;
    const size_t needed = buffer->length + extra + 1;
    const size_t doubled = buffer->capacity ? buffer->capacity * 2 : 256;
    buffer->capacity = needed > doubled ? needed : doubled;
    char *data = realloc(buffer->data, buffer->capacity);
    if (!data)
        die("out of memory");
    buffer->data = data;
    buffer->data[buffer->length] = '\0';
}

void buffer_put_int(Buffer *buffer, int64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        digits[--start] = '-';
    buffer_append(buffer, (Text){digits + start, sizeof digits - start});
}

void buffer_repeat(Buffer *buffer, const char *string, size_t times) {
    while (times--)
        buffer_put(buffer, string);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    for (size_t length = 0;;) {
        buffer_reserve(buffer, length);
        const size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        length = (size_t)vsnprintf(buffer->data + buffer->length, room, format, arguments);
        va_end(arguments);
        if (length < room) {
            buffer->length += length;
            return;
        }
    }
}

void buffer_truncate(Buffer *buffer, size_t length) {
    buffer->length = length;
    if (buffer->data)
        buffer->data[length] = '\0';
}

void buffer_release(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

Text buffer_finish_text(Buffer *buffer, Arena *arena) {
    const Text copy = text_copy(arena, buffer_text(buffer));
    buffer_release(buffer);
    return copy;
}

char *buffer_finish(Buffer *buffer, Arena *arena) {
    return (char *)buffer_finish_text(buffer, arena).data;
}

Text text_copy(Arena *arena, Text text) {
    return (Text){text.data ? arena_copy(arena, text.data, text.length) : NULL, text.length};
}
