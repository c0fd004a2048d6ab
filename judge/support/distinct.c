/* A hash table of texts, by open addressing, that is kept at most half full. */
#include "judge/support/distinct.h"

#include "judge/support/hash.h"

enum { FIRST_SLOTS = 64 };

static size_t *slot_for(const Distinct *distinct, Text text) {
    size_t at = hash_bytes(HASH_START, text) % distinct->slot_count;
    while (distinct->slots[at] && !text_equal(distinct->texts.items[distinct->slots[at] - 1], text))
        at = (at + 1) % distinct->slot_count;
    return &distinct->slots[at];
}

static void grow(Distinct *distinct, Arena *arena) {
    distinct->slot_count = distinct->slot_count ? 2 * distinct->slot_count : FIRST_SLOTS;
    distinct->slots = ARENA_NEW(arena, size_t, distinct->slot_count);
    for (size_t i = 0; i < distinct->texts.count; i++)
        *slot_for(distinct, distinct->texts.items[i]) = i + 1;
}

size_t distinct_place(Distinct *distinct, Arena *arena, Text text) {
    if (2 * distinct->texts.count >= distinct->slot_count)
        grow(distinct, arena);
    size_t *slot = slot_for(distinct, text);
    if (!*slot) {
        LIST_PUSH(arena, &distinct->texts, text_copy(arena, text));
        *slot = distinct->texts.count;
    }
    return *slot - 1;
}
