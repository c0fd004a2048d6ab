/* Decides for each token of an output whether it is a value or wording.
 *
 * Most are plain: what changes from answer to answer is a value, and a word that every answer has is wording. The
 * work is in steady text that looks like a value. The 3 of "Enter 3 numbers:" is wording, because it is inside a
 * phrase. The 0 that a program always prints after "Fee:" is a value, because it stands where values do. */
#include "judge/compare/wording/wording.h"

#include "judge/support/text.h"

enum { LINE_EDGE = 1, ANY_WORD_OR_NUMBER = 2, MAX_MARKS_BEFORE_VALUE = 4 };

/* A mark is known by the marks around it, so the comma in "(1,2)" is the one in "(3,4)". */
static uint64_t neighbour_key(const Token *token, const Token *neighbour) {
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
    return census_has(&wording->traits, key, any_trait) || census_has(&wording->goldens->traits, key, any_trait);
}

bool wording_knows(const Wording *wording, const Token *word) {
    return census_has(&wording->goldens->traits, word->key, IS_WORDING | IS_VALUE);
}

bool token_is_wording_word(const Wording *wording, const Token *token) {
    return token && token->kind == TOKEN_WORD && wording_has(wording, token->key, IS_WORDING);
}

bool token_is_steady(const Wording *wording, const Token *token) {
    return wording_has(wording, key_in_context(token), IS_STEADY);
}

bool token_denies(const Token *token) {
    return token->kind == TOKEN_WORD &&
           (text_ends_with(token->text, "n't") ||
            token_is_among(token, " not no non never cannot isnt neither invalid error minus negative "));
}

bool token_may_count_labels(const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    if (token->kind != TOKEN_NUMBER || !before || before->kind != TOKEN_WORD || !after || !after->ends_label)
        return false;
    /* "x1 = " is a label, and "7 x 1 = " is a sum. */
    return !token->spaces || !token_is_among(after, " = ");
}

const Token *token_introduction(const Token *token, Trait *trait) {
    *trait = VALUE_FOLLOWS;
    const Token *before = token_before(token);
    for (int marks = 0; before && token_is_mark(before) && marks < MAX_MARKS_BEFORE_VALUE; marks++) {
        if (before->ends_label)
            *trait = VALUE_FOLLOWS_MARK;
        before = token_before(before);
    }
    return before && before->kind == TOKEN_WORD ? before : NULL;
}

bool token_is_in_slot(const Wording *wording, const Token *token) {
    Trait trait;
    const Token *before = token_introduction(token, &trait), *after = token_after(token);
    if (before && wording_has(wording, before->key, trait))
        return true;
    return after && wording_has(wording, after->key, VALUE_PRECEDES);
}

/* What lies around a token on its line, with no changing value in between. */
typedef struct {
    size_t words_before; /* since the last label */
    bool word_follows, label_end_follows;
} Phrase;

typedef struct {
    const Wording *wording;
    Census input;        /* empty unless the exercise passes words through */
    double last_number;  /* of "Case 2:" */
    bool line_has_value; /* so far */
} Reading;

static bool is_passed_through(const Reading *reading, const Token *token) {
    return census_find(&reading->input, token->key).answers;
}

static bool is_fixed(const Wording *wording, const Token *token) {
    return token_is_wording_word(wording, token) || token_is_steady(wording, token) ||
           token->kind == TOKEN_PUNCTUATION || token->kind == TOKEN_STRAY;
}

static Phrase *phrases_of(Arena *arena, const Wording *wording, const Tokens *tokens) {
    Phrase *phrases = ARENA_NEW(arena, Phrase, tokens->count);
    for (size_t i = 1; i < tokens->count; i++) {
        const Token *before = token_before(&tokens->items[i]);
        if (before && !before->ends_label && is_fixed(wording, before))
            phrases[i].words_before = phrases[i - 1].words_before + token_is_wording_word(wording, before);
    }
    for (size_t i = tokens->count; i-- > 0;) {
        const Token *after = token_after(&tokens->items[i]);
        if (!after || !(after->ends_label || is_fixed(wording, after)))
            continue;
        phrases[i].word_follows = token_is_wording_word(wording, after) || phrases[i + 1].word_follows;
        phrases[i].label_end_follows = after->ends_label || phrases[i + 1].label_end_follows;
    }
    return phrases;
}

static bool follows_label(const Token *token) {
    const Token *before = token_before(token);
    if (before && before->kind == TOKEN_PUNCTUATION && !before->ends_label)
        before = token_before(before);
    return before && before->ends_label;
}

/* Where the goldens count with a word, a program has to start where they do. */
static bool counts_labels(Reading *reading, const Token *token) {
    double number;
    int decimals;
    if (!token_may_count_labels(token) || !token_number(token, &number, &decimals))
        return false;
    const Wording *wording = reading->wording;
    const Wording *author = wording_knows(wording, token - 1) ? wording->goldens : wording;
    const uint32_t traits = census_find(&author->traits, token[-1].key).traits;
    if (!(traits & COUNTS_LABELS))
        return false;
    const double first = traits & COUNTS_FROM_ZERO ? 0 : 1;
    const bool in_step = number == first || (number > first && number == reading->last_number + 1);
    reading->last_number = number;
    return in_step;
}

/* "is 0", "0 1 1 2" and "Fee: 0" state the number, however often it is the same. */
static bool is_stated(const Wording *wording, const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    if (before && token_is_among(before, " is are was were be equals "))
        return true;
    return (after && after->kind == TOKEN_NUMBER) || follows_label(token) || token_is_in_slot(wording, token);
}

