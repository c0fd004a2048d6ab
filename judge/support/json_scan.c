/* Splits JSON into tokens. The first byte of a token decides its kind. */
#include "judge/support/json_scan.h"

#include <ctype.h>

static bool is_in_word(char byte) {
    return isalnum((uint8_t)byte) || byte == '-' || byte == '+' || byte == '.';
}

static JsonTokenKind kind_starting_with(char byte) {
    switch (byte) {
    case '[':
    case ']':
    case '{':
    case '}':
    case ',':
    case ':':
        return (JsonTokenKind)byte;
    case '"':
        return JSON_STRING;
    default:
        if (byte == '-' || isdigit((uint8_t)byte))
            return JSON_NUMBER;
        return is_in_word(byte) ? JSON_WORD : JSON_STRAY;
    }
}

static size_t string_length(JsonScanner *scanner, Text text) {
    for (size_t at = 1; at < text.length; at += text.data[at] == '\\' ? 2 : 1) {
        if (text.data[at] == '"')
            return at + 1;
        if ((uint8_t)text.data[at] < ' ' && !scanner->control)
            scanner->control = text.data + at;
    }
    scanner->is_unclosed = true;
    return text.length;
}

void json_advance(JsonScanner *scanner) {
    Text rest = scanner->rest;
    size_t length = 0;
    while (length < rest.length && (uint8_t)rest.data[length] <= ' ')
        length++;
    *scanner = (JsonScanner){.space = {rest.data, length}};
    rest = text_from(rest, length);
    scanner->kind = rest.length ? kind_starting_with(rest.data[0]) : JSON_END;
    length = scanner->kind == JSON_STRING ? string_length(scanner, rest) : scanner->kind != JSON_END;
    if (scanner->kind == JSON_NUMBER || scanner->kind == JSON_WORD)
        while (length < rest.length && is_in_word(rest.data[length]))
            length++;
    scanner->text = (Text){rest.data, length};
    scanner->rest = text_from(rest, length);
}

JsonScanner json_scan(Text text) {
    JsonScanner scanner = {.rest = text};
    json_advance(&scanner);
    return scanner;
}

bool json_skip(JsonScanner *scanner, JsonTokenKind kind) {
    if (scanner->kind != kind)
        return false;
    json_advance(scanner);
    return true;
}

Text json_skip_value(JsonScanner *scanner) {
    const char *start = scanner->text.data;
    ptrdiff_t depth = 0;
    do {
        depth += json_depth_change(scanner->kind);
        json_advance(scanner);
    } while (depth > 0 && scanner->kind != JSON_END);
    return (Text){start, (size_t)(scanner->space.data - start)};
}
