/* Lists of words, and the ways in which a word may be written differently and still be that word. */
#include "judge/compare/wording/vocabulary.h"

#include "judge/support/character.h"
#include "judge/support/names.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <strings.h>
#include <sys/param.h>

enum {
    MAX_REQUEST_TOKENS = 16,   /* a request has its verb near its start */
    MIN_NEGATED_BYTES = 4,     /* "input" does not deny "put", nor "into" "to" */
    MIN_STEM_BYTES = 3,        /* "Al" is not short for "Alice" */
    MIN_DROPPED_BYTES = 3,     /* nor "Ann" for "Anna" */
    MIN_SPELLED_OUT_BYTES = 5, /* "winless" does not spell out "win" */
    MAX_MISSPELT_BYTES = 64,   /* longer than any real word */
};

bool tokens_ask(const Token *first, const Token *last) {
    if (token_is_among(last, " ? > "))
        return true;
    for (const Token *token = first; token <= last && token - first < MAX_REQUEST_TOKENS; token++)
        if (token_is_among(token, " enter type please give choose press provide "))
            return true;
    return token_is_among(first, " input ") && last->ends_label;
}

bool word_denies(const Token *word) {
    return text_ends_with(word->text, "n't") ||
           token_is_among(word, " not no non never cannot isnt neither invalid error minus negative ");
}

bool word_is_empty(const Token *word) {
    return token_is_among(
        word, " a an the all this that these those it its it's here there there's here's i we you you're "
              "you've your our my their is are was were be been has have had will would must "
              "equal equals of for to in on at by with from as and so then now get gets got "
              "answer ans result results output value values ");
}

bool word_is_neutral(const Token *word) {
    return word_is_empty(word) || token_is_currency(word) ||
           token_is_among(word, " total final overall amount number numbers num count due given entered calculated "
                                "computed exactly please thank thanks bye goodbye done degree degrees unit units ");
}

bool token_is_currency(const Token *token) {
    return character_first(token->text).kind == CHARACTER_CURRENCY ||
           token_is_among(token, " dollar dollars usd euro euros eur rupee rupees rs inr kr dkk gbp ");
}

Text word_without_negation(const Token *word) {
    static const char *const prefixes[] = {"un", "in", "im", "ir", "il", "non", "dis"};
    for (size_t i = 0; token_is_word(word) && i < COUNT_OF(prefixes); i++) {
        const size_t length = strlen(prefixes[i]);
        if (word->text.length >= length + MIN_NEGATED_BYTES &&
            strncasecmp(word->text.data, prefixes[i], length) == 0)
            return text_from(word->text, length);
    }
    return (Text){0};
}

static bool starts_alike(Text a, Text b) {
    return strncasecmp(a.data, b.data, MIN(a.length, b.length)) == 0;
}

static bool differs_in_ending(Text word, Text golden) {
    const size_t stem = MIN(word.length, golden.length);
    if (stem < MIN_STEM_BYTES || !starts_alike(word, golden))
        return false;
    const bool is_longer = word.length > stem;
    const Token ending = {.text = text_from(is_longer ? word : golden, stem), .kind = TOKEN_WORD};
    return token_is_among(&ending, " s es d ed ing 's ") ||
           ending.text.length >= (is_longer ? MIN_SPELLED_OUT_BYTES : MIN_DROPPED_BYTES);
}

static bool join_into(const Token *first, const Token *second, Text whole) {
    return first && second && first->text.length + second->text.length == whole.length &&
           starts_alike(first->text, whole) && starts_alike(second->text, text_from(whole, first->text.length));
}

static bool is_half_of(const Token *word, const Token *whole) {
    return join_into(token_before(word), word, whole->text) || join_into(word, token_after(word), whole->text);
}

static Text in_lower_case(Text word, char letters[MAX_MISSPELT_BYTES]) {
    word = text_prefix(word, MAX_MISSPELT_BYTES);
    for (size_t i = 0; i < word.length; i++)
        letters[i] = (char)tolower((uint8_t)word.data[i]);
    return (Text){letters, word.length};
}

/* A slip in the first letter makes "billion" of "million". */
static bool is_misspelling(Text word, Text golden) {
    char letters[2][MAX_MISSPELT_BYTES];
    return strncasecmp(word.data, golden.data, 1) == 0 &&
           names_are_one_slip_apart(in_lower_case(golden, letters[0]), in_lower_case(word, letters[1]));
}

