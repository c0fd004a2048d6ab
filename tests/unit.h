/* Check, with tests that register themselves: one that is written cannot be left out of the run. */
#pragma once

#include "judge/variant/case.h"

/* Check's Suite would clash with the judge's. */
#define Suite CheckSuite
#include <check.h>
#undef Suite

void unit_register(const char *file, const TTest *test);

#define TEST(name)                                                                                                 \
    static void name##_body(void);                                                                                 \
    START_TEST(name) {                                                                                             \
        name##_body();                                                                                             \
    }                                                                                                              \
    END_TEST                                                                                                       \
    __attribute__((constructor)) static void name##_register(void) {                                               \
        unit_register(__FILE__, name);                                                                             \
    }                                                                                                              \
    static void name##_body(void)

/* Released after each test. */
extern Arena *const test_arena;

/* Single quotes become double quotes, to keep JSON in tests readable. */
Text test_json(const char *text);

/* The output of a case written as for test_json, or "error: MESSAGE". */
const char *test_run(const Variant *variant, const char *json, CaseOptions options);

#define ASSERT_CONTAINS(text, part)                                                                                \
    do {                                                                                                           \
        const char *whole_ = (text);                                                                               \
        ck_assert_msg(strstr(whole_, part), "\"%.2000s\" is not in \"%.2000s\"", part, whole_);                    \
    } while (0)
