/* Splits JSON into tokens, and with them tells JSON that stops early from damaged JSON, which cJSON cannot. */
#include "judge/support/json_scan.h"

#include "judge/support/json.h"
#include "judge/support/text.h"

#include <cjson/cJSON.h>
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

static bool has_control_character(const JsonScanner *scanner) {
    return scanner->control || text_trim(scanner->space).length;
}

static bool fits(JsonScanner *scanner, JsonTokenKind kind) {
    return !has_control_character(scanner) && json_skip(scanner, kind);
}

/* Spelling is not checked, as the last word or number may be cut too. */
static bool value_fits(JsonScanner *scanner, size_t depth) {
    if (fits(scanner, JSON_STRING) || fits(scanner, JSON_NUMBER) || fits(scanner, JSON_WORD))
        return true;
    if (depth == CJSON_NESTING_LIMIT)
        return false;
    const bool is_object = fits(scanner, JSON_OPEN_OBJECT);
    if (!is_object && !fits(scanner, JSON_OPEN_ARRAY))
        return false;
    const JsonTokenKind closer = is_object ? JSON_CLOSE_OBJECT : JSON_CLOSE_ARRAY;
    if (fits(scanner, closer))
        return true;
    do {
        const bool key_fits = !is_object || (fits(scanner, JSON_STRING) && fits(scanner, JSON_COLON));
        if (!key_fits || !value_fits(scanner, depth + 1))
            return false;
    } while (fits(scanner, JSON_COMMA));
    return fits(scanner, closer);
}

/* The grammar is followed to the first token that does not fit, and the text was cut short if that is its end. */
bool json_is_cut_short(Text text) {
    JsonScanner scanner = json_scan(text);
    if (scanner.kind == JSON_END || value_fits(&scanner, 0))
        return false;
    return scanner.kind == JSON_END && !has_control_character(&scanner);
}
