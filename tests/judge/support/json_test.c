#include "judge/support/random.h"
#include "tests/unit.h"

static Error error;

static Json parse(const char *text) {
    error = (Error){0};
    return json_parse(test_arena, test_json(text), 1, NULL, &error);
}

static const char *syntax_error(const char *text) {
    ck_assert_msg(!json_ok(parse(text)), "%s was accepted", text);
    return error.message;
}

TEST(what_cjson_lets_through_is_refused) {
    ASSERT_CONTAINS(syntax_error("{} x"), "line 1, column 4: text follows");
    ASSERT_CONTAINS(syntax_error("{}\n{}"), "--jsonl");
    ASSERT_CONTAINS(syntax_error("['a\\u0000b']"), "line 1, column 4: a string may not hold");
    ASSERT_CONTAINS(syntax_error("['æ',\r\n '\xe6']"), "line 2, column 3: the input is not UTF-8");
    ASSERT_CONTAINS(syntax_error("{'a': [{'b': 1, 'c': 2, 'b': 3}]}"), "a[0].b: duplicate key");
    ck_assert_str_eq(json_string(parse("'\\\\u0000'")), "\\u0000");
}

TEST(syntax_errors_have_a_place_and_a_cause) {
    ASSERT_CONTAINS(syntax_error(" \n"), "the input is empty");
    ASSERT_CONTAINS(syntax_error("{'a': [1, 2"), "ends too early");
    ASSERT_CONTAINS(syntax_error("{'a': [1, 2,]}"), "column 13: invalid JSON at \"]}\"; no comma");
    ASSERT_CONTAINS(syntax_error("{'a': 1,}"), "column 9: invalid JSON at \"}\"; no comma");
    ASSERT_CONTAINS(syntax_error("{a: 1}"), "column 2: invalid JSON at \"a: 1}\"");
    ASSERT_CONTAINS(syntax_error("{“a”: 1}"), "column 2: invalid JSON at \"“a”: 1}\"; text goes in straight");
    ASSERT_CONTAINS(syntax_error("{'a': 1\r'b': 2}"), "line 2, column 1");
    ASSERT_CONTAINS(syntax_error("{'a': 1 // one\n}"), "no comments");
    ASSERT_CONTAINS(syntax_error("{'a': 'b}"), "never closed");
    ASSERT_CONTAINS(syntax_error("['a,''b']"), "column 6: invalid JSON at \"\"b\"]\"; expected a comma");
    ASSERT_CONTAINS(syntax_error("{'a': 'C:\\dir'}"), "backslash");
}

TEST(numbers_are_exact_or_refused) {
    ck_assert_int_eq(json_int(parse("12.0"), 0, 99), 12);
    ck_assert_int_eq(json_int(parse("'12'"), 0, 99), 12);
    ck_assert_int_eq(json_int(parse("1.2e1"), 0, 99), 12);
    const char *const refused[] = {"2.5",  "100",  "-1",  "1e999", "4294967308",
                                   "true", "null", "'x'", "[12]",  "2.0000000000000000001"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        const Json value = parse(refused[i]);
        json_int(value, 0, 99);
        ck_assert_msg(!json_ok(value), "%s", refused[i]);
    }
    ck_assert_uint_eq(json_seed(parse("'18446744073709551615'")), UINT64_MAX);
    const Json rounded = parse("9007199254740993");
    json_seed(rounded);
    ck_assert(!json_ok(rounded));
}

TEST(the_first_error_sticks_with_its_path) {
    const Json root = parse("{'a': {'list': [1, 'x', 'y']}}");
    size_t seen = 0;
    JSON_EACH (item, json_member(json_member(root, "a"), "list"))
        seen += (size_t)json_int(item, 1, 9);
    json_string(json_member(root, "missing"));
    ck_assert_uint_eq(seen, 2);
    ck_assert_str_eq(error.message, "a.list[1]: expected a whole number from 1 to 9, found \"x\"");
}

TEST(a_member_is_copied_as_it_was_written) {
    const Json root = parse("{'x': {'id': 1}, 'y' : 'id,:', 'id' : 12345678901234567890 }");
    ck_assert(text_equal(json_source_of(root, "id"), text_of("12345678901234567890")));
    ck_assert_ptr_null(json_source_of(root, "other").data);
}

TEST(written_json_reads_back) {
    Buffer out = {0};
    json_open_object(&out, NULL);
    json_put_string(&out, "text", "a\"\\\n\x01æ{");
    json_put_int(&out, "least", INT64_MIN);
    json_put_real(&out, "real", 100.504, 2);
    json_put_real(&out, "whole", 100, 2);
    json_put_seed(&out, "seed", UINT64_MAX);
    json_close_object(&out);
    ck_assert_str_eq(buffer_finish(&out, test_arena),
                     test_json("{'text':'a\\'\\\\\\n\\u0001æ{','least':-9223372036854775808,'real':100.5,'whole':"
                               "100,'seed':'18446744073709551615'}")
                         .data);
}

/* The first outputs of SplitMix64 from state 0, as published with the algorithm. */
TEST(the_random_sequence_is_splitmix64) {
    Random random = {0};
    ck_assert_uint_eq(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}
