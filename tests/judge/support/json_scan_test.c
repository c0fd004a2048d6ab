#include "judge/support/json_scan.h"
#include "tests/unit.h"

static const char *tokens_of(const char *json) {
    Buffer tokens = {0};
    JSON_EACH_TOKEN (token, test_json(json))
        buffer_printf(&tokens, "<%.*s>", TEXT_ARGS(token.text));
    return buffer_finish(&tokens, test_arena);
}

static const char *copy_of(const char *json) {
    Buffer copy = {0};
    json_put_copy(&copy, NULL, test_json(json));
    return buffer_finish(&copy, test_arena);
}

TEST(tokens_keep_their_spelling) {
    ck_assert_str_eq(tokens_of(" {'a\\'],' :[-1.50E+3,true ] }#"),
                     test_json("<{><'a\\'],'><:><[><-1.50E+3><,><true><]><}><#>").data);
}

TEST(a_string_that_ends_in_a_backslash_is_unclosed) {
    ck_assert(json_scan(test_json("'a\\")).is_unclosed);
    ck_assert(json_scan(test_json("'a\\'")).is_unclosed);
    ck_assert(!json_scan(test_json("'a\\\\'")).is_unclosed);
}

TEST(a_value_is_skipped_with_all_that_it_holds) {
    JsonScanner scanner = json_scan(test_json(" [{'a': ']'}, [] ] , 2"));
    ck_assert(text_equal(json_skip_value(&scanner), test_json("[{'a': ']'}, [] ]")));
    ck_assert(json_skip(&scanner, JSON_COMMA));
    ck_assert_int_eq(scanner.kind, JSON_NUMBER);
}

TEST(json_that_stops_early_is_told_from_damaged_json) {
    const char *const cut[] = {"{", "{'a", "{'a':", "{'a':[tr", "{'a':[1,", "[{}"};
    const char *const other[] = {"", "'a", "{}", "{'a' 1", "{1", "[1,]", "[1}", "['a\n", "[\x01"};
    for (size_t i = 0; i < COUNT_OF(cut); i++)
        ck_assert_msg(json_is_cut_short(test_json(cut[i])), "%s", cut[i]);
    for (size_t i = 0; i < COUNT_OF(other); i++)
        ck_assert_msg(!json_is_cut_short(test_json(other[i])), "%s", other[i]);
}

TEST(a_copy_is_compact_and_strict) {
    ck_assert_str_eq(copy_of("[ 007, -.5, 1., 0.0, '0 1.\t' ]"), test_json("[7,-0.5,1,0.0,'0 1.\\u0009']").data);
}
