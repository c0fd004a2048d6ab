/* What has been learned about how the goldens, or one program, word their answers. Once it is learned it is only
 * read, by any thread. */
#pragma once

#include "judge/compare/compare.h"
#include "judge/compare/wording/census.h"
#include "judge/compare/wording/rule.h"

typedef enum {
    /* Of a token's key. */
    IS_WORDING = 1 << 0,
    IS_VALUE = 1 << 1,    /* the goldens use this word or mark as a value */
    IS_CONSTANT = 1 << 2, /* every golden gives this number as a value, in one place */
    /* Of a word's key: what stands next to it. */
    COUNTS_LABELS = 1 << 3,      /* "Case 1:", "Case 2:" and so on, in every answer */
    COUNTS_FROM_ZERO = 1 << 4,   /* the same, but the first is "Case 0:" */
    VALUE_FOLLOWS = 1 << 5,      /* "is 5" */
    VALUE_FOLLOWS_MARK = 1 << 6, /* "Fee: 5" */
    VALUE_PRECEDES = 1 << 7,     /* "5 is" */
    /* Of a token between its neighbours (key_in_context). */
    IS_STEADY = 1 << 8, /* it is there in every answer, equally often */
    /* Of the two neighbours alone (key_of_context). */
    HOLDS_NUMBER = 1 << 9, /* every golden has one and the same number here */
} Trait;

/* Which differences the goldens show to be part of the answer. */
typedef struct {
    Cues shown;        /* the cues from which wording_goldens.c decided */
    bool passes_words; /* words go from the input to the output */
    bool spelling;     /* letter case */
    bool marks;        /* punctuation too */
    bool lines;        /* where lines break */
    bool spaces;       /* how far apart values stand */
} Significance;

enum {
    MAX_ECHOED = 8, /* each shorter echo is tried on every answer; a longer one must be the whole input */
    ECHOES_ALL,
    MAX_NAMING_WORDS = 64, /* a bit for each */
};

typedef struct Wording {
    const struct Wording *goldens; /* itself, for the goldens */
    Census traits;
    bool varied;   /* it was learned from different outputs, so that being steady means something */
    size_t echoed; /* how many of the input's values a program repeats before it answers; or ECHOES_ALL */
    /* For the goldens only. */
    Comparison comparison;
    Significance matters;
    struct {
        uint64_t key, stem;
    } naming_words[MAX_NAMING_WORDS]; /* the words that can name a value, as "Min" and "Max" do */
    size_t naming_word_count;
} Wording;

uint64_t key_in_context(const Token *token);
uint64_t key_of_context(const Token *token);

/* Whether the wording's own traits or the goldens' have one of these. */
bool wording_has(const Wording *wording, uint64_t key, uint32_t any_trait);
/* Whether the goldens use this word at all. */
bool wording_knows(const Wording *wording, const Token *word);
bool token_is_wording_word(const Wording *wording, const Token *token);
bool token_is_steady(const Wording *wording, const Token *token);

/* The word that introduces a token, and which of the traits VALUE_FOLLOWS and VALUE_FOLLOWS_MARK would say so. */
const Token *token_introduction(const Token *token, Trait *trait);
/* Whether it stands beside a word as changing values do. */
bool token_is_in_value_place(const Wording *wording, const Token *token);

void wording_add_naming_word(Wording *goldens, const Token *word);
/* A bit for each naming word that the token stands for. */
uint64_t wording_naming_bits(const Wording *goldens, const Token *token);
