/* Shared by derive.c and the changes that it chooses from: those of numbers, and those of lists and words. */
#pragma once

#include "judge/exercise/inputs/shape.h"
#include "judge/support/random.h"

typedef struct {
    Random random;
    InputFilter *filter;
    Arena *arena;
    Shape shape;
} Deriver;

/* Returns the changed input, which is absent if the shape has nothing to change in that way. */
typedef Text InputChange(Deriver *deriver);

InputChange derive_edge_number, derive_equal_numbers, derive_numbers_in_range, derive_resized_list,
    derive_rearranged_list, derive_reshaped_word, derive_respelled_word, derive_other_word;
/* These go to the ends of what is valid, which only a filter knows. */
InputChange derive_limit, derive_longest_list;
/* Far beyond the examples' numbers, where a type overflows. */
InputChange derive_large_number;

static inline size_t pick(Deriver *deriver, size_t count) {
    return random_below(&deriver->random, (uint32_t)count);
}

/* The percentages in derive_*.c only set the mix of inputs. One near 50 splits two ways that are both worth trying;
 * a low one keeps rare what is often invalid, such as a stray character or a list of fixed length resized. Changing
 * one, or the order of calls, changes what a seed gives. */
static inline bool chance(Deriver *deriver, int percent) {
    return random_percent(&deriver->random, percent);
}

static inline const Role *role_of(const Deriver *deriver, RoleId id) {
    return examples_role(deriver->shape.examples, id);
}

/* One that is no count, each as likely as any other. NULL if there is none. */
static inline const ShapeValue *pick_value(Deriver *deriver, bool number) {
    const ShapeValue *picked = NULL;
    size_t seen = 0;
    EACH_LISTED (ShapeValue, value, deriver->shape.values)
        if (value->is_number == number && !value->is_count && pick(deriver, ++seen) == 0)
            picked = value;
    return picked;
}

static inline bool is_accepted(const Deriver *deriver, Text input) {
    return !deriver->filter || deriver->filter->accepts(deriver->filter, input);
}
