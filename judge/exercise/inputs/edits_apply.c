/* Carries out one of the edits that edits.c lists. */
#include "judge/exercise/inputs/edits.h"

#include <ctype.h>
#include <stdlib.h>

static Text apply_to_items(const Shape *shape, const InputEdit *edit, Arena *arena) {
    ShapeList list = shape->lists.items[edit->list];
    if (edit->leaves_count)
        list.count = NO_COUNT;
    size_t *order = ARENA_NEW(arena, size_t, list.length + 1);
    size_t length = 0;
    for (size_t item = 0; item < list.length; item++) {
        if (item < edit->span.start || item >= edit->span.end)
            order[length++] = item;
        if (edit->kind == EDIT_REPEAT && item == edit->span.start)
            order[length++] = item;
    }
    if (edit->kind == EDIT_SWAP) {
        order[edit->span.start]++;
        order[edit->span.start + 1]--;
    }
    return shape_with_items(shape, &list, order, length, arena);
}

static Text replace_all(const Shape *shape, const InputEdit *edit, Arena *arena) {
    Text *texts = ARENA_NEW(arena, Text, shape->values.count);
    for (size_t i = 0; i < shape->values.count; i++) {
        const ShapeValue *value = &shape->values.items[i];
        if (!value->is_count && text_equal(span_text(shape->text, value->span), span_text(shape->text, edit->span)))
            texts[i] = edit->text;
    }
    return shape_with_values(shape, texts, arena);
}

static int compare_numbers(const void *one, const void *other) {
    const double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

static Text rank_numbers(const Shape *shape, size_t first_rank, Arena *arena) {
    double *sorted = ARENA_NEW(arena, double, shape->values.count + 1);
    size_t count = 0, distinct = 0;
    for (size_t i = 0; i < shape->values.count; i++)
        if (is_free_number(&shape->values.items[i]))
            sorted[count++] = decimal_value(shape->values.items[i].number);
    qsort(sorted, count, sizeof *sorted, compare_numbers);
    for (size_t i = 0; i < count; i++)
        if (!distinct || sorted[i] != sorted[distinct - 1])
            sorted[distinct++] = sorted[i];
    Text *texts = ARENA_NEW(arena, Text, shape->values.count);
    for (size_t i = 0; i < shape->values.count; i++) {
        const ShapeValue *value = &shape->values.items[i];
        if (!is_free_number(value))
            continue;
        const double number = decimal_value(value->number);
        const double *found = bsearch(&number, sorted, distinct, sizeof *sorted, compare_numbers);
        texts[i] = shape_spell(shape, value, (Decimal){(int64_t)first_rank + (found - sorted), 0}, arena);
    }
    return shape_with_values(shape, texts, arena);
}

static Text without_spare_spaces(Text text, Arena *arena) {
    char *kept = arena_copy(arena, text.data, text.length);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] != ' ' || (i + 1 < text.length && !isspace((uint8_t)text.data[i + 1])))
            kept[length++] = text.data[i];
    kept[length] = '\0';
    return (Text){kept, length};
}

Text edit_apply(const Shape *shape, const InputEdit *edit, Arena *arena) {
    switch (edit->kind) {
    case EDIT_REPLACE:
        return shape_with_text(shape, edit->span, edit->text, arena);
    case EDIT_REPLACE_ALL:
        return replace_all(shape, edit, arena);
    case EDIT_RANK:
        return rank_numbers(shape, edit->span.start, arena);
    case EDIT_TIDY:
        return without_spare_spaces(shape->text, arena);
    default:
        return apply_to_items(shape, edit, arena);
    }
}
