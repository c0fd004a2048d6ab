/* Shared by derive.c and the changes that it chooses from: those of numbers, and those of lists and words. */
#pragma once

#include "judge/exercise/inputs/derive.h"
#include "judge/support/random.h"

typedef struct {
    Random random;
    InputFilter *filter;
    Arena *arena;
    Shape shape;
} Deriver;

/* Returns the changed input, which is absent if the shape has nothing to change in that way. */
typedef Text Change(Deriver *deriver);

Change derive_edge_number, derive_equal_numbers, derive_numbers_in_range, derive_resized_list,
    derive_rearranged_list, derive_reshaped_word, derive_respelled_word, derive_other_word;
/* These go to the ends of what is valid, which only a filter knows. */
Change derive_limit, derive_longest_list;
/* Far beyond the examples' numbers, where a type overflows. */
Change derive_large_number;

static inline size_t pick(Deriver *deriver, size_t count) {
    return random_below(&deriver->random, (uint32_t)count);
}

static inline bool chance(Deriver *deriver, int percent) {
    return random_percent(&deriver->random, percent);
}

static inline const Role *role_of(const Deriver *deriver, RoleId id) {
    return examples_role(deriver->shape.examples, id);
}

static inline bool is_free(const ShapeValue *value, bool number) {
    return value->is_number == number && !value->is_count;
}

static inline const ShapeValue *pick_value(Deriver *deriver, bool number) {
    const ShapeValue *picked = NULL;
    size_t seen = 0;
    for (size_t i = 0; i < deriver->shape.values.count; i++)
        if (is_free(&deriver->shape.values.items[i], number) && pick(deriver, ++seen) == 0)
            picked = &deriver->shape.values.items[i];
    return picked;
}

static inline bool is_accepted(const Deriver *deriver, Text input) {
    return !deriver->filter || deriver->filter->accepts(deriver->filter, input);
}
