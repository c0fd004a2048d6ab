#include "tests/fuzz/mutate_json.h"

typedef struct {
    size_t start, end;
} Span;

static const char *const edge_values[] = {
    "0",
    "-1",
    "1",
    "2",
    "6",
    "7",
    "40",
    "99",
    "100",
    "101",
    "255",
    "256",
    "1000",
    "100000",
    "999999999",
    "1000000000",
    "2147483648",
    "9007199254740991",
    "9223372036854775807",
    "0.5",
    "1e-9",
    "\"12\"",
    "\"\"",
    "null",
    "true",
    "false",
    "[]",
    "{}",
};

static size_t string_end(Text json, size_t at) {
    for (at++; at < json.length && json.data[at] != '"'; at++)
        at += json.data[at] == '\\';
    return at < json.length ? at + 1 : json.length;
}

static size_t value_end(Text json, size_t at) {
    for (int depth = 0; at < json.length;) {
        const char byte = json.data[at];
        if (!depth && (byte == ',' || byte == ']' || byte == '}'))
            break;
        depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        at = byte == '"' ? string_end(json, at) : at + 1;
    }
    return at;
}

/* What follows one of the `openers`, up to the next comma or closing bracket of its own level. */
static Span random_span(Text json, const char *openers, Random *random) {
    size_t start = 0;
    uint32_t seen = 0;
    for (size_t at = 0; at < json.length; at = json.data[at] == '"' ? string_end(json, at) : at + 1)
        if (json.data[at] && strchr(openers, json.data[at]) && random_below(random, ++seen) == 0)
            start = at + 1;
    while (start < json.length && (json.data[start] == ' ' || json.data[start] == '\n'))
        start++;
    return (Span){start, start ? value_end(json, start) : 0};
}

static Text text_at(Text json, Span span) {
    return (Text){json.data + span.start, span.end - span.start};
}

static void put_changed_string(Buffer *out, Text quoted) {
    uint8_t bytes[1100];
    const size_t length = quoted.length - 2 < 1000 ? quoted.length - 2 : 1000;
    memcpy(bytes, quoted.data + 1, length);
    const size_t changed = LLVMFuzzerMutate(bytes, length, length + 40);
    buffer_put_char(out, '"');
    buffer_append(out, (Text){(const char *)bytes, changed});
    buffer_put_char(out, '"');
}

static void put_changed_value(Buffer *out, Text json, Text value, Random *random) {
    const bool is_string = value.length > 2 && value.data[0] == '"' && value.data[value.length - 1] == '"';
    if (random_percent(random, 20))
        buffer_append(out, text_at(json, random_span(json, ":[,", random)));
    else if (is_string && random_percent(random, 90))
        put_changed_string(out, value);
    else if (random_percent(random, 50))
        buffer_put_int(out, random_below(random, random_percent(random, 70) ? 13 : 2000));
    else
        buffer_put(out, edge_values[random_below(random, COUNT_OF(edge_values))]);
}

bool mutate_json(Text json, Random *random, Buffer *out) {
    enum { DELETE_ITEM, REPEAT_ITEM, INSERT_ITEM, CHANGE_ITEM, CHANGE_MEMBER };
    const uint32_t change = random_below(random, 7);
    Span span = random_span(json, change >= CHANGE_MEMBER ? ":" : change == CHANGE_ITEM ? "[," : "[{,", random);
    if (span.start == span.end)
        return false;
    buffer_append(out, (Text){json.data, span.start});
    if (change == DELETE_ITEM) {
        span.end += span.end < json.length && json.data[span.end] == ',';
    } else if (change <= INSERT_ITEM) {
        buffer_append(out, text_at(json, change == REPEAT_ITEM ? span : random_span(json, "[{,", random)));
        buffer_put_char(out, ',');
        span.end = span.start;
    } else {
        put_changed_value(out, json, text_at(json, span), random);
    }
    buffer_append(out, text_from(json, span.end));
    return true;
}
