/* The types of C and C++ that a value of the notation can become, and reading one from a header. */
#pragma once

#include "judge/support/buffer.h"

typedef enum {
    NATIVE_UNSUPPORTED,
    NATIVE_VOID,
    NATIVE_BOOL,
    NATIVE_CHAR,
    NATIVE_WHOLE,
    NATIVE_REAL,
    NATIVE_STRING, /* C++'s; C's is a pointer to char */
    NATIVE_VECTOR,
    NATIVE_SET,
    NATIVE_MAP,
    NATIVE_PAIR,
    NATIVE_CLASS, /* or a struct */
    NATIVE_POINTER,
} NativeKind;

typedef struct NativeType {
    NativeKind kind;
    const char *spelling; /* without its own `const` and `&`. Only a class's needs the header. */
    const char *tag;      /* of a class, the same under each of its typedefs */
    int bits;             /* of a whole number */
    bool is_unsigned, is_const, is_reference;
    const struct NativeType *first, *second; /* what it points to, or holds */
} NativeType;

typedef struct {
    const char *name;
    NativeType type;
} NamedType;

/* A place among the words and marks of a header. */
typedef struct {
    Arena *arena;
    Strings tokens;
    size_t at;
    LIST_OF(NamedType) named; /* by the typedefs and classes so far */
} HeaderReader;

/* Without comments and the preprocessor's lines. */
HeaderReader header_reader_of(Text source, Arena *arena);
/* "" at the end. */
const char *header_peek(const HeaderReader *reader);
bool header_take(HeaderReader *reader, const char *token);
/* NULL unless the next token is a word. */
const char *header_take_name(HeaderReader *reader);
/* The next token, or a bracket with all that is in it. */
void header_skip(HeaderReader *reader);
/* The tokens from `start` to here, as one would write them. */
const char *header_spelled(const HeaderReader *reader, size_t start);

/* The type that a declaration begins with, up to any `*`. */
NativeType native_take_base(HeaderReader *reader);
/* The stars and ampersands after that. */
NativeType native_take_pointers(HeaderReader *reader, NativeType type);
NativeType native_pointer_to(NativeType type, Arena *arena);

/* A pointer that a name holds, and that the judge does not look behind. */
static inline bool native_is_handle(const NativeType *type) {
    return type->kind == NATIVE_POINTER && (type->first->kind == NATIVE_CLASS || type->first->kind == NATIVE_VOID);
}

static inline bool native_is_c_string(const NativeType *type) {
    return type->kind == NATIVE_POINTER && type->first->kind == NATIVE_CHAR;
}

static inline bool native_is_array(const NativeType *type) {
    return type->kind == NATIVE_POINTER && !native_is_handle(type) && !native_is_c_string(type);
}
