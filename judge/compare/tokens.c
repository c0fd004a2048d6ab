/* Splits any bytes into tokens, in one pass. Numbers are keyed by their digits, so that no two long ones are taken
 * for equal. */
#include "judge/compare/tokens.h"

#include "judge/support/character.h"
#include "judge/support/hash.h"
#include "judge/support/number.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

enum {
    MAX_LISTED_WORD = 16,  /* no list for token_is_among has a longer one */
    MAX_NUMBER_BYTES = 40, /* twice the digits that a double holds, with a sign and an exponent */
    MAX_ESCAPE_BYTES = 24, /* enough for a colour in RGB and a style */
    TAB_SPACES = 8,
    GROUP_DIGITS = 3,
};
enum { MINUS_SIGN = 0x2212, FULL_WIDTH_COLON = 0xff1a, FULL_WIDTH_QUESTION_MARK = 0xff1f };

/* NUL past the end. */
static char byte_at(Text text, size_t offset) {
    if (offset >= text.length)
        return '\0';
    return text.data[offset];
}

static bool digit_at(Text text, size_t offset) {
    return isdigit((uint8_t)byte_at(text, offset));
}

static size_t skip_digits(Text text, size_t offset) {
    return offset + number_count_digits(text_from(text, offset));
}

/* Java writes 1.0E7, with no sign. Without the point that could be a word or a hexadecimal number. */
static size_t skip_exponent(Text text, size_t offset, bool fractional) {
    if (fractional && byte_at(text, offset) == 'E' && digit_at(text, offset + 1))
        return skip_digits(text, offset + 1);
    const char sign = byte_at(text, offset + 1);
    const bool exponent = tolower((uint8_t)byte_at(text, offset)) == 'e' && (sign == '+' || sign == '-');
    return exponent && digit_at(text, offset + 2) ? skip_digits(text, offset + 2) : offset;
}

/* Where the digits start in -5, −5, -$5 and -.5; else 0. */
static size_t skip_minus(Text text) {
    const Character sign = character_first(text);
    if (text.length == sign.length || (sign.lower != '-' && sign.lower != MINUS_SIGN))
        return 0;
    const Character next = character_first(text_from(text, sign.length));
    return sign.length + (next.kind == CHARACTER_CURRENCY ? next.length : 0);
}

static uint64_t number_key(bool negative, Text whole, Text fraction, Text exponent) {
    while (whole.length && whole.data[0] == '0')
        whole = text_from(whole, 1);
    while (fraction.length && fraction.data[fraction.length - 1] == '0')
        fraction.length--;
    const bool below_zero = negative && (whole.length || fraction.length);
    const uint64_t sign = hash_byte(HASH_START, below_zero ? '-' : '+');
    return hash_field(hash_field(hash_field(sign, whole), fraction), exponent);
}

/* 10.0.0.1 and 24.12.2020 have no fraction, and each of their digits counts. */
static Token read_dotted(Text text, size_t end) {
    while (byte_at(text, end) == '.' && digit_at(text, end + 1))
        end = skip_digits(text, end + 1);
    const Text spelling = {text.data, end};
    return (Token){.text = spelling, .key = hash_field(HASH_START, spelling), .kind = TOKEN_NUMBER};
}

/* `glued` is the kind of the token that it touches on the left, or TOKEN_STRAY. */
static bool read_number(Text text, TokenKind glued, Token *token) {
    const size_t start = glued == TOKEN_NUMBER ? 0 : skip_minus(text);
    const size_t point = skip_digits(text, start);
    const bool fractional = byte_at(text, point) == '.' && digit_at(text, point + 1);
    if (point == start && (!fractional || (!start && glued != TOKEN_STRAY)))
        return false;
    const size_t digits_end = fractional ? skip_digits(text, point + 1) : point;
    if (byte_at(text, digits_end) == '.' && digit_at(text, digits_end + 1)) {
        *token = read_dotted(text, digits_end);
        return true;
    }
    const size_t end = skip_exponent(text, digits_end, fractional);
    const Text whole = {text.data + start, point - start};
    const Text fraction = fractional ? (Text){text.data + point + 1, digits_end - point - 1} : text_of("");
    const Text exponent = {text.data + digits_end, end - digits_end};
    *token = (Token){
        .text = {text.data, end}, .key = number_key(start > 0, whole, fraction, exponent), .kind = TOKEN_NUMBER};
    return true;
}

static bool letter_at(Text text, size_t offset) {
    return offset < text.length && character_first(text_from(text, offset)).kind == CHARACTER_LETTER;
}

static Token read_word(Text text) {
    Token token = {.text = {text.data, 0}, .key = HASH_START, .kind = TOKEN_WORD};
    while (token.text.length < text.length) {
        const Character next = character_first(text_from(text, token.text.length));
        const bool apostrophe = next.lower == '\'' && letter_at(text, token.text.length + 1);
        if (next.kind != CHARACTER_LETTER && !apostrophe)
            break;
        for (uint32_t point = next.lower; point; point >>= 8)
            token.key = hash_byte(token.key, (char)point);
        token.text.length += next.length;
    }
    return token;
}

/* The length of a sequence such as ESC [ 1 ; 32 m, or 0. */
static size_t escape_length(Text text) {
    if (!text_starts_with(text, "\033["))
        return 0;
    size_t end = 2;
    while (end < MAX_ESCAPE_BYTES && (digit_at(text, end) || byte_at(text, end) == ';'))
        end++;
    return isalpha((uint8_t)byte_at(text, end)) ? end + 1 : 0;
}

static bool is_one_of(uint32_t point, const char *characters) {
    return point && point < 0x80 && strchr(characters, (int)point);
}

