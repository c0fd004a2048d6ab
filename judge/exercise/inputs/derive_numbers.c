/* Changes to the numbers of an input, towards the values at which programs go wrong.
 *
 * Where the examples range from 10 to 50, the 30 of "30 45" may become 0, -30, 31, its neighbour 45 (or 44, or 46),
 * an end of the range or just beyond it (9, 51), or a number near a power of ten (99, 100, 101). Without a filter
 * nobody can say that -30 or 30.5 is valid, so a number then keeps the sign and the kind that the examples have. */
#include "judge/exercise/inputs/deriver.h"

#include <stdlib.h>

enum { MOST_DECIMALS = 4, MOST_DISTINCT_NUMBERS = 4 };

/* Sums and products of a few such numbers fit what most solutions compute with. */
#define LARGEST_SOUGHT INT64_C(1000000000)
/* Below what a Decimal holds. */
#define LARGEST_UNITS 1e17
/* Where the examples have such a number, its size is no matter of running time. */
#define LARGE_EXAMPLE 1e6

static Decimal decimal_near(double number, int decimals) {
    Decimal near = {0, 0};
    for (; near.decimals < decimals && near.decimals < MOST_DECIMALS; near.decimals++)
        number *= 10;
    if (number > -LARGEST_UNITS && number < LARGEST_UNITS)
        near.units = (int64_t)(number + (number < 0 ? -0.5 : 0.5));
    return near;
}

static Decimal number_in_range(Deriver *deriver, const Role *role) {
    const double fraction = (double)pick(deriver, 1000001) / 1000000;
    const int decimals = (int)pick(deriver, (size_t)role->decimals + 1);
    return decimal_near(role->least + fraction * (role->most - role->least), decimals);
}

/* Up to a digit longer than the examples' numbers. */
static int64_t round_number(Deriver *deriver, const Role *role) {
    int64_t power = 10;
    while (power < LARGEST_SOUGHT && ((double)power <= role->most || (double)-power >= role->least) &&
           chance(deriver, 75))
        power *= 10;
    return power;
}

static Decimal with_another_digit(Deriver *deriver, Decimal number) {
    int64_t power = 1;
    while (power <= llabs(number.units) / 10 && chance(deriver, 60))
        power *= 10;
    const int64_t digit = chance(deriver, 50) ? 0 : (int64_t)pick(deriver, 10);
    number.units += ((number.units < 0 ? -digit : digit) - number.units / power % 10) * power;
    return number;
}

static Decimal edge_number(Deriver *deriver, const ShapeValue *value) {
    const Role *role = role_of(deriver, value->role);
    const Decimal number = value->number;
    const Decimal other = pick_value(deriver, true)->number;
    const int64_t step = chance(deriver, 50) ? 1 : -1;
    switch (pick(deriver, 14)) {
    case 0:
        return (Decimal){0, 0};
    case 1:
        return (Decimal){1 + (int64_t)pick(deriver, 3), 0};
    case 2:
        return (Decimal){-number.units, number.decimals};
    case 3:
        return (Decimal){number.units + step, number.decimals};
    case 4:
        return other;
    case 5:
        return (Decimal){other.units + step, other.decimals};
    case 6:
        return decimal_near((step < 0 ? role->least : role->most) + (double)(step * (int64_t)pick(deriver, 2)),
                            role->decimals);
    case 7:
        return (Decimal){round_number(deriver, role) - 1 + (int64_t)pick(deriver, 3), 0};
    case 8:
        return with_another_digit(deriver, number);
    case 9:
        return (Decimal){(int64_t)pick(deriver, 22) - 1, 0};
    case 10:
        return (Decimal){number.units * 2 + (int64_t)pick(deriver, 2), number.decimals};
    case 11:
        /* Only a filter can say that a fraction may stand where every example has a whole number. */
        if (deriver->filter || role->decimals)
            return decimal_near(decimal_value(number) + (double)step * 0.5, 1);
        return other;
    default:
        return number_in_range(deriver, role);
    }
}

static Text spell(Deriver *deriver, const ShapeValue *value, Decimal number) {
    const Role *role = role_of(deriver, value->role);
    if (value->embedded || (!deriver->filter && role->least >= 0))
        number.units = llabs(number.units);
    if (number.decimals && (value->embedded || (!deriver->filter && !role->decimals)))
        number = decimal_near(decimal_value(number), 0);
    return shape_spell(&deriver->shape, value, number, deriver->arena);
}

static Text with_number(Deriver *deriver, const ShapeValue *value, Decimal number) {
    return shape_with_text(&deriver->shape, value->span, spell(deriver, value, number), deriver->arena);
}

