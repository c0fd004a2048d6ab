/* Numbers texts in the order in which they are first met. Unlike Names, it compares them byte for byte. */
#pragma once

#include "judge/support/buffer.h"

/* A zeroed one is empty. Its memory belongs to the arena given to distinct_place. */
typedef struct {
    Texts texts;
    size_t *slots; /* open addressing; a place in `texts` plus one */
    size_t slot_count;
} Distinct;

/* The text's place in `texts`. A new one is copied to the end. */
size_t distinct_place(Distinct *distinct, Arena *arena, Text text);