static Token read_mark(Text text, Character first, TokenKind glued) {
    const size_t escape = escape_length(text);
    Token token = {.text = {text.data, escape ? escape : first.length}, .kind = TOKEN_SYMBOL};
    token.key = hash_field(HASH_START, token.text);
    const bool full_width = first.lower == FULL_WIDTH_COLON || first.lower == FULL_WIDTH_QUESTION_MARK;
    if (first.kind == CHARACTER_STRAY)
        token.kind = TOKEN_STRAY;
    else if (first.kind == CHARACTER_CURRENCY || full_width || is_one_of(first.lower, ".,;:!?=%\"'"))
        token.kind = TOKEN_PUNCTUATION;
    const bool within_number = glued == TOKEN_NUMBER && digit_at(text, first.length);
    token.ends_label = (full_width || is_one_of(first.lower, ":=>?")) && !within_number;
    return token;
}

Tokens tokens_of(Arena *arena, Text text) {
    /* Never NULL, so that a loop may add a count of 0 to it. */
    Tokens tokens = {.items = ARENA_NEW(arena, Token, 1), .capacity = 1};
    Text rest = text_prefix(text_without_bom(text), MAX_TOKENISED_BYTES);
    uint32_t spaces = 0;
    bool starts_line = true, in_angles = false;
    while (rest.length) {
        const Character first = character_first(rest);
        if (first.kind == CHARACTER_SPACE) {
            starts_line |= first.lower == '\n';
            spaces = first.lower == '\n' ? 0 : spaces + (first.lower == '\t' ? TAB_SPACES : 1);
            rest = text_from(rest, first.length);
            continue;
        }
        const TokenKind glued = starts_line || spaces ? TOKEN_STRAY : tokens.items[tokens.count - 1].kind;
        Token token;
        if (first.kind == CHARACTER_LETTER)
            token = read_word(rest);
        else if (!read_number(rest, glued, &token))
            token = read_mark(rest, first, glued);
        /* The > of <function f at 0x7f> is no prompt. */
        in_angles = (in_angles && !starts_line) || (first.lower == '<' && letter_at(rest, 1));
        if (in_angles && first.lower == '>')
            token.ends_label = in_angles = false;
        token.spaces = spaces;
        token.starts_line = starts_line;
        token.ends_line = true;
        if (!starts_line)
            tokens.items[tokens.count - 1].ends_line = false;
        LIST_PUSH(arena, &tokens, token);
        rest = text_from(rest, token.text.length);
        spaces = 0;
        starts_line = false;
    }
    return tokens;
}

bool token_is_among(const Token *token, const char *words) {
    if (!token || token->kind == TOKEN_STRAY || token->text.length > MAX_LISTED_WORD)
        return false;
    char wanted[MAX_LISTED_WORD + 3] = " ";
    for (size_t i = 0; i < token->text.length; i++)
        wanted[i + 1] = (char)tolower((uint8_t)token->text.data[i]);
    wanted[token->text.length + 1] = ' ';
    return strstr(words, wanted);
}

bool token_has_exponent(const Token *token) {
    const Text text = token->text;
    return token_is_number(token) && (memchr(text.data, 'e', text.length) || memchr(text.data, 'E', text.length));
}

bool token_touches_word(const Token *token) {
    return (token_is_word(token_before(token)) && !token->spaces) ||
           (token_is_word(token_after(token)) && !token[1].spaces);
}

bool token_may_count_labels(const Token *token) {
    const Token *after = token_after(token);
    if (!token_is_number(token) || !token_is_word(token_before(token)) || !after || !after->ends_label)
        return false;
    /* "x1 = " is a label, and "7 x 1 = " is a sum. */
    return !token->spaces || !token_is_among(after, " = ");
}

bool token_is_arrowhead(const Token *token) {
    return token_is_among(token, " > ") && !token->spaces && token_is_among(token_before(token), " - = ");
}

bool token_numeral(const Token *token, Numeral *number) {
    const size_t sign = skip_minus(token->text);
    if (token->kind != TOKEN_NUMBER || !numeral_read(text_from(token->text, sign), number))
        return false;
    number->negative = sign > 0;
    return true;
}

bool token_number(const Token *token, double *number) {
    if (token->kind != TOKEN_NUMBER || token->text.length > MAX_NUMBER_BYTES)
        return false;
    char spelling[MAX_NUMBER_BYTES + 1] = {0};
    memcpy(spelling, token->text.data, token->text.length);
    char *end;
    *number = strtod(spelling, &end);
    return !*end && isfinite(*number);
}

static bool parts_thousands(const Token *comma) {
    const Token *before = token_before(comma), *after = token_after(comma);
    if (!token_is_among(comma, " , ") || !token_is_number(before) || !after || comma->spaces || after->spaces)
        return false;
    return before->text.length - skip_minus(before->text) <= GROUP_DIGITS &&
           !memchr(before->text.data, '.', before->text.length) && skip_digits(after->text, 0) == GROUP_DIGITS;
}

Text tokens_without_grouping(Arena *arena, const Tokens *tokens, Text text) {
    Buffer joined = {0};
    EACH_TOKEN (token, *tokens) {
        if (!parts_thousands(token))
            continue;
        const size_t before = (size_t)(token->text.data - text.data);
        buffer_append(&joined, (Text){text.data, before});
        text = text_from(text, before + 1);
    }
    if (!joined.length)
        return (Text){0};
    buffer_append(&joined, text);
    return buffer_finish_text(&joined, arena);
}

const Token *tokens_first_of_kind(const Tokens *tokens, TokenKind kind) {
    EACH_TOKEN (token, *tokens)
        if (token->kind == kind)
            return token;
    return NULL;
}
