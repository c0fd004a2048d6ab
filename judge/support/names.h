/* Declared names, found whatever their case, spacing or composition; and hints for names that were mistyped. */
#pragma once

#include "judge/support/buffer.h"

#define NO_NAME SIZE_MAX

typedef struct {
    const char *spelling;
    Text folded;
    uint64_t hash;
    size_t value;
} Name;

/* A zeroed table is empty. Its memory belongs to the arena given to names_add. */
typedef struct {
    LIST_OF(Name) list;
    uint32_t *slots; /* open addressing; an index into the list plus one */
    size_t slot_count;
} Names;

/* Returns the value that the name already had, or NO_NAME if it is new and now has `value`. */
size_t names_add(Names *names, Arena *arena, const char *spelling, size_t value);
/* The same, under the key `folded`, which must last as long as the table. */
size_t names_add_folded(Names *names, Arena *arena, const char *spelling, Text folded, size_t value);
/* `folded` comes from text_fold. Returns its value, or NO_NAME. */
size_t names_find(const Names *names, Text folded);
/* The same, for a caller that already has hash_bytes(HASH_START, folded). */
size_t names_find_hashed(const Names *names, Text folded, uint64_t hash);

/* The value of the longest name that begins `folded` and ends with a word, or NO_NAME. `rest` is what follows it.
 */
size_t names_find_at_start(const Names *names, Text folded, Text *rest);

/* At most one letter added, dropped or replaced, or two swapped. False for what is too long to be a word, and where
 * `a` is so short that one slip may well make another word. */
bool names_are_one_slip_apart(Text a, Text b);
/* NULL if none is near enough to have been meant. */
const char *choices_nearest(Arena *arena, Text typed, const char *const *choices, size_t count);
/* What follows "unknown ...; " in a message: the nearest choice if one is near, and the choices if they are few. */
const char *choices_hint(Arena *arena, Text typed, const char *const *choices, size_t count);
const char *names_hint(Arena *arena, Text typed, const Names *names);
