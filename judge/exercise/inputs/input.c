/* Compares two inputs by their bytes and words. Nothing here knows a shape, so any two can be compared. */
#include "judge/exercise/inputs/input.h"

#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    /* The time is quadratic. */
    MOST_COMPARED_WORDS = 1000,
    MOST_COMPARED_CHARACTERS = 200,
    MOST_DIGITS = 18, /* of a number that fits in 64 bits */
};

bool input_is_simpler(Text one, Text other) {
    return text_order(one, other) < 0;
}

static Texts words_of(Text text, Arena *arena) {
    Texts words = {0};
    bool in_word = false;
    for (size_t i = 0; i < text.length; i++) {
        const bool separates = isspace((uint8_t)text.data[i]) || strchr(",()[]{}\"", text.data[i]);
        if (!separates && in_word)
            words.items[words.count - 1].length++;
        else if (!separates)
            LIST_PUSH(arena, &words, (Text){text.data + i, 1});
        in_word = !separates;
    }
    return words;
}

/* Each byte, but a number whole. */
static Texts characters_of(Text text, Arena *arena) {
    Texts pieces = {0};
    for (size_t i = 0; i < text.length; i++) {
        const bool goes_on = i && isdigit((uint8_t)text.data[i - 1]) && isdigit((uint8_t)text.data[i]);
        if (goes_on && pieces.items[pieces.count - 1].length < MOST_DIGITS)
            pieces.items[pieces.count - 1].length++;
        else
            LIST_PUSH(arena, &pieces, (Text){text.data + i, 1});
    }
    return pieces;
}

/* Of putting one piece in the place of another. An empty piece stands for none. */
typedef size_t ChangeCost(Text one, Text other);

static size_t cost_in_words(Text one, Text other) {
    return !text_equal(one, other);
}

/* -1 if the piece is no number. */
static int64_t number_of(Text piece) {
    if (!piece.length || !isdigit((uint8_t)piece.data[0]))
        return -1;
    int64_t number = 0;
    for (size_t i = 0; i < piece.length; i++)
        number = number * 10 + (piece.data[i] - '0');
    return number;
}

/* A number costs one more for each doubling of its step. */
static size_t cost_in_characters(Text one, Text other) {
    const int64_t from = number_of(one), to = number_of(other);
    if (from < 0 || to < 0 || from == to)
        return text_equal(one, other) ? 0 : MAX(one.length, other.length);
    size_t cost = 0;
    for (int64_t step = llabs(from - to); step; step /= 2)
        cost++;
    return cost;
}

/* Levenshtein's distance, a row at a time. */
static size_t cheapest_changes(Texts a, Texts b, ChangeCost *cost, Arena *arena) {
    const Text none = text_of("");
    size_t *row = ARENA_NEW(arena, size_t, b.count + 1);
    row[0] = 0;
    for (size_t j = 0; j < b.count; j++)
        row[j + 1] = row[j] + cost(none, b.items[j]);
    for (size_t i = 0; i < a.count; i++) {
        const size_t removal = cost(a.items[i], none);
        size_t diagonal = row[0];
        row[0] += removal;
        for (size_t j = 0; j < b.count; j++) {
            const size_t changed = diagonal + cost(a.items[i], b.items[j]);
            const size_t added = row[j] + cost(none, b.items[j]), removed = row[j + 1] + removal;
            diagonal = row[j + 1];
            row[j + 1] = MIN(changed, MIN(added, removed));
        }
    }
    return row[b.count];
}

size_t input_distance(Text one, Text other, Arena *arena) {
    const Texts a = words_of(one, arena), b = words_of(other, arena);
    if (a.count > MOST_COMPARED_WORDS || b.count > MOST_COMPARED_WORDS)
        return a.count + b.count;
    return cheapest_changes(a, b, cost_in_words, arena);
}

size_t input_fine_distance(Text one, Text other, Arena *arena) {
    const size_t longer = MAX(one.length, other.length);
    if (longer > MOST_COMPARED_CHARACTERS)
        return longer - MIN(one.length, other.length);
    return cheapest_changes(characters_of(one, arena), characters_of(other, arena), cost_in_characters, arena);
}

/* Those beside it, its other case, and then a vowel, a consonant, a capital and a digit: the classes that programs
 * tell apart. */
Texts input_near_characters(Text character, Arena *arena) {
    const int own = (uint8_t)character.data[0];
    const int others[] = {own + 1, own - 1, isupper(own) ? tolower(own) : toupper(own), 'a', 'b', 'A', '0'};
    char *kept = arena_take(arena, COUNT_OF(others));
    Texts near = {0};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (!isascii(others[i]) || !isalnum(others[i]) || others[i] == own || memchr(kept, others[i], near.count))
            continue;
        char *place = &kept[near.count];
        *place = (char)others[i];
        LIST_PUSH(arena, &near, (Text){place, 1});
    }
    return near;
}
