/* Building a shape, and writing a changed input from it.
 *
 * A shape holds no copy of the input, only spans of it: values, and lists of items. A change is spliced into the
 * original text, so whatever it does not touch keeps its spelling and its spacing. A list may stand in several
 * places, its series, which all change alike. This square has one list of length 3, counted by the first value:
 *
 *     3          series 0: the three lines                2
 *     1 2 3      series 1: the words of the first         9 7
 *     4 5 6      series 2: of the second                  3 1
 *     7 8 9      series 3: of the third
 *
 * Keeping the items {2, 0} gives the input on the right: rows, columns and count have changed together. */
#include "judge/exercise/inputs/shape.h"

#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>

enum { MAX_DIGITS = 18 }; /* so that twice a number still fits in 64 bits */

bool decimal_read(Text text, Decimal *number) {
    const bool negative = text_take(&text, "-");
    *number = (Decimal){0};
    int digits = 0;
    bool in_fraction = false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '.' && digits && !in_fraction && i + 1 < text.length) {
            in_fraction = true;
            continue;
        }
        if (!isdigit((uint8_t)text.data[i]) || ++digits > MAX_DIGITS)
            return false;
        number->units = number->units * 10 + (text.data[i] - '0');
        number->decimals += in_fraction;
    }
    if (negative)
        number->units = -number->units;
    return digits > 0;
}

double decimal_value(Decimal number) {
    return (double)number.units / __builtin_powi(10, number.decimals);
}

RoleId role_within(RoleId outer, uint64_t part) {
    return hash_bytes(outer ^ HASH_START, (Text){(const char *)&part, sizeof part});
}

static void add_embedded_numbers(Shape *shape, InputSpan word, RoleId role) {
    size_t ordinal = 0;
    for (size_t at = word.start; at < word.end; at++) {
        ShapeValue value = {.span = {at, at}, .is_number = true, .embedded = true};
        while (value.span.end < word.end && isdigit((uint8_t)shape->text.data[value.span.end]))
            value.span.end++;
        at = value.span.end;
        if (!decimal_read(span_text(shape->text, value.span), &value.number))
            continue;
        value.role = role_within(role, ordinal++);
        LIST_PUSH(shape->arena, &shape->values, value);
    }
}

size_t shape_add_value(Shape *shape, InputSpan span, RoleId role) {
    const size_t index = shape->values.count;
    ShapeValue value = {.span = span, .role = role};
    value.is_number = decimal_read(span_text(shape->text, span), &value.number);
    LIST_PUSH(shape->arena, &shape->values, value);
    if (!value.is_number)
        add_embedded_numbers(shape, span, role);
    return index;
}

void shape_add_list(Shape *shape, ListKind kind, RoleId role, Series series, size_t count) {
    for (size_t i = 0; count != NO_COUNT && i < shape->lists.count; i++) {
        ShapeList *list = &shape->lists.items[i];
        if (list->count == count && list->length == series.items.count && list->length) {
            LIST_PUSH(shape->arena, &list->series, series);
            return;
        }
    }
    ShapeList list = {.kind = kind, .role = role, .length = series.items.count, .count = count};
    LIST_PUSH(shape->arena, &list.series, series);
    LIST_PUSH(shape->arena, &shape->lists, list);
}

void shape_add_characters(Shape *shape, InputSpan span, RoleId role, size_t count) {
    InputSpans characters = {0};
    for (size_t at = span.start; at < span.end; at++) {
        const bool continues = ((uint8_t)shape->text.data[at] & 0xc0) == 0x80;
        if (continues && characters.count)
            characters.items[characters.count - 1].end++;
        else
            LIST_PUSH(shape->arena, &characters, (InputSpan){at, at + 1});
    }
    shape_add_list(shape, LIST_OF_CHARACTERS, role, (Series){characters, text_of(""), 0}, count);
}

Series series_of(const Shape *shape, InputSpans items, const char *separator) {
    Series series = {items, text_of(separator), 0};
    if (items.count > 1)
        series.separator = span_text(shape->text, (InputSpan){items.items[0].end, items.items[1].start});
    return series;
}

bool shape_counts_characters(const Shape *shape, const ShapeValue *value) {
    EACH_LISTED (ShapeList, list, shape->lists)
        if (list->role == value->role && list->count != NO_COUNT)
            return true;
    return false;
}

size_t shape_count_empty(const Shape *shape) {
    if (!text_trim(shape->text).length)
        return 1;
    size_t count = 0;
    for (Text rest = shape->text, line; text_next_line(&rest, &line);)
        count += !text_trim(line).length;
    EACH_LISTED (ShapeList, list, shape->lists)
        count += !list->length;
    return count;
}

