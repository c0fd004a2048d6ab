/* Which texts count as a hidden case's input. */
#include "judge/exercise/hidden_inputs.h"
#include "judge/result/result.h"
#include "tests/unit.h"

static void add(HiddenInputs *inputs, const char *input, bool is_hidden) {
    ck_assert(hidden_inputs_add(inputs, &(CaseFile){.text = test_json(input)}, is_hidden, test_arena, &(Error){0}));
}

static bool are_one_input(const char *hidden, const char *other) {
    HiddenInputs inputs = {0};
    add(&inputs, hidden, true);
    return hidden_inputs_include(&inputs, test_json(other));
}

TEST(spacing_counts_only_where_it_parts_two_words) {
    ck_assert(are_one_input("1, 2\r\n", "1,2"));
    ck_assert(are_one_input("1 2\n", "\xef\xbb\xbf  1\n\t2"));
    ck_assert(!are_one_input("1 2", "12"));
    ck_assert(!are_one_input("é è", "éè"));
    ck_assert(!are_one_input("1 2", "2 1"));
}

TEST(json_is_one_input_in_any_layout_and_order_of_keys) {
    ck_assert(are_one_input("{'a': 1, 'b': [2, {'c': true, 'd': 'x'}]}", "{'b':[2.0,{'d':'x','c':true}],'a':1}"));
    ck_assert(!are_one_input("{'a': 1, 'b': 2}", "{'a': 2, 'b': 1}"));
    ck_assert(!are_one_input("[1, 2]", "[2, 1]"));
    ck_assert(!are_one_input("[[1], 2]", "[1, [2]]"));
    ck_assert(!are_one_input("[true]", "[false]"));
}

TEST(an_input_that_a_visible_case_has_too_is_no_secret_whichever_came_first) {
    for (int hidden_first = 0; hidden_first < 2; hidden_first++) {
        HiddenInputs inputs = {0};
        add(&inputs, "7\n", hidden_first);
        add(&inputs, "7", !hidden_first);
        add(&inputs, "8\n", true);
        ck_assert(!hidden_inputs_include(&inputs, text_of("7\n")));
        ck_assert(hidden_inputs_include(&inputs, text_of("8\n")));
    }
}

TEST(inputs_that_the_template_feeds_alike_are_one) {
    HiddenInputs inputs = {.template = template_compile(test_arena, "{n}", &(Error){0})};
    add(&inputs, "{'n': 4, 'unused': 1}", true);
    ck_assert(hidden_inputs_include(&inputs, test_json("{'n': 4, 'unused': 2}")));
    ck_assert(!hidden_inputs_include(&inputs, test_json("{'n': 5, 'unused': 1}")));
}

TEST(a_long_input_is_known_by_a_start_that_is_longer_than_a_report_shows) {
    const char *start = arena_printf(test_arena, "%0*d", CASE_START_BYTES, 0);
    ck_assert(are_one_input(arena_printf(test_arena, "%s 1", start), start));
    const int shown = RESULT_INPUT_BYTES;
    ck_assert(!are_one_input(start, arena_printf(test_arena, "%.*s1%s", shown - 1, start, start)));
}
