/* Collects what the wording of each output says, and looks for opposites between the two. */
#include "judge/compare/wording/rivals.h"

#include "judge/compare/wording/census.h"
#include "judge/compare/wording/clause.h"
#include "judge/compare/wording/vocabulary.h"

typedef enum {
    DENIES_GOLDEN = 1 << 0, /* without its "un" or the like, it is a word that only the golden has */
    GOLDEN_DENIES = 1 << 1, /* the other way round */
    OPPOSITE = 1 << 2,      /* it has another meaning of a topic, where the output lacks the golden's */
} RivalCue;

/* For the wording that the golden lacks. */
const WordingRule rival_rules[] = {
    {"denies", DOUBTS, DENIES_GOLDEN, {"It is sorted\nLength: {4|1}", "It is [unsorted]\nLength: {4|1}"}},
    {"affirms", DOUBTS, GOLDEN_DENIES, {"It is invalid\nLength: {4|1}", "It is [valid]\nLength: {4|1}"}},
    {"opposite", DOUBTS, OPPOSITE, {"{4|1} Fahrenheit", "In [Kelvin]\n{4|1}"}},
    {"no rival", CLEARS, OTHERWISE, {"{4|1} Fahrenheit", "From [Celsius] to Fahrenheit\n{4|1}"}},
};

typedef struct {
    LIST_OF(const Token *) distinct;
    Census words, denied; /* "unsorted" is among the words, and makes "sorted" denied */
    Meanings meanings;
} WordsUsed;

/* 0 if the word denies nothing. */
static uint64_t denied_key(Arena *arena, const Token *word) {
    const Text denied = word_without_negation(word);
    return denied.data ? tokens_of(arena, denied).items[0].key : 0;
}

static void add_word(Arena *arena, WordsUsed *used, const Token *word) {
    if (census_holds(&used->words, word->key))
        return;
    LIST_PUSH(arena, &used->distinct, word);
    census_count(&used->words, word->key, 0);
    census_count(&used->denied, denied_key(arena, word), 0);
    used->meanings |= meanings_of(word);
}

static WordsUsed words_used_in(Arena *arena, const Values *values) {
    WordsUsed used = {.words = {.arena = arena}, .denied = {.arena = arena}};
    for (size_t start = 0, last = 0; last < values->tokens.count; last++) {
        const TokenRange part = {&values->tokens.items[start], &values->tokens.items[last + 1]};
        if (!part.end[-1].ends_label && !part.end[-1].ends_line)
            continue;
        start = last + 1;
        if (range_asks(part))
            continue;
        EACH_IN_RANGE (token, part)
            if (!values_include(values, token))
                add_word(arena, &used, token);
    }
    return used;
}

static Cues rival_cues(Arena *arena, const Token *word, const WordsUsed *golden, const WordsUsed *own) {
    const uint64_t denied = denied_key(arena, word);
    const Meanings opposites = meanings_against(golden->meanings & ~own->meanings) & ~golden->meanings;
    return cue_if(census_holds(&golden->words, denied) && !census_holds(&own->words, denied), DENIES_GOLDEN) |
           cue_if(census_holds(&golden->denied, word->key) && !census_holds(&own->denied, word->key),
                  GOLDEN_DENIES) |
           cue_if(meanings_of(word) & opposites, OPPOSITE);
}

const Token *rival_word(const Values *expected, const Values *actual, const WordingRule **rule) {
    Arena scratch = {0};
    const WordsUsed golden = words_used_in(&scratch, expected), own = words_used_in(&scratch, actual);
    const Token *rival = NULL;
    for (size_t i = 0; !rival && i < own.distinct.count; i++) {
        const Token *word = own.distinct.items[i];
        if (census_holds(&golden.words, word->key))
            continue;
        *rule = rule_for(rival_rules, rival_cues(&scratch, word, &golden, &own));
        rival = (*rule)->ruling == DOUBTS ? word : NULL;
    }
    arena_release(&scratch);
    return rival;
}
