/* The writer of JSON. It is our own because cJSON prints only whole trees, and holds every number as a double. */
#include "judge/support/json_write.h"

#include "judge/support/json_scan.h"

#include <ctype.h>
#include <inttypes.h>

void json_put_quoted(Buffer *out, Text text) {
    buffer_put_char(out, '"');
    size_t plain_from = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)text.data[i];
        if (byte >= 0x20 && byte != '"' && byte != '\\')
            continue;
        buffer_append(out, (Text){text.data + plain_from, i - plain_from});
        plain_from = i + 1;
        if (byte >= 0x20 || byte == '\n')
            buffer_printf(out, "\\%c", byte == '\n' ? 'n' : byte);
        else
            buffer_printf(out, "\\u%04x", byte);
    }
    buffer_append(out, text_from(text, plain_from));
    buffer_put_char(out, '"');
}

void json_put_key(Buffer *out, const char *key) {
    const char *last = out->length ? &out->data[out->length - 1] : "\n";
    if (*last != '{' && *last != '[' && *last != '\n')
        buffer_put_char(out, ',');
    if (key) {
        json_put_quoted(out, text_of(key));
        buffer_put_char(out, ':');
    }
}

void json_put_raw(Buffer *out, const char *key, Text json) {
    json_put_key(out, key);
    buffer_append(out, json);
}

/* "007" becomes "7", "-.5" becomes "-0.5", and "1." becomes "1". */
static void put_strict_number(Buffer *out, Text number) {
    bool is_leading = true; /* no digit has been written since the start or a minus sign */
    for (size_t i = 0; i < number.length; i++) {
        const char byte = number.data[i];
        const bool digit_follows = i + 1 < number.length && isdigit((uint8_t)number.data[i + 1]);
        if (byte == '0' && is_leading && digit_follows)
            continue;
        if (byte == '.' && is_leading)
            buffer_put_char(out, '0');
        if (byte != '.' || digit_follows)
            buffer_put_char(out, byte);
        is_leading = byte == '-';
    }
}

static void put_without_controls(Buffer *out, Text string) {
    for (size_t i = 0; i < string.length; i++)
        if ((uint8_t)string.data[i] < ' ')
            buffer_printf(out, "\\u%04x", string.data[i]);
        else
            buffer_put_char(out, string.data[i]);
}

void json_put_copy(Buffer *out, const char *key, Text json) {
    json_put_key(out, key);
    JSON_EACH_TOKEN (token, json)
        if (token.kind == JSON_NUMBER)
            put_strict_number(out, token.text);
        else if (token.control)
            put_without_controls(out, token.text);
        else
            buffer_append(out, token.text);
}

void json_put_int(Buffer *out, const char *key, int64_t number) {
    json_put_key(out, key);
    buffer_put_int(out, number);
}

void json_put_bool(Buffer *out, const char *key, bool truth) {
    json_put_raw(out, key, text_of(truth ? "true" : "false"));
}

void json_put_null(Buffer *out, const char *key) {
    json_put_raw(out, key, text_of("null"));
}

void json_put_string(Buffer *out, const char *key, const char *string) {
    json_put_key(out, key);
    if (string)
        json_put_quoted(out, text_of(string));
    else
        buffer_put(out, "null");
}

void json_put_real(Buffer *out, const char *key, double number, int decimals) {
    json_put_key(out, key);
    buffer_printf(out, "%.*f", decimals, number);
    size_t length = out->length;
    while (decimals && out->data[length - 1] == '0')
        length--;
    buffer_truncate(out, length - (out->data[length - 1] == '.'));
}

void json_put_seed(Buffer *out, const char *key, uint64_t seed) {
    const char *quote = seed >> 53 ? "\"" : "";
    json_put_key(out, key);
    buffer_printf(out, "%s%" PRIu64 "%s", quote, seed, quote);
}
