/* What is known of one author's way with words. wording_*.c learn it, and roles.c and values.c read by it. */
#pragma once

#include "judge/compare/wording/census.h"
#include "judge/compare/wording/values.h"

typedef enum {
    /* Of a token's key. */
    IS_WORDING = 1 << 0,
    IS_VALUE = 1 << 1,    /* the goldens use this word or mark as a value */
    IS_CONSTANT = 1 << 2, /* every golden gives this number as a value, in one place */
    /* Of a word's key: what stands next to it. */
    COUNTS_LABELS = 1 << 3,      /* "Case 1:", "Case 2:" and so on, in every answer */
    VALUE_FOLLOWS = 1 << 4,      /* "is 5" */
    VALUE_FOLLOWS_MARK = 1 << 5, /* "Fee: 5" */
    VALUE_PRECEDES = 1 << 6,     /* "5 is" */
    /* Of a token between its neighbours (key_in_context). */
    IS_STEADY = 1 << 7, /* it is there in every answer, equally often */
    /* Of the two neighbours alone (key_of_context). */
    HOLDS_NUMBER = 1 << 8, /* the goldens' wording has a number here */
    /* Beside COUNTS_LABELS. */
    COUNTS_FROM_ZERO = 1 << 9,
} Trait;

/* Which differences the goldens show to be part of the answer. */
typedef struct {
    bool passes_words; /* words go from the input to the output */
    bool spelling;     /* letter case */
    bool marks;        /* punctuation too */
    bool lines;        /* where lines break */
    bool spaces;       /* how far apart values stand */
} Significance;

enum { MAX_ECHOED = 8, ECHOES_ALL = MAX_ECHOED + 1, MAX_NAMING_WORDS = 64 };

struct Wording {
    const Wording *goldens; /* itself, for the goldens */
    Census traits;
    bool varied;   /* it was learned from different outputs, so that being steady means something */
    size_t echoed; /* how many of the input's values a program repeats before it answers; or ECHOES_ALL */
    /* For the goldens only. */
    Comparison comparison;
    Significance matters;
    struct {
        uint64_t key, stem;
    } naming_words[MAX_NAMING_WORDS]; /* the words behind the bits of Value.named_by */
    size_t naming_word_count;
};

/* A key for how a word starts, or 0 for a short word. */
uint64_t token_stem(const Token *word);
uint64_t key_in_context(const Token *token);
uint64_t key_of_context(const Token *token);

/* Whether the author's own traits or the goldens' have one of these. */
bool wording_has(const Wording *wording, uint64_t key, uint32_t any_trait);
bool token_is_wording_word(const Wording *wording, const Token *token);
bool token_is_steady(const Wording *wording, const Token *token);
/* "not", "isn't", "error": a word that turns a sentence round. */
bool token_denies(const Token *token);
/* The number in "Case 2:". */
bool token_may_count_labels(const Token *token);

/* The word that introduces a token, and which of the traits VALUE_FOLLOWS and VALUE_FOLLOWS_MARK would say so. */
const Token *token_introduction(const Token *token, Trait *trait);
/* Whether this author puts values where the token stands. */
bool token_is_in_slot(const Wording *wording, const Token *token);

/* Which tokens are values. */
bool *roles_of(Arena *arena, const Wording *wording, const Tokens *tokens, Text input);
/* How many values at the start repeat `echoed` values of the input, set apart from an answer that follows. */
size_t values_echo_length(const Wording *wording, const Values *values, const Tokens *input, size_t echoed);
