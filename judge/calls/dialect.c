/* Writes values and names as a language does. */
#include "judge/calls/dialect.h"

#include "judge/support/character.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SHOWN_BYTES = 200 };

const Dialect notation_dialect = {NOTATION_SPELLING};

/* With the fewest digits that give it back, and with an exponent where Python has one. */
static void put_real(Buffer *out, double real, const Dialect *dialect) {
    enum { LEAST_PLAIN_EXPONENT = -4, MOST_PLAIN_EXPONENT = 15 };
    if (!isfinite(real)) {
        buffer_printf(out, "%s%s", real < 0 ? "-" : "", isnan(real) ? dialect->not_a_number : dialect->infinity);
        return;
    }
    char digits[sizeof "-1.2345678901234567e-308"];
    int decimals = -1;
    do
        snprintf(digits, sizeof digits, "%.*e", ++decimals, real);
    while (decimals < DBL_DECIMAL_DIG - 1 && strtod(digits, NULL) != real);
    const int exponent = (int)strtol(strchr(digits, 'e') + 1, NULL, 10);
    if (exponent < LEAST_PLAIN_EXPONENT || exponent > MOST_PLAIN_EXPONENT)
        buffer_put(out, digits);
    else
        buffer_printf(out, "%.*f", decimals > exponent ? decimals - exponent : 1, real);
}

static void put_string(Buffer *out, Text text) {
    static const char special[] = "\"\\\n\r\t", letters[] = "\"\\nrt";
    buffer_put_char(out, '"');
    while (text.length) {
        const Character next = character_first(text);
        const char *known = text.data[0] ? strchr(special, text.data[0]) : NULL;
        if (known)
            buffer_printf(out, "\\%c", letters[known - special]);
        else if (next.kind != CHARACTER_STRAY && (next.kind != CHARACTER_SPACE || next.lower == ' '))
            buffer_append(out, (Text){text.data, next.length});
        else
            buffer_printf(out,
                          next.length == 1          ? "\\x%02x"
                          : next.lower > UINT16_MAX ? "\\U%08x"
                                                    : "\\u%04x",
                          next.lower);
        text = text_from(text, next.length);
    }
    buffer_put_char(out, '"');
}

static void put_collection(Buffer *out, const Literal *literal, const Dialect *dialect) {
    const Brackets *const all[] = {&dialect->list, &dialect->tuple, &dialect->set, &dialect->map};
    const Brackets *brackets = all[literal->kind - LITERAL_LIST];
    const bool is_map = literal->kind == LITERAL_MAP;
    buffer_put(out, brackets->open);
    for (size_t i = 0; i < literal->items.count; i += literal_stride(literal)) {
        buffer_put(out, i ? ", " : "");
        buffer_put(out, is_map ? dialect->entry.open : "");
        literal_put(out, &literal->items.items[i], dialect);
        if (!is_map)
            continue;
        buffer_put(out, dialect->after_key);
        literal_put(out, &literal->items.items[i + 1], dialect);
        buffer_put(out, dialect->entry.close);
    }
    if (literal->kind == LITERAL_TUPLE && dialect->has_tuples && literal->items.count == 1)
        buffer_put_char(out, ',');
    buffer_put(out, brackets->close);
}

void literal_put(Buffer *out, const Literal *literal, const Dialect *dialect) {
    if (literal->kind == LITERAL_NONE)
        buffer_put(out, dialect->none);
    else if (literal->kind == LITERAL_BOOL)
        buffer_put(out, literal->truth ? dialect->yes : dialect->no);
    else if (literal->kind == LITERAL_REAL)
        put_real(out, literal->real, dialect);
    else if (literal->kind == LITERAL_TEXT)
        put_string(out, literal->text);
    else if (literal->kind == LITERAL_SET && !literal->items.count && dialect->empty_set)
        buffer_put(out, dialect->empty_set);
    else if (literal_is_collection(literal))
        put_collection(out, literal, dialect);
    else
        text_put_shown(out, literal->text, SHOW_ONE_LINE);
}

const char *literal_shown(const Literal *literal, const Dialect *dialect, Arena *arena) {
    Buffer out = {0};
    literal_put(&out, literal, dialect);
    const char *shown = text_shown(arena, buffer_text(&out), SHOW_ONE_LINE, SHOWN_BYTES);
    buffer_release(&out);
    return shown;
}

const char *literal_noun(const Literal *literal, const Dialect *dialect) {
    const char *const nouns[LITERAL_KINDS] = {
        [LITERAL_NONE] = dialect->none,   [LITERAL_BOOL] = "a boolean",
        [LITERAL_WHOLE] = "a number",     [LITERAL_REAL] = "a number",
        [LITERAL_TEXT] = "a string",      [LITERAL_LIST] = dialect->list_noun,
        [LITERAL_SET] = "a set",          [LITERAL_TUPLE] = dialect->has_tuples ? "a tuple" : dialect->list_noun,
        [LITERAL_MAP] = dialect->map_noun};
    return nouns[literal->kind] ? nouns[literal->kind] : "an object";
}

const char *name_respelled(const char *name, Arena *arena) {
    if (!islower((uint8_t)name[0]))
        return name;
    const bool has_underscores = strchr(name, '_');
    Buffer other = {0};
    for (const char *at = name; *at; at++) {
        if (*at == '_' && isalnum((uint8_t)at[1]))
            buffer_put_char(&other, (char)toupper((uint8_t) * ++at));
        else if (!has_underscores && isupper((uint8_t)*at))
            buffer_printf(&other, "%s%c", isupper((uint8_t)at[-1]) ? "" : "_", tolower((uint8_t)*at));
        else
            buffer_put_char(&other, *at);
    }
    return buffer_finish(&other, arena);
}

const char *name_among(const Strings *names, const char *name, Arena *arena) {
    const char *other = name_respelled(name, arena);
    return strings_contain(names, name) ? name : strings_contain(names, other) ? other : NULL;
}

const char *name_in_dialect(const char *name, const Dialect *dialect, Arena *arena) {
    return (strchr(name, '_') != NULL) == dialect->joins_words ? name_respelled(name, arena) : name;
}
