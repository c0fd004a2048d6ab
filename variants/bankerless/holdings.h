/* Indexes over the unmortgaged deeds. A case may have 100,000 properties and as many lines, so no line may have to
 * look at every property, or at every player. */
#pragma once

#include "judge/support/limits.h"
#include "variants/bankerless/bankerless.h"

/* Sums over the owners' numbers. They are all n exactly when the sums are size * n and size * n * n. */
typedef struct {
    int64_t size, owner_sum, owner_square_sum;
} ColourGroup;

typedef struct {
    Arena *arena;
    const Rules *rules;
    Player *players;
    ColourGroup *groups;
    uint64_t above_first_level[(MAX_PLAYERS + 63) / 64]; /* a bit for each player whose costliest deed can fall */
} Holdings;

Holdings holdings_start(const Input *input, const Rules *rules, Player *players, Arena *arena);

/* A deed is in the holdings while it is owned and unmortgaged. Take it out while its level changes. */
void holdings_add(Holdings *holdings, Deed *deed);
void holdings_remove(Holdings *holdings, Deed *deed);

/* NULL if the player has no unmortgaged deed. */
Deed *holdings_first(const Player *player, DeedOrder order);
bool holdings_have_group(const Holdings *holdings, const Player *player, size_t group);
/* The first player from number `from` on whose costliest deed is above level 1, or NULL. */
Player *holdings_next_above_first_level(const Holdings *holdings, size_t from);

static inline int64_t deed_rent(const Deed *deed) {
    return deed->property->rents.items[deed->level - 1];
}

/* What makes a deed the costliest. */
static inline int64_t deed_value(const Rules *rules, const Deed *deed) {
    return rules->valued_by_rent ? deed_rent(deed) : deed->property->cost;
}

static inline int64_t deed_mortgage_value(const Rules *rules, const Deed *deed) {
    return deed->property->cost * rules->mortgage_percent / 100;
}
