/* The values in an output, apart from its wording, for any exercise and with no code for it. Text that might be a
 * value is taken for one, so an error here can cost a PE, but never gives one. */
#pragma once

#include "judge/compare/compare.h"
#include "judge/compare/wording/rule.h"

/* From wording_of_goldens or wording_of_program. */
typedef struct Wording Wording;

typedef struct {
    Text input, output;
    Text expected; /* for a program's answer */
} Sample;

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

#define EACH_VALUE(value, values) EACH_LISTED (Value, value, (values)->list)

/* The result points into `output`. Read a golden, or the solution's output, with the goldens' wording. */
Values values_read(Arena *arena, const Wording *wording, Text input, Text output);
/* For a case that has a comparison of its own. */
void values_compare_by(Values *expected, Comparison comparison);

/* False for NULL. */
static inline bool values_include(const Values *values, const Token *token) {
    return token && values->is_value[token - values->tokens.items];
}

size_t values_count_marks(const Values *values);

/* How many values at the start repeat `echoed` values of the input, set apart from an answer that follows. */
size_t values_echo_length(const Wording *wording, const Values *values, const Tokens *input, size_t echoed);
extern const WordingRule echo_rules[];
/* For the last value that repeats the input, and the value after it. */
Cues echo_cues(const Wording *goldens, const Token *last, const Token *next);

/* One value, wherever it stands. */
bool value_matches(const Values *expected, const Value *wanted, const Value *given);
/* The same, or one number with and without an exponent: 1.0E7 and 10000000. */
bool value_equals(const Values *expected, const Value *wanted, const Value *given);
/* How many are equal and laid out alike, from the start. */
size_t values_common_start(const Values *expected, const Values *actual);
/* The same values in the same order, and none under the label of another. See also doubts.h. */
bool values_agree(const Values *expected, const Values *actual);
/* Equal for outputs that give the same values in the same order, whoever worded them. */
uint64_t values_hash(const Values *values);
