/* What a shrinker starts from, and how it asks whether a smaller input still fails. */
#pragma once

#include "judge/support/buffer.h"
#include "judge/variant/choices.h"

typedef struct {
    Text text;
    ChoiceList choices; /* what a built-in generator decided, which is what gets shrunk */
} GeneratedInput;

/* Make it the first member of a struct that holds whatever `fails` needs. */
typedef struct FailureTest {
    bool (*fails)(struct FailureTest *test, Text input);
} FailureTest;