bool word_respells(const Token *word, const Token *golden) {
    if (!token_is_word(word))
        return false;
    return differs_in_ending(word->text, golden->text) || is_half_of(word, golden) || is_half_of(golden, word) ||
           is_misspelling(word->text, golden->text);
}

typedef enum {
    OUTCOME,
    CHANGE,
    STATISTIC,
    FIGURE,
    PAYMENT,
    PARITY,
    SIGN,
    END,
    ORDER,
    LETTER,
    CURRENCY,
    UNIT
} Topic;

/* The words of one row mean the same. Two rows of one topic exclude each other. */
static const struct {
    Topic topic;
    const char *words;
} rows[] = {
    {OUTCOME, " win wins won winner winners "},
    {OUTCOME, " lose loses lost loser losers "},
    {OUTCOME, " tie ties tied draw draws "},
    {CHANGE, " profit gain gains gained increase increased rise rises rose "},
    {CHANGE, " loss lose loses lost decrease decreased fall falls fell "},
    {STATISTIC, " min minimum smallest lowest least "},
    {STATISTIC, " max maximum largest highest greatest biggest "},
    {STATISTIC, " median middle "},
    {STATISTIC, " mean average avg "},
    {STATISTIC, " sum total "},
    {STATISTIC, " difference "},
    {STATISTIC, " product "},
    {STATISTIC, " quotient "},
    {STATISTIC, " remainder "},
    {FIGURE, " area "},
    {FIGURE, " perimeter circumference "},
    {FIGURE, " volume "},
    {PAYMENT, " fee fees cost costs price charge charges charged fare bill billed owe owed pay payment payable "},
    {PAYMENT, " refund refunded discount "},
    {PAYMENT, " tax vat "},
    {PARITY, " even "},
    {PARITY, " odd "},
    {SIGN, " positive "},
    {SIGN, " negative "},
    {END, " first "},
    {END, " last "},
    {ORDER, " ascending increasing "},
    {ORDER, " descending decreasing "},
    {LETTER, " vowel vowels "},
    {LETTER, " consonant consonants "},
    {CURRENCY, " $ dollar dollars usd "},
    {CURRENCY, " € euro euros eur "},
    {CURRENCY, " £ pound pounds gbp "},
    {CURRENCY, " ₹ rupee rupees rs inr "},
    {CURRENCY, " ¢ cent cents "},
    {UNIT, " celsius centigrade "},
    {UNIT, " fahrenheit "},
    {UNIT, " kelvin "},
    {UNIT, " mm millimeters millimetres "},
    {UNIT, " cm centimeters centimetres "},
    {UNIT, " meter meters metre metres "},
    {UNIT, " km kilometer kilometers kilometre kilometres "},
    {UNIT, " mile miles "},
    {UNIT, " ft foot feet "},
    {UNIT, " inch inches "},
    {UNIT, " gram grams "},
    {UNIT, " kg kilogram kilograms "},
    {UNIT, " lb lbs pound pounds "},
    {UNIT, " ms milliseconds "},
    {UNIT, " sec secs second seconds "},
    {UNIT, " min mins minute minutes "},
    {UNIT, " hr hrs hour hours "},
    {UNIT, " day days "},
    {UNIT, " week weeks "},
    {UNIT, " month months "},
    {UNIT, " year years "},
};

_Static_assert(COUNT_OF(rows) <= 8 * sizeof(Meanings), "a bit for each row");

Meanings meanings_of(const Token *token) {
    Meanings meanings = 0;
    for (size_t row = 0; token->kind != TOKEN_NUMBER && row < COUNT_OF(rows); row++)
        meanings |= (Meanings)token_is_among(token, rows[row].words) << row;
    return meanings;
}

Meanings meanings_against(Meanings meanings) {
    uint32_t topics = 0;
    for (size_t row = 0; row < COUNT_OF(rows); row++)
        topics |= (uint32_t)(meanings >> row & 1) << rows[row].topic;
    Meanings rivals = 0;
    for (size_t row = 0; row < COUNT_OF(rows); row++)
        rivals |= (Meanings)(topics >> rows[row].topic & 1) << row;
    return rivals & ~meanings;
}