Text derive_edge_number(Deriver *deriver) {
    const ShapeValue *value = pick_value(deriver, true);
    return value ? with_number(deriver, value, edge_number(deriver, value)) : (Text){0};
}

/* Numbers drawn from very few give every pattern of equal and unequal ones. */
Text derive_equal_numbers(Deriver *deriver) {
    const ShapeValue *model = pick_value(deriver, true);
    if (!model)
        return (Text){0};
    Decimal numbers[MOST_DISTINCT_NUMBERS] = {0};
    const size_t distinct = 2 + pick(deriver, MOST_DISTINCT_NUMBERS - 1);
    const bool small = chance(deriver, 65);
    const int64_t lowest = (int64_t)pick(deriver, 4) - 2 + chance(deriver, 50);
    for (size_t i = 0; i < distinct; i++)
        numbers[i] = small ? (Decimal){lowest + (int64_t)i, 0} : edge_number(deriver, model);
    const bool is_list_item = role_of(deriver, model->role)->numbers > deriver->shape.examples->inputs.count * 2;
    Text *texts = ARENA_NEW(deriver->arena, Text, deriver->shape.values.count);
    for (size_t i = 0; i < deriver->shape.values.count; i++) {
        const ShapeValue *value = &deriver->shape.values.items[i];
        if (is_free_number(value) && (!is_list_item || value->role == model->role))
            texts[i] = spell(deriver, value, numbers[pick(deriver, distinct)]);
    }
    return shape_with_values(&deriver->shape, texts, deriver->arena);
}

Text derive_numbers_in_range(Deriver *deriver) {
    const bool signs = chance(deriver, 25);
    Text *texts = ARENA_NEW(deriver->arena, Text, deriver->shape.values.count);
    for (size_t i = 0; i < deriver->shape.values.count; i++) {
        const ShapeValue *value = &deriver->shape.values.items[i];
        if (!is_free_number(value))
            continue;
        Decimal number = number_in_range(deriver, role_of(deriver, value->role));
        if (signs && chance(deriver, 60))
            number.units = -number.units;
        texts[i] = spell(deriver, value, number);
    }
    return shape_with_values(&deriver->shape, texts, deriver->arena);
}

/* Bisects for the last value that the filter accepts. A number that it does not limit is left alone: nobody meant
 * the solution to be run on a billion. */
Text derive_limit(Deriver *deriver) {
    const ShapeValue *value = pick_value(deriver, true);
    if (!value || value->number.decimals)
        return (Text){0};
    int64_t accepted = value->number.units;
    int64_t refused = chance(deriver, 60) ? LARGEST_SOUGHT + 1 : -LARGEST_SOUGHT - 1;
    if (is_accepted(deriver, with_number(deriver, value, (Decimal){refused, 0})))
        return (Text){0};
    /* Limits are mostly near, so the first steps are short. */
    for (int64_t stride = 1; llabs(refused - accepted) > 1; stride *= stride < LARGEST_SOUGHT ? 4 : 1) {
        const int64_t half = (refused - accepted) / 2;
        const int64_t next = accepted + (llabs(half) < stride ? half : half < 0 ? -stride : stride);
        if (is_accepted(deriver, with_number(deriver, value, (Decimal){next, 0})))
            accepted = next;
        else
            refused = next;
    }
    return with_number(deriver, value, (Decimal){accepted, 0});
}

/* 0 if nothing says that large numbers are meant: neither a limit that the filter sets, nor the examples. */
static int64_t pick_ceiling(Deriver *deriver, const ShapeValue *value) {
    static const int64_t ceilings[] = {INT32_MAX, INT32_MAX, INT64_C(1000000000000), INT64_C(999999999999999999)};
    const Text huge = text_of("99999999999999999999");
    if (!is_accepted(deriver, shape_with_text(&deriver->shape, value->span, huge, deriver->arena)))
        return ceilings[pick(deriver, COUNT_OF(ceilings))];
    const Role *role = role_of(deriver, value->role);
    return role->most >= LARGE_EXAMPLE || role->least <= -LARGE_EXAMPLE ? INT32_MAX : 0;
}

Text derive_large_number(Deriver *deriver) {
    const ShapeValue *value = pick_value(deriver, true);
    int64_t units = value && !value->embedded ? pick_ceiling(deriver, value) : 0;
    if (!units)
        return (Text){0};
    if (chance(deriver, 80))
        units = units / 2 + (int64_t)(random_next(&deriver->random) % (uint64_t)(units / 2));
    while (chance(deriver, 35))
        units /= 10;
    return with_number(deriver, value, (Decimal){value->number.units < 0 ? -units : units, 0});
}