const Role *examples_role(const Examples *examples, RoleId id) {
    static const Role unknown;
    EACH_LISTED (Role, role, examples->roles)
        if (role->id == id)
            return role;
    return &unknown;
}

Text shape_spell(const Shape *shape, const ShapeValue *value, Decimal number, Arena *arena) {
    const size_t decimals = (size_t)number.decimals;
    const size_t width = decimals ? decimals + 1 : examples_role(shape->examples, value->role)->padded_to;
    const Text digits = text_of(arena_printf(arena, "%0*lld", (int)width, llabs(number.units)));
    const size_t whole = digits.length - decimals;
    return text_of(arena_printf(arena, "%s%.*s%s%s", number.units < 0 ? "-" : "", (int)whole, digits.data,
                                decimals ? "." : "", digits.data + whole));
}

Text shape_with_text(const Shape *shape, InputSpan span, Text text, Arena *arena) {
    Buffer out = {0};
    buffer_append(&out, (Text){shape->text.data, span.start});
    buffer_append(&out, text);
    buffer_append(&out, text_from(shape->text, span.end));
    return buffer_finish_text(&out, arena);
}

Text shape_with_values(const Shape *shape, const Text *texts, Arena *arena) {
    Buffer out = {0};
    size_t copied = 0;
    for (size_t i = 0; i < shape->values.count; i++) {
        const InputSpan span = shape->values.items[i].span;
        if (!texts[i].data || span.start < copied)
            continue;
        buffer_append(&out, span_text(shape->text, (InputSpan){copied, span.start}));
        buffer_append(&out, texts[i]);
        copied = span.end;
    }
    buffer_append(&out, text_from(shape->text, copied));
    return buffer_finish_text(&out, arena);
}

typedef struct {
    const Shape *shape;
    const ShapeList *list;
    const size_t *order;
    size_t length;
    Text count; /* absent if the list has none */
    Buffer out;
} Rewrite;

static void put_plain(Rewrite *rewrite, InputSpan span) {
    const Shape *shape = rewrite->shape;
    if (rewrite->count.data) {
        const InputSpan count = shape->values.items[rewrite->list->count].span;
        if (span_contains(span, count)) {
            buffer_append(&rewrite->out, span_text(shape->text, (InputSpan){span.start, count.start}));
            buffer_append(&rewrite->out, rewrite->count);
            span.start = count.end;
        }
    }
    buffer_append(&rewrite->out, span_text(shape->text, span));
}

/* Writes `span` with each series inside it reordered, from `first_series` on. An outer series comes before those
 * within its items, and they are otherwise in the order of the text. */
static void put_reordered(Rewrite *rewrite, InputSpan span, size_t first_series) {
    const ShapeList *list = rewrite->list;
    for (size_t index = first_series; index < list->series.count; index++) {
        const Series *series = &list->series.items[index];
        const InputSpan whole = {series->items.items[0].start, series->items.items[list->length - 1].end};
        if (!span_contains(span, whole))
            continue;
        const bool drops_lead = !rewrite->length && whole.start - span.start >= series->lead;
        put_plain(rewrite, (InputSpan){span.start, whole.start - (drops_lead ? series->lead : 0)});
        for (size_t i = 0; i < rewrite->length; i++) {
            if (i)
                buffer_append(&rewrite->out, series->separator);
            put_reordered(rewrite, series->items.items[rewrite->order[i]], index + 1);
        }
        span.start = whole.end;
    }
    put_plain(rewrite, span);
}

Text shape_with_items(const Shape *shape, const ShapeList *list, const size_t *order, size_t length, Arena *arena) {
    Rewrite rewrite = {.shape = shape, .list = list, .order = order, .length = length};
    if (list->count != NO_COUNT) {
        const ShapeValue *count = &shape->values.items[list->count];
        const Decimal number = {count->number.units + (int64_t)length - (int64_t)list->length, 0};
        rewrite.count = shape_spell(shape, count, number, arena);
    }
    if (list->length)
        put_reordered(&rewrite, (InputSpan){0, shape->text.length}, 0);
    else
        buffer_append(&rewrite.out, shape->text);
    return buffer_finish_text(&rewrite.out, arena);
}

Text shape_with_length(const Shape *shape, const ShapeList *list, size_t length, Arena *arena) {
    size_t *order = ARENA_NEW(arena, size_t, length);
    for (size_t i = 0; i < length; i++)
        order[i] = i % list->length;
    return shape_with_items(shape, list, order, length, arena);
}
