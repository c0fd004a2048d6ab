/* A recursive descent over one value, bounded by the limits of literal.h. */
#include "judge/calls/literal_read.h"

#include "judge/support/character.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define NO_BREAK_SPACE "\xc2\xa0"

void notation_skip_spaces(Text *rest) {
    while (text_take(rest, " ") || text_take(rest, "\t") || text_take(rest, "\n") || text_take(rest, "\r") ||
           text_take(rest, NO_BREAK_SPACE))
        continue;
}

bool notation_take(Text *rest, const char *mark) {
    notation_skip_spaces(rest);
    return text_take(rest, mark);
}

bool notation_has_ended(Text rest) {
    notation_skip_spaces(&rest);
    return !rest.length;
}

static size_t name_length(Text text) {
    size_t length = 0;
    while (length < text.length) {
        const Character next = character_first(text_from(text, length));
        if (next.kind != CHARACTER_LETTER && next.lower != '_' && next.lower != '$' &&
            !(length && next.kind == CHARACTER_DIGIT))
            break;
        length += next.length;
    }
    return length;
}

const char *notation_take_name(Text *rest, Arena *arena) {
    notation_skip_spaces(rest);
    const size_t length = name_length(*rest);
    const char *name = length ? arena_copy(arena, rest->data, length) : NULL;
    *rest = text_from(*rest, length);
    return name;
}

bool notation_take_word(Text *rest, const char *word) {
    notation_skip_spaces(rest);
    return name_length(*rest) == strlen(word) && text_take(rest, word);
}

static bool has_room(LiteralReader *reader, size_t size) {
    reader->size += size;
    reader->is_too_large |= reader->size > MAX_LITERAL_SIZE;
    return !reader->is_too_large;
}

static bool take_code(Text *rest, size_t digits, int32_t *code) {
    char hex[sizeof "0010ffff"] = {0};
    for (size_t i = 0; i < digits; i++) {
        if (i == rest->length || !isxdigit((uint8_t)rest->data[i]))
            return false;
        hex[i] = rest->data[i];
    }
    const unsigned long number = strtoul(hex, NULL, 16);
    *rest = text_from(*rest, digits);
    *code = (int32_t)number;
    return number <= 0x10ffff;
}

/* JSON writes a character beyond 16 bits as a pair of surrogates. */
static bool take_coded_character(Text *rest, size_t digits, Buffer *out) {
    int32_t code, low;
    if (!take_code(rest, digits, &code))
        return false;
    if (code >> 10 == 0xd800 >> 10 && text_take(rest, "\\u") && take_code(rest, 4, &low) &&
        low >> 10 == 0xdc00 >> 10)
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
    return character_put(out, code);
}

static void take_octal_character(Text *rest, Buffer *out) {
    int32_t code = 0;
    for (int digits = 0; digits < 3 && rest->length && rest->data[0] >= '0' && rest->data[0] <= '7'; digits++) {
        code = code * 8 + rest->data[0] - '0';
        *rest = text_from(*rest, 1);
    }
    character_put(out, code);
}

/* After its backslash. As in Python, one that means nothing stays as it is. */
static bool take_escape(Text *rest, Buffer *out) {
    static const char letters[] = "abfnrtv\\'\"/", meanings[] = "\a\b\f\n\r\t\v\\'\"/";
    if (!rest->length)
        return false;
    const char letter = rest->data[0], *known = letter ? strchr(letters, letter) : NULL;
    const size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    if (known || digits)
        *rest = text_from(*rest, 1);
    if (digits)
        return take_coded_character(rest, digits, out);
    if (letter >= '0' && letter <= '7')
        take_octal_character(rest, out);
    else
        buffer_append(out, (Text){known ? &meanings[known - letters] : "\\", 1});
    return true;
}

static bool take_string(LiteralReader *reader, Literal *literal) {
    Text *rest = &reader->rest;
    const bool is_raw = text_take(rest, "r");
    const char *triple = rest->data[0] == '"' ? "\"\"\"" : "'''";
    const char *quote = text_starts_with(*rest, triple) ? triple : triple + 2;
    text_take(rest, quote);
    Buffer out = {0};
    bool ok = true;
    while (ok && !text_take(rest, quote)) {
        const size_t plain = is_raw && text_starts_with(*rest, "\\") ? 2 : 1;
        ok = rest->length >= plain && out.length <= MAX_LITERAL_SIZE;
        if (ok && !is_raw && text_take(rest, "\\")) {
            ok = take_escape(rest, &out);
        } else if (ok) {
            buffer_append(&out, (Text){rest->data, plain});
            *rest = text_from(*rest, plain);
        }
    }
    *literal = literal_of_text(buffer_finish_text(&out, reader->arena));
    return has_room(reader, literal->text.length) && ok;
}

/* Its letters and digits, without underscores, and with the sign of any exponent. */
static const char *take_numeral(LiteralReader *reader) {
    Text *rest = &reader->rest;
    Buffer numeral = {0};
    for (int last = 0; rest->length; *rest = text_from(*rest, 1)) {
        const int byte = tolower((uint8_t)rest->data[0]);
        if (!isalnum(byte) && byte != '.' && byte != '_' && !(last == 'e' && (byte == '+' || byte == '-')))
            break;
        if (byte != '_')
            buffer_put_char(&numeral, (char)byte);
        last = byte;
    }
    return buffer_finish(&numeral, reader->arena);
}

static bool read_in_base(const char *digits, int base, const char *sign, Arena *arena, Literal *literal) {
    char *end;
    errno = 0;
    const unsigned long long number = strtoull(digits, &end, base);
    return *digits && !*end && !errno &&
           literal_read_digits(text_of(arena_printf(arena, "%s%llu", sign, number)), arena, literal);
}

