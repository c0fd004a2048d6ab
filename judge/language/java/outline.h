/* The classes of a Java source, as far as its braces show them. */
#pragma once

#include "judge/language/interface/scan.h"

#define JAVA_MAIN "\\bvoid\\s++main\\s*+\\("

typedef struct {
    const char *package;     /* or NULL */
    const char *main_class;  /* the outermost with a main method, as "Outer$Inner"; or NULL */
    const char *public_type; /* at the top level, or NULL */
    bool is_compact;         /* its main method is in no class, as Java 25 allows, so the file names the class */
} JavaOutline;

/* `code` has no comments or strings. */
JavaOutline java_outline(Arena *arena, Text code);
