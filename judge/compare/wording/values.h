/* The values in an output, apart from its wording, for any exercise and with no code for it.
 *
 * A Wording is learned once from the goldens, and once more from each program's own answers. It is then only read,
 * by any thread. Text that might be a value is one: a doubt costs a PE, and never gives one. */
#pragma once

#include "judge/compare/compare.h"
#include "judge/compare/tokens.h"

typedef struct Wording Wording;

typedef struct {
    Text input, output;
    Text expected; /* for a program's answer */
} Sample;

/* Neither depends on the order of the samples, or keeps a pointer into them. What `comparison` lets pass is no
 * part of a value. */
const Wording *wording_of_goldens(Arena *arena, const Sample *goldens, size_t count, Comparison comparison);
const Wording *wording_of_program(Arena *arena, const Wording *goldens, const Sample *answers, size_t count);

typedef struct {
    const Token *token;
    uint64_t identity; /* the token's key, or a key of its spelling where that is part of the answer */
    /* Its place, each 0 unless the exercise's layout is part of the answer. */
    bool starts_line;
    uint32_t spaces;
    bool after_prompt; /* wording stands before it on its line, so its own indentation cannot be told */
    Text label;        /* optional: "Fee" */
    uint64_t named_by; /* a bit for each word of the goldens' wording that stands next to it */
} Value;

typedef struct {
    bool readable; /* false if the output is longer than MAX_TOKENISED_BYTES; then it agrees with nothing */
    Comparison comparison;
    Tolerance tolerance; /* the comparison's */
    Tokens tokens;
    bool *is_value; /* for each token */
    LIST_OF(Value) list;
} Values;

/* The result points into `output`. Read a golden, or the solution's output, with the goldens' wording. */
Values values_read(Arena *arena, const Wording *wording, Text input, Text output);
static inline bool values_include(const Values *values, const Token *token) {
    return values->is_value[token - values->tokens.items];
}

/* For a case that has a comparison of its own. */
void values_compare_by(Values *expected, Comparison comparison);

/* One value, wherever it stands. */
bool value_matches(const Values *expected, const Value *wanted, const Value *given);
/* The same values in the same order, and none under the label of another. See also doubts.h. */
bool values_agree(const Values *expected, const Values *actual);
/* "Fee: expected 4, got 2". NULL if they agree, and where quoting the lines says it better. */
const char *values_difference(Arena *arena, const Values *expected, const Values *actual);
/* Equal for outputs that give the same values in the same order, whoever worded them. */
uint64_t values_hash(const Values *values);

/* Whether a label is a request, as in "Enter a number:" or "How many?". */
bool tokens_ask(const Token *first, const Token *last);
/* Whether the goldens use this word at all. */
bool wording_knows(const Wording *wording, const Token *word);
