/* The decisions of a case generator, recorded so that they can be changed and played again.
 *
 * A generator decides everything through these calls. When it runs afresh, each call returns the generator's own
 * suggestion, which may be aimed as cleverly as it likes with `random`. When it is replayed, the calls return the
 * recorded values, clamped, and their lowest value once those run out. So any list of numbers gives a valid case,
 * and the shrinker needs to know no game: it deletes and lowers numbers. For that to work, make lower values and
 * `false` the simpler case, ask choose_more before each item of a list, and let `random` shape only suggestions. */
#pragma once

#include "judge/support/arena.h"
#include "judge/support/random.h"

typedef LIST_OF(uint32_t) ChoiceList;

/* Where choose_more was asked, which shows the shrinker where each item of a list begins. */
typedef struct {
    size_t position;
    int count;
} ListMark;

typedef struct {
    Arena *arena; /* the generator may use it too */
    Random random;
    const ChoiceList *replayed; /* NULL when running afresh */
    ChoiceList made;
    LIST_OF(ListMark) marks;
} Choices;

int choose(Choices *choices, int low, int high, int suggestion);
/* Suggests each value equally often. */
int choose_any(Choices *choices, int low, int high);
bool choose_flag(Choices *choices, bool suggestion);
/* Whether a list of `count` items gets another: it ends with `low` to `high` items, and afresh with `suggestion`.
 */
bool choose_more(Choices *choices, int count, int low, int high, int suggestion);
