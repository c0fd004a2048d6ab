/* Reading and writing whole numbers. strtol is no use: it needs a NUL at the end, and lets white space through. */
#include "judge/support/number.h"

#include "judge/support/text.h"

size_t number_count_digits(Text text) {
    size_t count = 0;
    while (count < text.length && text.data[count] >= '0' && text.data[count] <= '9')
        count++;
    return count;
}

bool number_read_unsigned(Text text, uint64_t *number) {
    *number = 0;
    if (!text.length || number_count_digits(text) < text.length)
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, text.data[i] - '0', number))
            return false;
    return true;
}

static bool is_zero_fraction(Text whole, Text rest) {
    if (rest.data[0] != '.' || rest.length == 1)
        return false;
    for (size_t i = 1; i < rest.length; i++)
        if (rest.data[i] != '0')
            return false;
    const bool could_be_thousands = rest.length == 4 && whole.length <= 3 && whole.data[0] != '0';
    return !could_be_thousands;
}

bool number_read(Text text, int64_t *number) {
    text = text_trim(text);
    const bool negative = !text_take(&text, "+") && text_take(&text, "-");
    const Text whole = {text.data, number_count_digits(text)}, rest = text_from(text, whole.length);
    if (!whole.length || (rest.length && !is_zero_fraction(whole, rest)))
        return false;
    uint64_t size;
    if (!number_read_unsigned(whole, &size) || size > INT64_MAX)
        size = INT64_MAX;
    *number = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

bool number_read_grouped(Arena *arena, Text text, char separator, int64_t *number) {
    const char *typed = arena_copy(arena, text.data, text.length);
    const char *plain = text_replace_all(arena, typed, (const char[]){separator, 0}, "");
    if (number_read(text_of(plain), number) && strcmp(number_grouped(arena, *number, separator), typed) == 0)
        return true;
    return number_read(text, number);
}

const char *number_grouped(Arena *arena, int64_t number, char separator) {
    Buffer plain = {0}, grouped = {0};
    buffer_put_int(&plain, number);
    for (size_t i = 0; i < plain.length; i++) {
        if (i > (size_t)(number < 0) && (plain.length - i) % 3 == 0)
            buffer_put_char(&grouped, separator);
        buffer_put_char(&grouped, plain.data[i]);
    }
    buffer_release(&plain);
    return buffer_finish(&grouped, arena);
}

const char *number_range(Arena *arena, int64_t low, int64_t high) {
    return arena_printf(arena, "a whole number from %s to %s", number_grouped(arena, low, ','),
                        number_grouped(arena, high, ','));
}
