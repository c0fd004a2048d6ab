/* Numbers texts in the order in which they are first met. They are compared byte for byte. */
#pragma once

#include "judge/support/names.h"

/* A zeroed one is empty. Its memory belongs to the arena given to distinct_place. */
typedef struct {
    Texts texts;
    Names places;
} Distinct;

/* The text's place in `texts`. A new one is copied to the end. */
size_t distinct_place(Distinct *distinct, Arena *arena, Text text);
