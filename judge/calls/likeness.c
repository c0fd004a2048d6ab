/* Compares values. Sets and maps are sorted first, so that large ones take no quadratic time. */
#include "judge/calls/likeness.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

/* The share of its size by which a fraction may differ. docs/calls.md states it. */
#define RELATIVE_ERROR 1e-9
/* Zero has no size, and 0.1 + 0.2 - 0.3 is 6e-17. */
#define ERROR_AT_ZERO 1e-14
/* However large a whole number is, what is further from it than this is no rounding of it. */
#define ERROR_OF_WHOLE 1e-3

static int compare_reals(double a, double b) {
    return isnan(a) || isnan(b) ? !isnan(b) - !isnan(a) : (a > b) - (a < b);
}

static int compare_texts(Text a, Text b) {
    const int order = a.length && b.length ? memcmp(a.data, b.data, MIN(a.length, b.length)) : 0;
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

int literal_order(const Literal *a, const Literal *b) {
    if (literal_is_number(a) && literal_is_number(b)) {
        const int order = compare_reals(a->real, b->real);
        return order || a->kind != b->kind ? order : compare_texts(a->text, b->text);
    }
    if (a->kind != b->kind || a->truth != b->truth)
        return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->truth - b->truth;
    int order = compare_texts(a->text, b->text);
    for (size_t i = 0; !order && i < a->items.count && i < b->items.count; i++)
        order = literal_order(&a->items.items[i], &b->items.items[i]);
    return order ? order : (a->items.count > b->items.count) - (a->items.count < b->items.count);
}

static int by_order(const void *a, const void *b) {
    return literal_order(a, b);
}

void literal_sort(Literal *collection) {
    if (collection->items.count)
        qsort(collection->items.items, literal_length(collection), literal_stride(collection) * sizeof(Literal),
              by_order);
}

static void drop_repeats(Literals *sorted) {
    size_t kept = 0;
    for (size_t i = 0; i < sorted->count; i++)
        if (!kept || literal_order(&sorted->items[kept - 1], &sorted->items[i]))
            sorted->items[kept++] = sorted->items[i];
    sorted->count = kept;
}

Literal literal_normalised(const Literal *literal, const Dialect *dialect, Arena *arena) {
    if (!literal_is_collection(literal))
        return *literal;
    const size_t count = literal->items.count;
    Literal copy = {literal->kind == LITERAL_TUPLE && !dialect->has_tuples ? LITERAL_LIST : literal->kind,
                    .items = {ARENA_NEW(arena, Literal, count), count, count}};
    for (size_t i = 0; i < count; i++) {
        const Literal *item = &literal->items.items[i];
        const bool becomes_text =
            dialect->keys_are_text && copy.kind == LITERAL_MAP && i % 2 == 0 && item->kind == LITERAL_WHOLE;
        copy.items.items[i] = becomes_text ? literal_of_text(item->text) : literal_normalised(item, dialect, arena);
    }
    if (!literal_is_sequence(&copy))
        literal_sort(&copy);
    if (copy.kind == LITERAL_SET)
        drop_repeats(&copy.items);
    return copy;
}

static bool numbers_alike(const Literal *expected, const Literal *actual, Likeness likeness, Arena *arena) {
    if (expected->kind == LITERAL_WHOLE && actual->kind == LITERAL_WHOLE)
        return text_equal(expected->text, actual->text);
    const double a = expected->real, b = actual->real, error = fabs(a - b), size = MAX(fabs(a), fabs(b));
    if (!isfinite(a) || !isfinite(b))
        return expected->kind == actual->kind && !compare_reals(a, b);
    if (likeness.is_tolerant)
        return error <= likeness.tolerance * MAX(1, fabs(a));
    if (a == 0 || b == 0)
        return error <= ERROR_AT_ZERO;
    if (expected->kind == LITERAL_REAL)
        return error <= RELATIVE_ERROR * size;
    /* Beyond 2^53 the nearest fraction may be another whole number. */
    return error <= MIN(RELATIVE_ERROR * size, ERROR_OF_WHOLE) &&
           text_equal(expected->text, text_of(arena_printf(arena, "%.0f", b)));
}

static bool normalised_alike(const Literal *expected, const Literal *actual, Likeness likeness, Arena *arena) {
    if (literal_is_number(expected) && literal_is_number(actual))
        return numbers_alike(expected, actual, likeness, arena);
    bool are_alike = expected->kind == actual->kind && expected->kind != LITERAL_OTHER &&
                     expected->truth == actual->truth && text_equal(expected->text, actual->text) &&
                     expected->items.count == actual->items.count;
    for (size_t i = 0; are_alike && i < expected->items.count; i++)
        are_alike = normalised_alike(&expected->items.items[i], &actual->items.items[i], likeness, arena);
    return are_alike;
}

bool literals_alike(const Literal *expected, const Literal *actual, Likeness likeness, Arena *arena) {
    const Literal a = literal_normalised(expected, likeness.dialect, arena);
    const Literal b = literal_normalised(actual, likeness.dialect, arena);
    return normalised_alike(&a, &b, likeness, arena);
}

const char *literals_first_difference(const Literal *expected, const Literal *actual, Likeness likeness,
                                      Arena *arena) {
    const Literal whole_expected = literal_normalised(expected, likeness.dialect, arena);
    const Literal whole_actual = literal_normalised(actual, likeness.dialect, arena);
    const Literal *a = &whole_expected, *b = &whole_actual;
    const char *place = "";
    while (literal_is_sequence(a) && a->kind == b->kind) {
        const size_t shared = MIN(a->items.count, b->items.count);
        size_t at = 0;
        while (at < shared && normalised_alike(&a->items.items[at], &b->items.items[at], likeness, arena))
            at++;
        if (at == shared)
            return arena_printf(arena, "in the length%s%s: %zu for %zu", *place ? " of " : "", place,
                                b->items.count, a->items.count);
        place = arena_printf(arena, "%s[%zu]", place, at);
        a = &a->items.items[at];
        b = &b->items.items[at];
    }
    return !*place ? NULL
                   : arena_printf(arena, "at %s: %s for %s", place, literal_shown(b, likeness.dialect, arena),
                                  literal_shown(a, likeness.dialect, arena));
}

Literal literal_shaped_like(const Literal *literal, const Literal *example, const Dialect *dialect, Arena *arena) {
    if (!literal_is_collection(literal) || literal_stride(literal) != literal_stride(example))
        return *literal;
    const bool takes_kind = !dialect->has_tuples && literal_is_sequence(literal) && literal_is_sequence(example);
    Literal shaped = {.kind = takes_kind ? example->kind : literal->kind};
    for (size_t i = 0; i < literal->items.count; i++) {
        const Literal *item = &literal->items.items[i];
        const Literal *like = example->items.count ? &example->items.items[i % example->items.count] : item;
        Literal made = literal_shaped_like(item, like, dialect, arena), number;
        const bool is_key = dialect->keys_are_text && literal->kind == LITERAL_MAP && i % 2 == 0;
        if (is_key && like->kind == LITERAL_WHOLE && item->kind == LITERAL_TEXT &&
            literal_read_digits(item->text, arena, &number))
            made = number;
        LIST_PUSH(arena, &shaped.items, made);
    }
    return shaped;
}

bool literal_has_member(const Literal *collection, const Literal *member) {
    for (size_t i = 0; i < collection->items.count; i += literal_stride(collection))
        if (!literal_order(&collection->items.items[i], member))
            return true;
    return false;
}
