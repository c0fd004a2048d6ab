/* What an exercise's header declares, which is how a call finds its function in C and C++. */
#pragma once

#include "judge/calls/header/native_type.h"

/* Far more than any exercise's. docs/calls.md states it. */
enum { MAX_HEADER_BYTES = 256 << 10 };

typedef enum { MEMBER_FUNCTION, MEMBER_STATIC, MEMBER_METHOD, MEMBER_FIELD, MEMBER_CONSTRUCTOR } MemberKind;

/* One way to call a function. A default argument gives it another. */
typedef struct {
    MemberKind kind;
    const char *name;
    const char *scope; /* "" or "shapes::", of a function */
    NativeType owner;  /* of any other */
    NativeType result;
    LIST_OF(NativeType) parameters;
    bool gives_length;       /* it returns an array, and writes the length to its last parameter */
    const char *unsupported; /* optional: the first type that no value can become */
    const char *declaration; /* for messages */
} Prototype;

typedef struct {
    const char *name; /* of the file */
    Text text;
    LIST_OF(Prototype) prototypes;
} ExerciseHeader;

/* What it cannot make sense of is passed over. */
ExerciseHeader header_read(const char *name, Text text, Arena *arena);
