/* Numbers, cities, types and amounts as people write them, for both the JSON and the interactive game.
 * Each reader takes text as it was typed, and returns what is wrong with it, or NULL. */
#pragma once

#include "variants/lotto/lotto.h"

const char *lotto_add_number(Arena *arena, int64_t number, Numbers *numbers);
const char *lotto_read_numbers(Arena *arena, Text text, Numbers *numbers);
/* One city, by name or code. `wheel` is WHEEL_COUNT for Nazionale. */
const char *lotto_read_wheel(Arena *arena, Text text, int *wheel);
/* Adds one city or several. */
const char *lotto_read_cities(Arena *arena, Text text, WheelSet *wheels);
const char *lotto_read_type(Arena *arena, Text text, BetType *type);
const char *lotto_read_euros(Arena *arena, Text text, int64_t *cents);
/* What is wrong with this as the amount of one bet. */
const char *lotto_check_amount(Arena *arena, int64_t cents);
/* What is wrong with this as the total of a bill. */
const char *lotto_check_stake(Arena *arena, int64_t cents);

/* 65000.00 */
const char *lotto_plain_euros(Arena *arena, int64_t cents);
/* 65.000,00 € */
const char *lotto_italian_euros(Arena *arena, int64_t cents);
/* With a space between them. */
const char *lotto_spell_numbers(Arena *arena, const Numbers *numbers);
void lotto_put_numbers(Buffer *out, const char *key, const Numbers *numbers);
