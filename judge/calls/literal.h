/* A value of the notation that all languages share: an argument, an expected result, or what a function returned.
 */
#pragma once

#include "judge/support/buffer.h"

/* Of one value. Its size counts each part once, and each byte of its strings and digits. docs/calls.md states both.
 * A driver gives up at twice the size, so that whatever can be expected can also be reported. */
enum { MAX_LITERAL_DEPTH = 100, MAX_LITERAL_SIZE = 1000000 };

typedef enum {
    LITERAL_NONE,
    LITERAL_BOOL,
    LITERAL_WHOLE, /* `text` has its digits, perhaps after a minus sign, and no zero before them */
    LITERAL_REAL,
    LITERAL_TEXT,
    LITERAL_LIST,
    LITERAL_TUPLE,
    LITERAL_SET,
    LITERAL_MAP,        /* `items` are its keys and their values, by turns */
    LITERAL_NAME,       /* in a statement: what an earlier one assigned */
    LITERAL_EXPRESSION, /* in a statement: source text for Python or JavaScript */
    LITERAL_OTHER,      /* in a reply: what has no notation, in words, such as "an object of type Jar" */
    LITERAL_KINDS
} LiteralKind;

typedef struct Literal Literal;
typedef LIST_OF(Literal) Literals;

struct Literal {
    LiteralKind kind;
    bool truth;
    double real; /* also the nearest to a whole number */
    Text text;
    Literals items;
};

static inline bool literal_is_number(const Literal *literal) {
    return literal->kind == LITERAL_WHOLE || literal->kind == LITERAL_REAL;
}

static inline bool literal_is_sequence(const Literal *literal) {
    return literal->kind == LITERAL_LIST || literal->kind == LITERAL_TUPLE;
}

static inline bool literal_is_collection(const Literal *literal) {
    return literal->kind >= LITERAL_LIST && literal->kind <= LITERAL_MAP;
}

/* How many of its `items` make one member: two in a map. */
static inline size_t literal_stride(const Literal *literal) {
    return literal->kind == LITERAL_MAP ? 2 : 1;
}

static inline Literal literal_of_text(Text text) {
    return (Literal){.kind = LITERAL_TEXT, .text = text};
}

static inline Literal literal_of_real(double real) {
    return (Literal){.kind = LITERAL_REAL, .real = real};
}

Literal literal_of_whole(int64_t number, Arena *arena);
/* False unless `digits` are only digits, perhaps after a minus sign. */
bool literal_read_digits(Text digits, Arena *arena, Literal *literal);

/* The members of a collection, or the bytes of a string. */
size_t literal_length(const Literal *literal);
/* The first part of that kind, at any depth; or NULL. */
const Literal *literal_find(const Literal *literal, LiteralKind kind);
