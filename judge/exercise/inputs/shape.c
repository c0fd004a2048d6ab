/* What both readers of a shape build it from, what the examples teach, and writing a changed input. A change is
 * spliced into the original text, so that whatever it does not touch keeps its spelling and its spacing. */
#include "judge/exercise/inputs/shape_readers.h"

#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>

enum { MAX_DIGITS = 18, MAX_ROLES = 512, MAX_SAMPLES = 48, MAX_EXAMPLES = 160, MAX_EXAMPLE_BYTES = 256 * 1024 };

bool decimal_read(Text text, Decimal *number) {
    const bool negative = text_starts_with(text, "-");
    *number = (Decimal){0};
    int digits = 0;
    bool in_fraction = false;
    for (size_t i = negative; i < text.length; i++) {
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
    double scale = 1;
    for (int i = 0; i < number.decimals; i++)
        scale *= 10;
    return (double)number.units / scale;
}

RoleId role_within(RoleId outer, uint64_t part) {
    return hash_bytes(outer ^ HASH_START, (Text){(const char *)&part, sizeof part});
}

static void add_embedded_numbers(Shape *shape, Span word, RoleId role) {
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

size_t shape_add_value(Shape *shape, Span span, RoleId role) {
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

void shape_add_characters(Shape *shape, Span span, RoleId role, size_t count) {
    Spans characters = {0};
    for (size_t at = span.start; at < span.end; at++) {
        const bool continues = ((uint8_t)shape->text.data[at] & 0xc0) == 0x80;
        if (continues && characters.count)
            characters.items[characters.count - 1].end++;
        else
            LIST_PUSH(shape->arena, &characters, (Span){at, at + 1});
    }
    shape_add_list(shape, LIST_OF_CHARACTERS, role, (Series){characters, text_of(""), 0}, count);
}

Series series_of(const Shape *shape, Spans items, const char *separator) {
    Series series = {items, text_of(separator), 0};
    if (items.count > 1)
        series.separator = span_text(shape->text, (Span){items.items[0].end, items.items[1].start});
    return series;
}

static bool contains(Span outer, Span inner) {
    return outer.start <= inner.start && inner.end <= outer.end;
}

static bool has_item_around(const ShapeList *list, Span span) {
    const Spans *items = &list->series.items[0].items;
    return items->count && contains((Span){items->items[0].start, items->items[items->count - 1].end}, span);
}

/* The words of "6 15", or the lines of the whole input, are no list if a count is among them. With one of them
 * gone, another number would be read as the count, and a validator that reads words may well accept that. */
static void drop_lists_around_counts(Shape *shape) {
    Spans counts = {0};
    for (size_t i = 0; i < shape->values.count; i++)
        if (shape->values.items[i].is_count)
            LIST_PUSH(shape->arena, &counts, shape->values.items[i].span);
    size_t kept = 0;
    for (size_t i = 0; i < shape->lists.count; i++) {
        const ShapeList *list = &shape->lists.items[i];
        bool holds_count = false;
        for (size_t j = 0; j < counts.count && list->count == NO_COUNT; j++)
            holds_count |= has_item_around(list, counts.items[j]);
        if (!holds_count)
            shape->lists.items[kept++] = *list;
    }
    shape->lists.count = kept;
}

Shape shape_read(Arena *arena, const Examples *examples, Text input) {
    Shape shape = {.arena = arena, .examples = examples, .text = input};
    if (input.length > MAX_SHAPED_BYTES)
        return shape;
    shape.is_json = shape_read_json(&shape);
    if (!shape.is_json)
        shape_read_lines(&shape);
    drop_lists_around_counts(&shape);
    return shape;
}

bool shape_counts_characters(const Shape *shape, const ShapeValue *value) {
    for (size_t i = 0; i < shape->lists.count; i++)
        if (shape->lists.items[i].role == value->role && shape->lists.items[i].count != NO_COUNT)
            return true;
    return false;
}

static Role *find_role(const Examples *examples, RoleId id) {
    for (size_t i = 0; i < examples->roles.count; i++)
        if (examples->roles.items[i].id == id)
            return &examples->roles.items[i];
    return NULL;
}

const Role *examples_role(const Examples *examples, RoleId id) {
    static const Role unknown;
    const Role *role = find_role(examples, id);
    return role ? role : &unknown;
}

/* NULL once there are too many. */
static Role *take_role(Arena *arena, Examples *examples, RoleId id) {
    if (!find_role(examples, id) && examples->roles.count < MAX_ROLES)
        LIST_PUSH(arena, &examples->roles, (Role){.id = id});
    return find_role(examples, id);
}

static void learn_value(Arena *arena, Role *role, const ShapeValue *value, Text text) {
    bool known = false;
    for (size_t i = 0; i < role->samples.count; i++)
        known |= text_equal(role->samples.items[i], text);
    if (!known && role->samples.count < MAX_SAMPLES)
        LIST_PUSH(arena, &role->samples, text);
    if (!value->is_number) {
        role->words++;
        return;
    }
    const double number = decimal_value(value->number);
    if (!role->numbers || number < role->least)
        role->least = number;
    if (!role->numbers || number > role->most)
        role->most = number;
    if (value->number.decimals > role->decimals)
        role->decimals = value->number.decimals;
    if (value->embedded && text.length > 1 && text.data[0] == '0')
        role->padded_to = text.length;
    role->numbers++;
}

static void learn_list(Role *role, const ShapeList *list) {
    if (!role->lists || list->length < role->shortest)
        role->shortest = list->length;
    if (list->length > role->longest)
        role->longest = list->length;
    role->lists++;
}

static void learn_shape(Arena *arena, Examples *examples, const Shape *shape) {
    for (size_t i = 0; i < shape->values.count; i++) {
        const ShapeValue *value = &shape->values.items[i];
        Role *role = take_role(arena, examples, value->role);
        if (role)
            learn_value(arena, role, value, span_text(shape->text, value->span));
    }
    for (size_t i = 0; i < shape->lists.count; i++) {
        const ShapeList *list = &shape->lists.items[i];
        Role *role = take_role(arena, examples, list->role);
        if (role)
            learn_list(role, list);
        for (size_t member = 0; member < list->member_roles.count; member++) {
            role = take_role(arena, examples, list->member_roles.items[member]);
            if (role)
                role->members++;
        }
    }
}

Examples examples_learn(Arena *arena, const Text *inputs, size_t count) {
    Examples examples = {0};
    for (size_t i = 0, bytes = 0; i < count && examples.inputs.count < MAX_EXAMPLES; i++) {
        if (inputs[i].length > MAX_SHAPED_BYTES || bytes + inputs[i].length > MAX_EXAMPLE_BYTES)
            continue;
        bytes += inputs[i].length;
        LIST_PUSH(arena, &examples.inputs, split_input(arena, inputs[i]));
    }
    Arena scratch = {0};
    for (size_t i = 0; i < examples.inputs.count; i++) {
        const Shape shape = shape_read(&scratch, &examples, examples.inputs.items[i].text);
        learn_shape(arena, &examples, &shape);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return examples;
}

Text shape_spell(const Shape *shape, const ShapeValue *value, Decimal number, Arena *arena) {
    const size_t decimals = (size_t)number.decimals;
    const size_t width = decimals ? decimals + 1 : examples_role(shape->examples, value->role)->padded_to;
    const Text digits = text_of(arena_printf(arena, "%0*lld", (int)width, llabs(number.units)));
    const size_t whole = digits.length - decimals;
    return text_of(arena_printf(arena, "%s%.*s%s%s", number.units < 0 ? "-" : "", (int)whole, digits.data,
                                decimals ? "." : "", digits.data + whole));
}

Text shape_with_text(const Shape *shape, Span span, Text text, Arena *arena) {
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
        const Span span = shape->values.items[i].span;
        if (!texts[i].data || span.start < copied)
            continue;
        buffer_append(&out, span_text(shape->text, (Span){copied, span.start}));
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

static void put_plain(Rewrite *rewrite, Span span) {
    const Shape *shape = rewrite->shape;
    if (rewrite->count.data) {
        const Span count = shape->values.items[rewrite->list->count].span;
        if (span.start <= count.start && count.end <= span.end) {
            buffer_append(&rewrite->out, span_text(shape->text, (Span){span.start, count.start}));
            buffer_append(&rewrite->out, rewrite->count);
            span.start = count.end;
        }
    }
    buffer_append(&rewrite->out, span_text(shape->text, span));
}

/* Writes `span` with each series inside it reordered, from `first_series` on. An outer series comes before those
 * within its items, and they are otherwise in the order of the text. */
static void put_reordered(Rewrite *rewrite, Span span, size_t first_series) {
    const ShapeList *list = rewrite->list;
    for (size_t index = first_series; index < list->series.count; index++) {
        const Series *series = &list->series.items[index];
        const Span whole = {series->items.items[0].start, series->items.items[list->length - 1].end};
        if (whole.start < span.start || whole.end > span.end)
            continue;
        const bool drops_lead = !rewrite->length && whole.start - span.start >= series->lead;
        put_plain(rewrite, (Span){span.start, whole.start - (drops_lead ? series->lead : 0)});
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
        put_reordered(&rewrite, (Span){0, shape->text.length}, 0);
    else
        buffer_append(&rewrite.out, shape->text);
    return buffer_finish_text(&rewrite.out, arena);
}
