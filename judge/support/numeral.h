/* Numbers of any length, compared exactly by the value of their spelling. */
#pragma once

#include "judge/support/buffer.h"

/* It points into its spelling. The digits of 12.50e3 are "12" and "50", and the first counts 10^4. */
typedef struct {
    bool negative;
    Text whole, fraction;
    int64_t first_place;
} Numeral;

/* Reads 12, -1.5, +.5, 2. and 1e-6. False for anything else, such as inf, 0x10 or an exponent of over 17 digits. */
bool numeral_read(Text text, Numeral *number);

/* `significand` times 10 to the power of `exponent`. */
typedef struct {
    uint64_t significand;
    int exponent;
} Margin;

/* A zeroed Tolerance allows no difference. */
typedef struct {
    Margin absolute, relative;
} Tolerance;

/* Each is taken for the shortest decimal that gives that double, so 1e-6 is exactly a millionth. */
Tolerance tolerance_of(double absolute, double relative);

/* Whether they differ by at most the absolute margin, or by at most the relative one times `expected`. */
bool numeral_is_within(Numeral expected, Numeral actual, Tolerance tolerance);
