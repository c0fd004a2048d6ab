/* Exact comparison of decimal numbers, in time that grows with their digits and not with their exponents.
 *
 * Every question is the sign of a sum: a is at most m above b if a - b - m is not positive. The sum is added up
 * from its highest place down. All lower places of three terms add up to less than 3 in the present one, so once
 * the running total is 3 or more either way, its sign is the answer. For 0.1003 - 0.0999 - 0.0001:
 *
 *     place       digits       total
 *     0.1         1 - 0 - 0    1
 *     0.01        0 - 9 - 0    10 - 9 = 1
 *     0.001       0 - 9 - 0    10 - 9 = 1
 *     0.0001      3 - 9 - 1    10 - 7 = 3, so it is positive
 *
 * While the total is 0, places where no term has a digit are skipped. So 1e999999 costs no more than 1. */
#include "judge/support/numeral.h"

#include "judge/support/number.h"
#include "judge/support/text.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#define MAX_EXPONENT UINT64_C(99999999999999999)
#define NO_PLACE INT64_MIN

enum { TERMS = 3 };

/* True if it is a minus. */
static bool take_sign(Text *rest) {
    return !text_take(rest, "+") && text_take(rest, "-");
}

static Text take_digits(Text *rest) {
    const Text digits = {rest->data, number_count_digits(*rest)};
    *rest = text_from(*rest, digits.length);
    return digits;
}

bool numeral_read(Text text, Numeral *number) {
    *number = (Numeral){.negative = take_sign(&text)};
    number->whole = take_digits(&text);
    text_take(&text, ".");
    number->fraction = take_digits(&text);
    number->first_place = (int64_t)number->whole.length - 1;
    if (text_take(&text, "e") || text_take(&text, "E")) {
        const bool down = take_sign(&text);
        uint64_t exponent;
        if (!number_read_unsigned(take_digits(&text), &exponent) || exponent > MAX_EXPONENT)
            return false;
        number->first_place += down ? -(int64_t)exponent : (int64_t)exponent;
    }
    return !text.length && (number->whole.length || number->fraction.length);
}

static int64_t last_place(const Numeral *number) {
    return number->first_place - (int64_t)(number->whole.length + number->fraction.length) + 1;
}

static int digit_at(const Numeral *number, int64_t place) {
    if (place > number->first_place || place < last_place(number))
        return 0;
    const size_t index = (size_t)(number->first_place - place), whole = number->whole.length;
    return (index < whole ? number->whole.data[index] : number->fraction.data[index - whole]) - '0';
}

/* The highest place below `place` at which a term has a digit, or NO_PLACE. */
static int64_t next_place(const Numeral terms[TERMS], int64_t place) {
    int64_t next = NO_PLACE;
    for (const Numeral *term = terms; term < terms + TERMS; term++)
        if (last_place(term) < place)
            next = MAX(next, MIN(term->first_place, place - 1));
    return next;
}

static bool sum_is_positive(const Numeral terms[TERMS]) {
    int total = 0;
    for (int64_t place = INT64_MAX; abs(total) < TERMS;) {
        place = total ? place - 1 : next_place(terms, place);
        if (place == NO_PLACE)
            break;
        total *= 10;
        for (const Numeral *term = terms; term < terms + TERMS; term++)
            total += term->negative ? -digit_at(term, place) : digit_at(term, place);
    }
    return total > 0;
}

static Numeral negated(Numeral number) {
    number.negative = !number.negative;
    return number;
}

/* The size of `number` times the margin. It is written backwards from `end`, in up to DBL_DECIMAL_DIG more digits.
 */
static Numeral multiply(Numeral number, Margin margin, char *end) {
    char *start = end;
    int64_t place = last_place(&number);
    for (uint64_t carry = 0; place <= number.first_place || carry; carry /= 10) {
        carry += (uint64_t)digit_at(&number, place++) * margin.significand;
        *--start = (char)('0' + carry % 10);
    }
    return (Numeral){.whole = {start, (size_t)(end - start)},
                     .fraction = text_of(""),
                     .first_place = place - 1 + margin.exponent};
}

static bool differ_by_at_most(Numeral a, Numeral b, Margin margin, Numeral unit) {
    char small[64];
    const size_t size = unit.whole.length + unit.fraction.length + DBL_DECIMAL_DIG;
    Arena large = {0};
    char *digits = size <= sizeof small ? small : arena_take(&large, size);
    const Numeral less = negated(multiply(unit, margin, digits + size));
    const bool within = !sum_is_positive((Numeral[TERMS]){a, negated(b), less}) &&
                        !sum_is_positive((Numeral[TERMS]){b, negated(a), less});
    arena_release(&large);
    return within;
}

bool numeral_is_within(Numeral expected, Numeral actual, Tolerance tolerance) {
    const Numeral one = {.whole = text_of("1"), .fraction = text_of("")};
    return differ_by_at_most(expected, actual, tolerance.absolute, one) ||
           differ_by_at_most(expected, actual, tolerance.relative, expected);
}

static Margin margin_of(double size) {
    char spelling[32];
    int decimals = -1;
    do
        snprintf(spelling, sizeof spelling, "%.*e", ++decimals, size);
    while (decimals + 1 < DBL_DECIMAL_DIG && strtod(spelling, NULL) != size);
    Numeral number;
    numeral_read(text_of(spelling), &number);
    Margin margin = {.exponent = (int)last_place(&number)};
    for (int64_t place = number.first_place; place >= margin.exponent; place--)
        margin.significand = 10 * margin.significand + (uint64_t)digit_at(&number, place);
    return margin;
}

Tolerance tolerance_of(double absolute, double relative) {
    return (Tolerance){margin_of(absolute), margin_of(relative)};
}