static bool take_number(LiteralReader *reader, const char *sign, Literal *literal) {
    Arena *arena = reader->arena;
    const char *numeral = take_numeral(reader);
    if (!has_room(reader, strlen(numeral)))
        return false;
    if (numeral[0] == '0' && numeral[1] && strchr("xob", numeral[1]))
        return read_in_base(numeral + 2, numeral[1] == 'x' ? 16 : numeral[1] == 'o' ? 8 : 2, sign, arena, literal);
    const char *with_sign = arena_printf(arena, "%s%s", sign, numeral);
    if (literal_read_digits(text_of(with_sign), arena, literal))
        return true;
    char *end;
    *literal = literal_of_real(strtod(with_sign, &end));
    return !*end;
}

static bool take_value(LiteralReader *reader, size_t depth, Literal *literal);

/* `float("inf")` is how Python writes what has no literal. */
static bool take_named_real(LiteralReader *reader, size_t depth, Literal *literal) {
    Literal name;
    if (!take_value(reader, depth + 1, &name) || name.kind != LITERAL_TEXT || !notation_take(&reader->rest, ")"))
        return false;
    char *end;
    *literal = literal_of_real(strtod(name.text.data, &end));
    return name.text.length && !*end;
}

static bool take_word(LiteralReader *reader, size_t depth, Literal *literal) {
    static const struct {
        const char *word;
        Literal value;
    } constants[] = {{"None", {.kind = LITERAL_NONE}},          {"null", {.kind = LITERAL_NONE}},
                     {"True", {LITERAL_BOOL, .truth = true}},   {"true", {LITERAL_BOOL, .truth = true}},
                     {"False", {.kind = LITERAL_BOOL}},         {"false", {.kind = LITERAL_BOOL}},
                     {"inf", {LITERAL_REAL, .real = INFINITY}}, {"Infinity", {LITERAL_REAL, .real = INFINITY}},
                     {"nan", {LITERAL_REAL, .real = NAN}},      {"NaN", {LITERAL_REAL, .real = NAN}}};
    const char *word = notation_take_name(&reader->rest, reader->arena);
    if (!word)
        return false;
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        *literal = constants[i].value;
        if (strcmp(word, constants[i].word) == 0)
            return true;
    }
    if (strcmp(word, "float") == 0 && notation_take(&reader->rest, "("))
        return take_named_real(reader, depth, literal);
    *literal = (Literal){.kind = LITERAL_SET};
    if (strcmp(word, "set") == 0 && notation_take(&reader->rest, "("))
        return notation_take(&reader->rest, ")");
    *literal = (Literal){LITERAL_NAME, .text = text_of(word)};
    return reader->takes_names;
}

static bool take_item(LiteralReader *reader, size_t depth, Literal *collection) {
    Literal item;
    if (!take_value(reader, depth + 1, &item))
        return false;
    LIST_PUSH(reader->arena, &collection->items, item);
    return true;
}

/* Braces hold a map, unless their first item has no colon after it. */
static bool take_member(LiteralReader *reader, size_t depth, Literal *collection) {
    if (!take_item(reader, depth, collection))
        return false;
    if (collection->kind != LITERAL_MAP)
        return true;
    if (notation_take(&reader->rest, ":"))
        return take_item(reader, depth, collection);
    collection->kind = LITERAL_SET;
    return collection->items.count == 1;
}

static bool take_collection(LiteralReader *reader, size_t depth, LiteralKind kind, const char *close,
                            Literal *literal) {
    *literal = (Literal){.kind = kind};
    bool has_comma = true;
    while (!notation_take(&reader->rest, close)) {
        if (!has_comma || !take_member(reader, depth, literal))
            return false;
        has_comma = notation_take(&reader->rest, ",");
    }
    if (kind == LITERAL_TUPLE && literal->items.count == 1 && !has_comma)
        *literal = literal->items.items[0];
    return true;
}

static bool take_value(LiteralReader *reader, size_t depth, Literal *literal) {
    Text *rest = &reader->rest;
    reader->is_too_large |= depth > MAX_LITERAL_DEPTH;
    notation_skip_spaces(rest);
    if (!has_room(reader, 1) || !rest->length)
        return false;
    if (text_take(rest, "["))
        return take_collection(reader, depth, LITERAL_LIST, "]", literal);
    if (text_take(rest, "("))
        return take_collection(reader, depth, LITERAL_TUPLE, ")", literal);
    if (text_take(rest, "{"))
        return take_collection(reader, depth, LITERAL_MAP, "}", literal);
    const Text unprefixed = text_from(*rest, rest->data[0] == 'r');
    if (text_starts_with(unprefixed, "\"") || text_starts_with(unprefixed, "'"))
        return take_string(reader, literal);
    const bool is_negative = text_take(rest, "-"), has_sign = is_negative || text_take(rest, "+");
    if (rest->length && (isdigit((uint8_t)rest->data[0]) || rest->data[0] == '.'))
        return take_number(reader, is_negative ? "-" : "", literal);
    if (!take_word(reader, depth, literal))
        return false;
    literal->real = is_negative ? -literal->real : literal->real;
    return !has_sign || literal->kind == LITERAL_REAL;
}

bool literal_take(LiteralReader *reader, Literal *literal) {
    reader->size = 0;
    return take_value(reader, 0, literal);
}

bool literal_read(Text text, Arena *arena, Literal *literal) {
    LiteralReader reader = {text, .arena = arena};
    return literal_take(&reader, literal) && notation_has_ended(reader.rest);
}

bool literal_fail_too_large(Error *error) {
    return fail(error, STATUS_INVALID,
                "expected a value of at most 1,000,000 parts and characters, nested at most %d deep",
                MAX_LITERAL_DEPTH);
}
