/* An output as numbers, words and marks, each with a key that its other spellings share. */
#pragma once

#include "judge/support/numeral.h"

/* A longer text is not split: a token takes more room than its bytes. */
enum { MAX_TOKENISED_BYTES = 256 * 1024 };

typedef enum {
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_PUNCTUATION, /* one character that prose puts around values: , . : ! ? quotes, $ and % */
    TOKEN_SYMBOL,      /* any other visible character, brackets too */
    TOKEN_STRAY,       /* a byte that shows as nothing or as rubbish, or a terminal's escape sequence */
} TokenKind;

typedef struct {
    Text text;
    uint64_t key; /* the same for 7, 07 and 7.0, and for yes and YES */
    TokenKind kind;
    uint32_t spaces; /* before it, on its line */
    bool starts_line, ends_line;
    bool ends_label; /* one of : = > ? where it can close a prompt or a label, which it cannot in 12:30 */
} Token;

typedef LIST_OF(Token) Tokens;

#define EACH_TOKEN(token, tokens) EACH_LISTED (Token, token, tokens)

/* Of the first MAX_TOKENISED_BYTES. The tokens point into `text`. */
Tokens tokens_of(Arena *arena, Text text);

/* With 1234567 for each 1,234,567. Absent if there is none. */
Text tokens_without_grouping(Arena *arena, const Tokens *tokens, Text text);

/* NULL if there is none. */
const Token *tokens_first_of_kind(const Tokens *tokens, TokenKind kind);

/* These three and token_is_among are false for NULL, so that they can be asked of a neighbour. */
static inline bool token_is_number(const Token *token) {
    return token && token->kind == TOKEN_NUMBER;
}

static inline bool token_is_word(const Token *token) {
    return token && token->kind == TOKEN_WORD;
}

static inline bool token_is_mark(const Token *token) {
    return token && token->kind != TOKEN_NUMBER && token->kind != TOKEN_WORD;
}

/* The neighbours of a token in its list, or NULL at that end of its line. */
static inline const Token *token_before(const Token *token) {
    return token->starts_line ? NULL : token - 1;
}

static inline const Token *token_after(const Token *token) {
    return token->ends_line ? NULL : token + 1;
}

/* From the start of one token to the end of a later one. */
static inline Text tokens_span(const Token *first, const Token *last) {
    return (Text){first->text.data, (size_t)(last->text.data - first->text.data) + last->text.length};
}

/* Whether it is one of `words`, which are in lower case, each with a space on both sides: " yes no ". */
bool token_is_among(const Token *token, const char *words);
bool token_has_exponent(const Token *token);
/* With no space between them, as the 3 of "a3b2" does. */
bool token_touches_word(const Token *token);
/* The number in "Case 2:". */
bool token_may_count_labels(const Token *token);
/* The > of -> or =>. */
bool token_is_arrowhead(const Token *token);
/* False unless it is a number with one point at most. */
bool token_numeral(const Token *token, Numeral *number);
/* False unless it is a number that a double can hold. */
bool token_number(const Token *token, double *number);
