/* Examples for a test, written as for test_json. */
#pragma once

#include "judge/exercise/inputs/shape_read.h"
#include "tests/unit.h"

static inline Examples test_examples(const char *const *inputs) {
    LIST_OF(Text) texts = {0};
    for (; *inputs; inputs++)
        LIST_PUSH(test_arena, &texts, test_json(*inputs));
    return examples_learn(test_arena, texts.items, texts.count);
}

#define EXAMPLES(...) test_examples((const char *const[]){__VA_ARGS__, NULL})
