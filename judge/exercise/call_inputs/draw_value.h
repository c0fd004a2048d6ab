/* New values that are like the examples of a domain. */
#pragma once

#include "judge/exercise/call_inputs/domain.h"
#include "judge/support/random.h"

typedef struct {
    Random random;
    Arena *arena;
    Traits kept;      /* of each domain's */
    size_t size;      /* roughly the greatest length and number, where the examples have greater ones */
    Literals scalars; /* drawn so far. Faults lie where values meet, so they are drawn again. */
} ValueDrawer;

/* It may still lack a trait, which the caller must check. */
Literal draw_value(ValueDrawer *drawer, const Domain *domain);

static inline size_t draw_below(ValueDrawer *drawer, size_t bound) {
    return random_below(&drawer->random, (uint32_t)bound);
}
