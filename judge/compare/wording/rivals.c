/* Collects what the wording of each output says, and looks for opposites between the two. */
#include "judge/compare/wording/rivals.h"

#include "judge/compare/wording/census.h"
#include "judge/compare/wording/surroundings.h"
#include "judge/compare/wording/vocabulary.h"

typedef struct {
    LIST_OF(const Token *) distinct;
    Census words, denied; /* "unsorted" is among the words, and makes "sorted" denied */
    Meanings meanings;
} Statement;

/* 0 if the word denies nothing. */
static uint64_t denied_key(Arena *arena, const Token *word) {
    const Text denied = word_without_negation(word);
    return denied.data ? tokens_of(arena, denied).items[0].key : 0;
}

static bool holds(const Census *census, uint64_t key) {
    return census_find(census, key).total;
}

static void add_word(Arena *arena, Statement *statement, const Token *word) {
    if (holds(&statement->words, word->key))
        return;
    LIST_PUSH(arena, &statement->distinct, word);
    census_count(&statement->words, word->key, 0);
    census_count(&statement->denied, denied_key(arena, word), 0);
    statement->meanings |= meanings_of(word);
}

static Statement statement_of(Arena *arena, const Values *values) {
    Statement statement = {.words = {.arena = arena}, .denied = {.arena = arena}};
    for (size_t start = 0, last = 0; last < values->tokens.count; last++) {
        const TokenRange part = {&values->tokens.items[start], &values->tokens.items[last + 1]};
        if (!part.end[-1].ends_label && !part.end[-1].ends_line)
            continue;
        start = last + 1;
        if (range_asks(part))
            continue;
        EACH_IN_RANGE(token, part)
        if (!values_include(values, token))
            add_word(arena, &statement, token);
    }
    return statement;
}

static bool is_rival(Arena *arena, const Token *word, const Statement *golden, const Statement *own) {
    if (holds(&golden->words, word->key))
        return false;
    const uint64_t denied = denied_key(arena, word);
    const bool denies = holds(&golden->words, denied) && !holds(&own->words, denied);
    const bool affirms = holds(&golden->denied, word->key) && !holds(&own->denied, word->key);
    return denies || affirms ||
           (meanings_of(word) & meanings_against(golden->meanings & ~own->meanings) & ~golden->meanings);
}

const Token *rival_word(const Values *expected, const Values *actual) {
    Arena scratch = {0};
    const Statement golden = statement_of(&scratch, expected), own = statement_of(&scratch, actual);
    const Token *rival = NULL;
    for (size_t i = 0; !rival && i < own.distinct.count; i++)
        if (is_rival(&scratch, own.distinct.items[i], &golden, &own))
            rival = own.distinct.items[i];
    arena_release(&scratch);
    return rival;
}
