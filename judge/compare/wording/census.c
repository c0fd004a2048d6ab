/* The keys come from students' output, so a search gives up after a few slots: keys made to collide are then not
 * remembered, and cannot make the work grow faster than the text. */
#include "judge/compare/wording/census.h"

#include "judge/support/random.h"

#include <sys/param.h>

enum { FIRST_SLOTS = 64, MAX_PROBES = 64 };

static uint64_t mixed(uint64_t key) {
    return random_next(&(Random){key});
}

uint64_t key_pair(uint64_t first, uint64_t second) {
    return mixed(mixed(first) ^ second);
}

/* The key's own slot or a free one, or NULL. */
static Tally *slot_for(const Census *census, uint64_t key) {
    const uint64_t start = mixed(key);
    for (size_t probe = 0; census->slot_count && probe < MAX_PROBES; probe++) {
        Tally *slot = &census->slots[(start + probe) & (census->slot_count - 1)];
        if (slot->key == key || !slot->key)
            return slot;
    }
    return NULL;
}

static void grow(Census *census) {
    const Census old = *census;
    census->slot_count = MAX(2 * old.slot_count, FIRST_SLOTS);
    census->slots = ARENA_NEW(census->arena, Tally, census->slot_count);
    for (size_t i = 0; i < old.slot_count; i++) {
        Tally *slot = old.slots[i].key ? slot_for(census, old.slots[i].key) : NULL;
        if (slot)
            *slot = old.slots[i];
    }
}

Tally census_find(const Census *census, uint64_t key) {
    const Tally *slot = slot_for(census, key);
    return slot ? *slot : (Tally){0};
}

Tally *census_entry(Census *census, uint64_t key) {
    if (2 * census->count >= census->slot_count)
        grow(census);
    Tally *slot = slot_for(census, key);
    if (!slot || !key)
        return &census->overflow;
    census->count += !slot->key;
    slot->key = key;
    return slot;
}

void census_count(Census *census, uint64_t key, size_t answer) {
    Tally *tally = census_entry(census, key);
    if (!tally->total || tally->last != answer) {
        tally->answers++;
        tally->last = (uint32_t)answer;
        tally->run = 0;
    }
    tally->run++;
    tally->total++;
    tally->most = MAX(tally->most, tally->run);
}

Census census_of_tokens(Arena *arena, const Tokens *tokens) {
    Census census = {.arena = arena};
    for (size_t i = 0; i < tokens->count; i++)
        census_count(&census, tokens->items[i].key, 0);
    return census;
}