static bool number_is_wording(Reading *reading, const Token *token, Phrase phrase) {
    const Wording *wording = reading->wording, *goldens = wording->goldens;
    if (counts_labels(reading, token))
        return true;
    if (!token_is_steady(wording, token) || is_stated(wording, token))
        return false;
    const bool golden_text = token_is_steady(goldens, token);
    if (!golden_text && census_has(&goldens->traits, key_of_context(token), HOLDS_NUMBER))
        return false;
    const bool between_words =
        token_is_wording_word(wording, token_before(token)) && token_is_wording_word(wording, token_after(token));
    if (reading->line_has_value || (golden_text && !goldens->varied))
        return phrase.label_end_follows && between_words;
    if (golden_text)
        return phrase.label_end_follows || between_words;
    if (!wording->varied || census_has(&goldens->traits, token->key, IS_CONSTANT))
        return phrase.label_end_follows && phrase.words_before;
    return phrase.label_end_follows || phrase.word_follows || phrase.words_before >= 2;
}

/* "Fee: none", where the goldens have "Fee: 4". */
static bool takes_place_of_value(const Wording *wording, const Token *token) {
    return token->ends_line && follows_label(token) && !wording_knows(wording, token) &&
           token_is_in_slot(wording->goldens, token);
}

static bool word_is_wording(const Reading *reading, const Token *token, Phrase phrase) {
    const Wording *wording = reading->wording;
    const bool steady = token_is_steady(wording, token);
    if (token_is_wording_word(wording, token))
        return (steady || !is_passed_through(reading, token)) && !takes_place_of_value(wording, token);
    if (!steady || token_is_in_slot(wording, token))
        return false;
    const bool asks = token_after(token) && tokens_ask(token + 1, token + 1);
    const bool prompt = asks || (phrase.label_end_follows && (phrase.words_before || phrase.word_follows));
    if (!wording->varied || token_denies(token) || reading->line_has_value)
        return prompt;
    return prompt || phrase.word_follows || phrase.words_before >= 2;
}

static bool is_word_or_number(const Token *token) {
    return token && !token_is_mark(token);
}

/* As prose would have it: against a word or a number, or between two. */
static bool punctuates(const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    const bool ellipsis = before && before->key == token->key && !token->spaces;
    if (ellipsis || (is_word_or_number(before) && (!token->spaces || is_word_or_number(after))))
        return true;
    return is_word_or_number(after) && !after->spaces;
}

/* The / of 1/2, and the - of "Fee: - 4". */
static bool is_operator(const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    if (!before || !after || after->kind != TOKEN_NUMBER || !token_is_among(token, " + - * / ^ < "))
        return false;
    return before->kind == TOKEN_NUMBER || (before->ends_label && token_is_among(token, " - "));
}

/* The dash of "grade A - pass". */
static bool parts_two_words(const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    return is_word_or_number(before) && after && after->kind == TOKEN_WORD && token->spaces && after->spaces &&
           token_is_among(token, " - | ");
}

static bool mark_is_wording(const Reading *reading, const Token *token, Phrase phrase) {
    if (is_operator(token) && (reading->line_has_value || token[-1].ends_label))
        return false;
    const Wording *wording = reading->wording;
    const bool steady = token_is_steady(wording, token);
    const bool in_phrase = token->ends_label ? phrase.words_before : phrase.word_follows;
    if (census_has(&wording->goldens->traits, token->key, IS_VALUE) || is_passed_through(reading, token)) {
        const bool closes_label = token->ends_label && phrase.words_before && !token->spaces;
        const bool in_slot = token->spaces && token_is_in_slot(wording, token);
        return closes_label || (in_phrase && !in_slot && (steady || phrase.words_before));
    }
    if (steady)
        return !(token->spaces && token->ends_line && !token->ends_label && token_is_in_slot(wording, token));
    const bool bare_prompt = token->starts_line || token[-1].ends_label;
    if (token->kind == TOKEN_STRAY ||
        (token->ends_label && !token->ends_line && (phrase.words_before || bare_prompt)))
        return true;
    if (phrase.words_before && (phrase.word_follows || phrase.label_end_follows))
        return true;
    const bool is_prose = token->kind == TOKEN_PUNCTUATION ? punctuates(token) : parts_two_words(token);
    return is_prose && !wording->goldens->matters.marks;
}

bool *roles_of(Arena *arena, const Wording *wording, const Tokens *tokens, Text input) {
    Arena scratch = {0};
    Reading reading = {.wording = wording};
    if (wording->goldens->matters.passes_words) {
        const Tokens given = tokens_of(&scratch, input);
        reading.input = census_of_tokens(&scratch, &given);
    }
    const Phrase *phrases = phrases_of(&scratch, wording, tokens);
    bool *is_value = ARENA_NEW(arena, bool, tokens->count);
    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        reading.line_has_value = !token->starts_line && (reading.line_has_value || is_value[i - 1]);
        if (token->kind == TOKEN_NUMBER)
            is_value[i] = !number_is_wording(&reading, token, phrases[i]);
        else if (token->kind == TOKEN_WORD)
            is_value[i] = !word_is_wording(&reading, token, phrases[i]);
        else
            is_value[i] = !mark_is_wording(&reading, token, phrases[i]);
    }
    arena_release(&scratch);
    return is_value;
}
