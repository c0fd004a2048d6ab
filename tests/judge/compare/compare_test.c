#include "judge/compare/compare.h"
#include "tests/unit.h"

static const Comparison lines = {0}, exact = {.mode = COMPARE_EXACT}, tokens = {.mode = COMPARE_TOKENS},
                        json = {.mode = COMPARE_JSON},
                        near = {COMPARE_TOKENS, true, 0.01, 0.01, .minds_case = false};

static const char *verdict(Comparison comparison, const char *expected, const char *actual) {
    const char *message = compare_outputs(test_arena, comparison, text_of(expected), text_of(actual));
    return message ? message : "same";
}

TEST(lines_ignore_what_editors_change) {
    ck_assert_str_eq(verdict(lines,
                             "\xef\xbb\xbf"
                             "a \t\r\nb\r\n\r\n \n",
                             "a\nb"),
                     "same");
    ck_assert_str_eq(verdict(lines, "\n\n", ""), "same");
}

TEST(lines_keep_indentation_inner_blank_lines_and_case) {
    ck_assert_str_eq(verdict(lines, "a\n", " a\n"), "line 1: expected \"a\", got \" a\"");
    ck_assert_str_eq(verdict(lines, "a\nb\n", "a\n\nb\n"), "line 2: expected \"b\", got \"\"");
    ck_assert_str_eq(verdict(lines, "a\n", "A\n"), "line 1: expected \"a\", got \"A\"");
    ck_assert_str_eq(verdict(lines, "a\nb\n", "a\n"), "line 2: expected \"b\", got the end of the output");
    ck_assert_str_eq(verdict(lines, "", "a\n"), "line 1: expected the end of the output, got \"a\"");
}

TEST(a_nul_is_neither_a_blank_nor_the_end) {
    ck_assert_ptr_nonnull(compare_outputs(test_arena, lines, text_of("a"), (Text){"a\0", 2}));
    ck_assert_ptr_nonnull(compare_outputs(test_arena, tokens, (Text){"a\0b", 3}, (Text){"a\0c", 3}));
    ck_assert_ptr_nonnull(compare_outputs(test_arena, near, text_of("1"), (Text){"1\0", 2}));
}

TEST(exact_shows_the_invisible) {
    ck_assert_str_eq(verdict(exact, "a\n", "a\n"), "same");
    ck_assert_str_eq(verdict(exact, "a\n", "a \r\n"), "line 1: expected \"a\\n\", got \"a·\\r\\n\"");
    ck_assert_str_eq(verdict(exact, "a\n", "a"), "line 1: expected \"a\\n\", got \"a\"");
}

TEST(a_difference_far_along_a_line_is_in_the_excerpt) {
    const char *message =
        verdict(lines, arena_printf(test_arena, "%05000d7", 0), arena_printf(test_arena, "%05000d8", 0));
    ASSERT_CONTAINS(message, "007\", got \"…000");
    ASSERT_CONTAINS(message, "008\"");
    ck_assert_uint_lt(strlen(message), 120);
}

TEST(tokens_ignore_spacing_and_ascii_case_only) {
    ck_assert_str_eq(verdict(tokens, "Yes 1\n2\n", "  yES\n\n1\t2"), "same");
    ck_assert_str_eq(verdict(tokens, "å", "Å"), "token 1: expected \"å\", got \"Å\"");
    ck_assert_str_eq(verdict(tokens, "1", "1.0"), "token 1: expected \"1\", got \"1.0\"");
    ck_assert_str_eq(verdict(tokens, "1", "1 2"), "token 2: expected the end of the output, got \"2\"");
}

TEST(tolerance_is_absolute_or_relative) {
    ck_assert_str_eq(verdict(near, "0 1000 -1000 0.5 INF nan", "0.009 1009 -1009 5e-1 inf NaN"), "same");
    const char *const apart[][2] = {{"0", "0.011"}, {"1000", "1011"}, {"1", "nan"},       {"inf", "infinity"},
                                    {"16", "0x10"}, {"1", "1x"},      {"1e999", "2e999"}, {"0", "-"}};
    for (size_t i = 0; i < COUNT_OF(apart); i++)
        ASSERT_CONTAINS(verdict(near, apart[i][0], apart[i][1]), "token 1: expected");
}

TEST(json_is_compared_by_value) {
    ck_assert_str_eq(verdict(json, "{\"a\":1,\"b\":[2]}", "{ \"b\": [2.0],\n\"a\": 1e0 }\n"), "same");
    ck_assert_str_eq(verdict(json, "[1,2]", "[2,1]"), "[0]: expected 1, got 2");
    ASSERT_CONTAINS(verdict(json, "[1]", "[1] and more"), "the output is not JSON: line 1, column 5");
    ASSERT_CONTAINS(verdict(json, "oops", "[1]"), "the expected output is not JSON");
}

TEST(a_difference_of_exactly_the_tolerance_passes) {
    const Comparison millionth = {COMPARE_TOKENS, true, 1e-6, 1e-6, .minds_case = false};
    ck_assert_str_eq(verdict(millionth, "0.100000 0.1 3000000", "0.100001 .099999 +3000003."), "same");
    ASSERT_CONTAINS(verdict(millionth, "0.1", "0.10000100000000000000000000001"), "token 1");
}

TEST(an_exponent_of_any_size_costs_nothing) {
    ck_assert_str_eq(verdict(near, "1e9999999999999999 0", "1.01e9999999999999999 1e-9999999999999999"), "same");
    ASSERT_CONTAINS(verdict(near, "-1e-9999999999999999", "0.01"), "token 1");
    ASSERT_CONTAINS(verdict(json, "1e99999999999999999999", "1e99999999999999999998"), "expected 1e");
}

TEST(json_numbers_keep_every_digit) {
    ck_assert_str_eq(verdict(json, "[9007199254740993]", "[9007199254740992]"),
                     "[0]: expected 9007199254740993, got 9007199254740992");
    const Comparison near_json = {COMPARE_JSON, true, 1e-6, 1e-6, .minds_case = false};
    ck_assert_str_eq(verdict(near_json, "2", "2.00000000000000000001"), "same");
    const char *power = arena_printf(test_arena, "1%05000d", 0);
    ck_assert_str_eq(verdict(json, "1e5000", power), "same");
    ck_assert_str_eq(verdict(json, power, arena_printf(test_arena, "1%05000d", 7)),
                     "the JSON value: expected …0000000000000000000000000, got …0000000000000000000000007");
}

TEST(what_is_no_json_number_is_refused_at_its_place) {
    const char *const outputs[] = {"[1234, 01]", "[1234, 1.]",  "[1234, -.5]",
                                   "[1234, 1e]", "[1234, 0x1]", "[1234, 1-2]"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        ASSERT_CONTAINS(verdict(json, "[1234, 1]", outputs[i]), "the output is not JSON: line 1, column ");
    ASSERT_CONTAINS(verdict(json, "[1]", "[1234 5678]"), "column 7: invalid JSON at \"5678]\"");
}

TEST(expected_tokens_are_laid_out_in_the_lines_of_the_output) {
    Text expected = text_of("1 2 3 4 5"), actual = text_of("1 2\n4 5\n");
    compare_narrow(test_arena, (Comparison){.mode = COMPARE_TOKENS}, &expected, &actual);
    ck_assert_str_eq(expected.data, "1 2\n3\n4 5\n");
}
