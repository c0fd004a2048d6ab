/* Looks tokens up in a Wording: by themselves, by their neighbours, or by how they start. */
#include "judge/compare/wording/wording.h"

#include <ctype.h>

enum {
    MAX_MARKS_BEFORE_VALUE = 4, /* enough for the "=> ($" between a label and its value */
    STEM_BYTES = 3,             /* labels are cut as short as "Max" and "Min" */
};

/* A mark is known by the marks around it, so the comma in "(1,2)" is the one in "(3,4)". */
static uint64_t neighbour_key(const Token *token, const Token *neighbour) {
    enum { LINE_EDGE = 1, ANY_WORD_OR_NUMBER = 2 };
    if (!neighbour)
        return LINE_EDGE;
    return token_is_mark(token) && !token_is_mark(neighbour) ? ANY_WORD_OR_NUMBER : neighbour->key;
}

uint64_t key_of_context(const Token *token) {
    return key_pair(neighbour_key(token, token_before(token)), neighbour_key(token, token_after(token)));
}

uint64_t key_in_context(const Token *token) {
    /* What follows a prompt on its line is the answer, whatever kind of token that is. */
    const uint64_t context = token->ends_label ? neighbour_key(token, token_before(token)) : key_of_context(token);
    return key_pair(context, token->key);
}

bool wording_has(const Wording *wording, uint64_t key, uint32_t any_trait) {
    return (census_find(&wording->traits, key).traits & any_trait) ||
           (wording != wording->goldens && (census_find(&wording->goldens->traits, key).traits & any_trait));
}

bool wording_knows(const Wording *wording, const Token *word) {
    return wording_has(wording->goldens, word->key, IS_WORDING | IS_VALUE);
}

bool token_is_wording_word(const Wording *wording, const Token *token) {
    return token_is_word(token) && wording_has(wording, token->key, IS_WORDING);
}

bool token_is_steady(const Wording *wording, const Token *token) {
    return wording_has(wording, key_in_context(token), IS_STEADY);
}

const Token *token_introduction(const Token *token, Trait *trait) {
    *trait = VALUE_FOLLOWS;
    const Token *before = token_before(token);
    for (int marks = 0; token_is_mark(before) && marks < MAX_MARKS_BEFORE_VALUE; marks++) {
        if (before->ends_label)
            *trait = VALUE_FOLLOWS_MARK;
        before = token_before(before);
    }
    return token_is_word(before) ? before : NULL;
}

bool token_is_in_value_place(const Wording *wording, const Token *token) {
    Trait trait;
    const Token *before = token_introduction(token, &trait), *after = token_after(token);
    if (before && wording_has(wording, before->key, trait))
        return true;
    return token_is_word(after) && wording_has(wording, after->key, VALUE_PRECEDES);
}

/* A key for how a word starts, or 0 for a short word. */
static uint64_t stem_of(const Token *word) {
    uint64_t stem = 0;
    for (size_t i = 0; word->text.length >= STEM_BYTES && i < STEM_BYTES; i++)
        stem = key_pair(stem, (uint64_t)tolower((uint8_t)word->text.data[i]));
    return stem;
}

/* A word that the goldens lack stands for those that start as it does: "Maximum" for "Max". */
uint64_t wording_naming_bits(const Wording *goldens, const Token *token) {
    if (!token_is_word(token))
        return 0;
    const uint64_t stem = wording_knows(goldens, token) ? 0 : stem_of(token);
    uint64_t bits = 0;
    for (size_t bit = 0; bit < goldens->naming_word_count; bit++)
        if (goldens->naming_words[bit].key == token->key || (stem && goldens->naming_words[bit].stem == stem))
            bits |= UINT64_C(1) << bit;
    return bits;
}

void wording_add_naming_word(Wording *goldens, const Token *word) {
    if (goldens->naming_word_count == MAX_NAMING_WORDS || wording_naming_bits(goldens, word))
        return;
    goldens->naming_words[goldens->naming_word_count].key = word->key;
    goldens->naming_words[goldens->naming_word_count++].stem = stem_of(word);
}
