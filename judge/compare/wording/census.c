/* A hash table of counts. The keys come from students' output, so a search gives up after MAX_PROBES slots: keys
 * made to collide are then not remembered, and cannot make the work grow faster than the text. */
#include "judge/compare/wording/census.h"

#include "judge/support/random.h"

#include <sys/param.h>

/* The table is half empty, so keys that are not made to collide need only a few probes. */
enum { FIRST_SLOTS = 64, MAX_PROBES = 64 };

static uint64_t mixed(uint64_t key) {
    return random_next(&(Random){key});
}

uint64_t key_pair(uint64_t first, uint64_t second) {
    return mixed(mixed(first) ^ second);
}

/* The key's own slot or a free one, or NULL. */
static KeyCount *slot_for(const Census *census, uint64_t key) {
    const uint64_t start = mixed(key);
    for (size_t probe = 0; census->slots.count && probe < MAX_PROBES; probe++) {
        KeyCount *slot = &census->slots.items[(start + probe) & (census->slots.count - 1)];
        if (slot->key == key || !slot->key)
            return slot;
    }
    return NULL;
}

static void grow(Census *census) {
    const Census old = *census;
    census->slots.count = MAX(2 * old.slots.count, FIRST_SLOTS);
    census->slots.items = ARENA_NEW(census->arena, KeyCount, census->slots.count);
    EACH_LISTED (KeyCount, entry, old.slots) {
        KeyCount *slot = entry->key ? slot_for(census, entry->key) : NULL;
        if (slot)
            *slot = *entry;
    }
}

KeyCount census_find(const Census *census, uint64_t key) {
    const KeyCount *slot = slot_for(census, key);
    return slot ? *slot : (KeyCount){0};
}

KeyCount *census_entry(Census *census, uint64_t key) {
    if (2 * census->count >= census->slots.count)
        grow(census);
    KeyCount *slot = slot_for(census, key);
    if (!slot || !key)
        return &census->overflow;
    census->count += !slot->key;
    slot->key = key;
    return slot;
}

KeyCount *census_count(Census *census, uint64_t key, size_t answer) {
    KeyCount *entry = census_entry(census, key);
    if (!entry->total || entry->last != answer) {
        entry->answers++;
        entry->last = (uint32_t)answer;
        entry->run = 0;
    }
    entry->run++;
    entry->total++;
    entry->most = MAX(entry->most, entry->run);
    return entry;
}

bool census_conflicts(Census *census, uint64_t key, uint64_t hash) {
    KeyCount *entry = census_entry(census, key);
    const uint32_t earlier = entry->traits;
    entry->traits = (uint32_t)hash | 1;
    return earlier && earlier != entry->traits;
}

Census census_of_tokens(Arena *arena, const Tokens *tokens) {
    Census census = {.arena = arena};
    EACH_TOKEN (token, *tokens)
        census_count(&census, token->key, 0);
    return census;
}
