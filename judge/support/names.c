/* An open-addressed hash table over folded spellings, since a case may declare 100,000 names. Hints go by edit
 * distance, and are worked out only for an error. */
#include "judge/support/names.h"

#include "judge/support/character.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <sys/param.h>

enum { MAX_COMPARED_BYTES = 64 }; /* edit distance takes quadratic time */
enum { MAX_LISTED_BYTES = 400 };  /* of choices in one message */
enum { MIN_SLIPPED_LETTERS = 5 }; /* a typo in a shorter word often makes another word */

static uint32_t *slot_for(const Names *names, Text folded, uint64_t hash) {
    for (uint64_t probe = hash ^ (hash >> 32);; probe++) {
        uint32_t *slot = &names->slots[probe & (names->slot_count - 1)];
        if (!*slot ||
            (names->list.items[*slot - 1].hash == hash && text_equal(names->list.items[*slot - 1].folded, folded)))
            return slot;
    }
}

static void grow(Names *names, Arena *arena) {
    names->slot_count = names->slot_count ? names->slot_count * 4 : 32;
    names->slots = ARENA_NEW(arena, uint32_t, names->slot_count);
    for (uint32_t i = 0; i < names->list.count; i++)
        *slot_for(names, names->list.items[i].folded, names->list.items[i].hash) = i + 1;
}

size_t names_add_folded(Names *names, Arena *arena, const char *spelling, Text folded, size_t value) {
    if (names->list.count * 2 >= names->slot_count)
        grow(names, arena);
    const uint64_t hash = hash_bytes(HASH_START, folded);
    uint32_t *slot = slot_for(names, folded, hash);
    if (*slot)
        return names->list.items[*slot - 1].value;
    LIST_PUSH(arena, &names->list, (Name){spelling, folded, hash, value});
    *slot = (uint32_t)names->list.count;
    return NO_NAME;
}

size_t names_add(Names *names, Arena *arena, const char *spelling, size_t value) {
    return names_add_folded(names, arena, spelling, text_fold(arena, text_of(spelling)), value);
}

size_t names_find_hashed(const Names *names, Text folded, uint64_t hash) {
    const uint32_t slot = names->slot_count ? *slot_for(names, folded, hash) : 0;
    return slot ? names->list.items[slot - 1].value : NO_NAME;
}

size_t names_find(const Names *names, Text folded) {
    return names_find_hashed(names, folded, hash_bytes(HASH_START, folded));
}

size_t names_find_at_start(const Names *names, Text folded, Text *rest) {
    size_t found = NO_NAME;
    uint64_t hash = HASH_START;
    for (size_t end = 1; end <= folded.length; end++) {
        hash = hash_byte(hash, folded.data[end - 1]);
        const bool in_word =
            end < folded.length && (isalnum((uint8_t)folded.data[end]) || (uint8_t)folded.data[end] >= 0x80);
        const size_t value = in_word ? NO_NAME : names_find_hashed(names, (Text){folded.data, end}, hash);
        if (value != NO_NAME) {
            found = value;
            *rest = text_from(folded, end);
        }
    }
    return found;
}

typedef struct {
    uint32_t at[MAX_COMPARED_BYTES];
    size_t count;
} Letters;

static Letters letters_of(Text text) {
    Letters letters = {0};
    while (text.length && letters.count < COUNT_OF(letters.at)) {
        const Character character = character_first(text);
        letters.at[letters.count++] = character.lower;
        text = text_from(text, character.length);
    }
    return letters;
}

/* Edits between two short texts, where swapping two neighbours is one edit. */
static size_t edit_distance(Text one, Text other) {
    const Letters a = letters_of(one), b = letters_of(other);
    size_t cost[MAX_COMPARED_BYTES + 1][MAX_COMPARED_BYTES + 1];
    for (size_t i = 0; i <= a.count; i++) {
        for (size_t j = 0; j <= b.count; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t replaced = cost[i - 1][j - 1] + (a.at[i - 1] != b.at[j - 1]);
            const size_t added_or_dropped = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(replaced, added_or_dropped);
            if (i > 1 && j > 1 && a.at[i - 1] == b.at[j - 2] && a.at[i - 2] == b.at[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.count][b.count];
}

bool names_are_one_slip_apart(Text a, Text b) {
    return MAX(a.length, b.length) <= MAX_COMPARED_BYTES && letters_of(a).count >= MIN_SLIPPED_LETTERS &&
           edit_distance(a, b) <= 1;
}

const char *choices_nearest(Arena *arena, Text typed, const char *const *choices, size_t count) {
    const Text wanted = text_prefix(text_fold(arena, typed), MAX_COMPARED_BYTES);
    const char *best = NULL;
    size_t best_distance = wanted.length / 3 + 1 + (wanted.length == 2);
    for (size_t i = 0; i < count; i++) {
        const Text choice = text_prefix(text_fold(arena, text_of(choices[i])), MAX_COMPARED_BYTES);
        size_t distance = edit_distance(wanted, choice);
        if (wanted.length >= 3 && memmem(choice.data, choice.length, wanted.data, wanted.length))
            distance = MIN(distance, 1);
        if (distance < best_distance) {
            best = choices[i];
            best_distance = distance;
        }
    }
    return best;
}

const char *choices_hint(Arena *arena, Text typed, const char *const *choices, size_t count) {
    const char *best = choices_nearest(arena, typed, choices, count);
    if (best)
        return arena_printf(arena, "did you mean %s?", text_quoted(arena, text_of(best)));
    if (!count)
        return "there are none to choose from";
    Buffer hint = {0};
    buffer_put(&hint, count > 1 ? "expected one of " : "expected ");
    size_t listed = 0;
    for (; listed < count && hint.length < MAX_LISTED_BYTES; listed++)
        buffer_printf(&hint, "%s%s", listed ? ", " : "", text_quoted(arena, text_of(choices[listed])));
    if (listed < count)
        buffer_printf(&hint, " and %zu more", count - listed);
    return buffer_finish(&hint, arena);
}

const char *names_hint(Arena *arena, Text typed, const Names *names) {
    const char **spellings = ARENA_NEW(arena, const char *, names->list.count);
    for (size_t i = 0; i < names->list.count; i++)
        spellings[i] = names->list.items[i].spelling;
    return choices_hint(arena, typed, spellings, names->list.count);
}
