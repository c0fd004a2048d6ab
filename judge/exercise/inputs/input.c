/* Compares two inputs by their bytes and words. Nothing here knows a shape, so any two can be compared. */
#include "judge/exercise/inputs/input.h"

#include "judge/support/text.h"

#include <ctype.h>
#include <sys/param.h>

enum { MOST_COMPARED_WORDS = 1000 }; /* the time is quadratic */

bool input_is_simpler(Text one, Text other) {
    return text_order(one, other) < 0;
}

static Texts words_of(Text text, Arena *arena) {
    Texts words = {0};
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

/* Levenshtein's distance, a row at a time. */
size_t input_distance(Text one, Text other, Arena *arena) {
    const Texts a = words_of(one, arena), b = words_of(other, arena);
    if (a.count > MOST_COMPARED_WORDS || b.count > MOST_COMPARED_WORDS)
        return a.count + b.count;
    size_t *row = ARENA_NEW(arena, size_t, b.count + 1);
    for (size_t j = 0; j <= b.count; j++)
        row[j] = j;
    for (size_t i = 0; i < a.count; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b.count; j++) {
            const size_t changed = diagonal + !text_equal(a.items[i], b.items[j]);
            const size_t added_or_removed = MIN(row[j], row[j + 1]) + 1;
            diagonal = row[j + 1];
            row[j + 1] = MIN(changed, added_or_removed);
        }
    }
    return row[b.count];
}
