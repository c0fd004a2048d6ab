/* Nothing here knows an input's shape, so any two can be compared. */
#include "judge/exercise/inputs/input_order.h"

#include <ctype.h>
#include <string.h>

enum { MOST_COMPARED_WORDS = 1000 };

bool input_is_simpler(Text one, Text other) {
    if (one.length != other.length)
        return one.length < other.length;
    return one.length && memcmp(one.data, other.data, one.length) < 0;
}

typedef LIST_OF(Text) Words;

static Words words_of(Text text, Arena *arena) {
    Words words = {0};
    bool in_word = false;
    for (size_t i = 0; i < text.length; i++) {
        const bool separates = isspace((uint8_t)text.data[i]) || strchr(",[]{}\"", text.data[i]);
        if (!separates && in_word)
            words.items[words.count - 1].length++;
        else if (!separates)
            LIST_PUSH(arena, &words, (Text){text.data + i, 1});
        in_word = !separates;
    }
    return words;
}

static size_t least_of(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Levenshtein's distance, a row at a time. */
size_t input_distance(Text one, Text other, Arena *arena) {
    const Words a = words_of(one, arena), b = words_of(other, arena);
    if (a.count > MOST_COMPARED_WORDS || b.count > MOST_COMPARED_WORDS)
        return a.count + b.count;
    size_t *row = ARENA_NEW(arena, size_t, b.count + 1);
    for (size_t j = 0; j <= b.count; j++)
        row[j] = j;
    for (size_t i = 0; i < a.count; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b.count; j++) {
            const size_t changed = diagonal + !text_equal(a.items[i], b.items[j]);
            diagonal = row[j + 1];
            row[j + 1] = least_of(changed, least_of(row[j], row[j + 1]) + 1);
        }
    }
    return row[b.count];
}
