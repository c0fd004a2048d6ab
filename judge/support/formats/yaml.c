/* Typed values from a YAML tree. The reader of a key decides its type, so `name: 2024` and `name: no` stay text. */
#include "judge/support/formats/yaml.h"

#include "judge/support/names.h"
#include "judge/support/number.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <strings.h>

const char *yaml_place(const Yaml *value) {
    Arena *arena = value->file->arena;
    const char *key = value->key ? text_shown(arena, text_of(value->key), SHOW_ONE_LINE, 100) : "";
    return arena_printf(arena, "%s: line %zu%s%s", value->file->label, value->line, *key ? ": " : "", key);
}

bool yaml_fail(const Yaml *at, const char *format, ...) {
    YamlFile *file = at->file;
    if (file->failed)
        return false;
    file->failed = true;
    va_list values;
    va_start(values, format);
    fail(file->error, STATUS_INVALID, "%s: %s", yaml_place(at), arena_vprintf(file->arena, format, values));
    va_end(values);
    return false;
}

bool yaml_expected(const Yaml *at, const char *wanted) {
    static const char *const kinds[] = {[YAML_NOTHING] = "nothing", [YAML_LIST] = "a list", [YAML_MAP] = "a map"};
    const char *found =
        at->kind == YAML_TEXT && at->text ? text_quoted(at->file->arena, text_of(at->text)) : kinds[at->kind];
    return yaml_fail(at, "expected %s, found %s", wanted, found);
}

static size_t count_keys(const char *const *keys) {
    size_t count = 0;
    while (keys && keys[count])
        count++;
    return count;
}

bool yaml_map(const Yaml *value, const char *const *keys) {
    if (!yaml_given(value))
        return true;
    if (value->kind != YAML_MAP)
        return yaml_expected(value, "keys with values, as in KEY: VALUE");
    const size_t count = count_keys(keys);
    for (size_t i = 0; keys && i < value->items.count; i++) {
        const Yaml *member = value->items.items[i];
        if (string_position(member->key, keys, count) == count)
            return yaml_fail(member, "unknown key; %s%s",
                             choices_hint(value->file->arena, text_of(member->key), keys, count),
                             yaml_given(member) ? "" : " (text that holds a comma needs quotes)");
    }
    return true;
}

bool yaml_key_resembles(const Yaml *member, const char *const *keys) {
    return choices_nearest(member->file->arena, text_of(member->key), keys, count_keys(keys)) != NULL;
}

const Yaml *yaml_member(const Yaml *map, const char *key) {
    for (size_t i = 0; yaml_is(map, YAML_MAP) && i < map->items.count; i++)
        if (strcmp(map->items.items[i]->key, key) == 0)
            return map->items.items[i];
    return NULL;
}

const char *yaml_text(const Yaml *value, const char *fallback) {
    if (!yaml_given(value))
        return fallback;
    if (value->kind == YAML_TEXT)
        return value->text;
    yaml_expected(value, value->kind == YAML_MAP ? "text (in quotes, if it holds a colon or a brace)" : "text");
    return fallback;
}

double yaml_real(const Yaml *value, double low, double high, double fallback) {
    if (!yaml_given(value))
        return fallback;
    char *end = NULL;
    const double number = value->text ? strtod(value->text, &end) : 0;
    if (end && end != value->text && !*end && number >= low && number <= high)
        return number;
    yaml_expected(value, arena_printf(value->file->arena, "a number from %.15g to %.15g", low, high));
    return fallback;
}

int64_t yaml_int(const Yaml *value, int64_t low, int64_t high, int64_t fallback) {
    int64_t number;
    if (!yaml_given(value))
        return fallback;
    if (value->text && number_read(text_of(value->text), &number) && number >= low && number <= high)
        return number;
    yaml_expected(value, number_range(value->file->arena, low, high));
    return fallback;
}

bool yaml_bool(const Yaml *value, bool fallback) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    if (!yaml_given(value))
        return fallback;
    for (size_t i = 0; value->text && i < COUNT_OF(words); i++)
        if (strcasecmp(value->text, words[i]) == 0)
            return i % 2;
    yaml_expected(value, "true or false");
    return fallback;
}

size_t yaml_choice(const Yaml *value, const char *const *choices, size_t count, size_t fallback) {
    const char *text = yaml_text(value, NULL);
    const size_t position = text ? string_position(text, choices, count) : fallback;
    if (!text || position < count)
        return position;
    Arena *arena = value->file->arena;
    yaml_fail(value, "unknown value %s; %s", text_quoted(arena, text_of(text)),
              choices_hint(arena, text_of(text), choices, count));
    return fallback;
}

Strings yaml_texts(const Yaml *value) {
    Strings texts = {0};
    if (!yaml_given(value))
        return texts;
    const bool is_list = value->kind == YAML_LIST;
    for (size_t i = 0; i < (is_list ? value->items.count : 1); i++) {
        const Yaml *item = is_list ? value->items.items[i] : value;
        if (item->kind == YAML_TEXT)
            LIST_PUSH(value->file->arena, &texts, item->text);
        else
            yaml_expected(item, is_list ? arena_printf(value->file->arena,
                                                       "text as item %zu (put ~, null or a colon in quotes)", i + 1)
                                        : "text, or a list of texts");
    }
    return texts;
}

/* Double quotes can hold any text. What YAML would refuse, or take for a line break, is escaped. */
static void put_text(Buffer *out, const char *text) {
    buffer_put_char(out, '"');
    for (const uint8_t *c = (const uint8_t *)text; *c; c++) {
        if (*c == '"' || *c == '\\' || *c == '\n') {
            buffer_printf(out, "\\%c", *c == '\n' ? 'n' : *c);
        } else if (*c < ' ' || *c == 0x7f || (*c == 0xc2 && c[1] < 0xa0)) {
            c += *c == 0xc2;
            buffer_printf(out, "\\x%02x", *c);
        } else if ((c[0] == 0xe2 && c[1] == 0x80 && c[2] >= 0xa8 && c[2] <= 0xa9) ||
                   (c[0] == 0xef && c[1] >= 0xbb)) {
            buffer_printf(out, "\\u%04x", (c[0] & 0xf) << 12 | (c[1] & 0x3f) << 6 | (c[2] & 0x3f));
            c += 2;
        } else {
            buffer_put_char(out, (char)*c);
        }
    }
    buffer_put_char(out, '"');
}

static void put_word(Buffer *out, const char *text) {
    const bool plain = *text && *text != '-' && strcmp(text, "null") != 0 &&
                       !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789._-/")];
    (plain ? buffer_put : put_text)(out, text);
}

void yaml_put(Buffer *out, const Yaml *value) {
    if (!yaml_given(value)) {
        buffer_put(out, "null");
        return;
    }
    if (value->kind == YAML_TEXT) {
        put_word(out, value->text);
        return;
    }
    buffer_put_char(out, value->kind == YAML_MAP ? '{' : '[');
    for (size_t i = 0; i < value->items.count; i++) {
        buffer_put(out, i ? ", " : "");
        if (value->kind == YAML_MAP) {
            put_word(out, value->items.items[i]->key);
            buffer_put(out, ": ");
        }
        yaml_put(out, value->items.items[i]);
    }
    buffer_put_char(out, value->kind == YAML_MAP ? '}' : ']');
}
