/* The ways in which a word may differ from the golden's and still be that word. */
#include "judge/compare/wording/respelling.h"

#include "judge/support/names.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <strings.h>
#include <sys/param.h>

/* "Al" is not short for "Alice", nor "Ann" for "Anna", and "winless" does not spell out "win". */
enum { MIN_STEM_BYTES = 3, MIN_DROPPED_BYTES = 3, MIN_SPELLED_OUT_BYTES = 5, MAX_MISSPELT_BYTES = 64 };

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
    if (word->kind != TOKEN_WORD)
        return false;
    return differs_in_ending(word->text, golden->text) || is_half_of(word, golden) || is_half_of(golden, word) ||
           is_misspelling(word->text, golden->text);
}
