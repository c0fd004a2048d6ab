#include "judge/result/result_line.h"
#include "tests/unit.h"

/* A line with two cases and these other members. */
static Result read_with(const char *members) {
    const Text line = test_json(arena_printf(
        test_arena,
        "{'schema':'judge-result/1','exercise':'e','submission':'s',%s,'cases':[{'name':'a*','verdict':'AC',"
        "'weight':3},{'name':'b','verdict':'WA'}]}",
        members));
    Result result;
    Error error;
    ck_assert_int_eq(result_read_line(test_arena, line, 1, &result, &error), LINE_READ);
    return result;
}

static const char *flags_of(Result result) {
    Buffer words = {0};
    for (size_t i = 0; i < result.flags->count; i++)
        buffer_printf(&words, "--%s %s;", result.flags->items[i].name, result.flags->items[i].value);
    return buffer_finish(&words, test_arena);
}

TEST(a_line_without_flags_gets_those_that_it_shows) {
    ck_assert_str_eq(flags_of(read_with("'points':20,'options':{'hide':['b']}")),
                     "--hide b;--points 20;--weight a\\*=3;");
    ck_assert_str_eq(flags_of(read_with("'points':20,'flags':[]")), "");
}

TEST(a_counterexample_without_its_text_was_fed_as_one_line) {
    const Result result = read_with("'counterexample':{'input':{'n': 1},'expected':'1','actual':'2'}");
    ck_assert_str_eq(result.counterexample.input_text, "{\"n\":1}\n");
}

TEST(a_diagnosis_from_before_findings_says_that_it_names_nothing) {
    ASSERT_CONTAINS(read_with("'diagnosis':{'mistakes':[]}").diagnosis.note, "none is named");
    ck_assert_ptr_null(read_with("'diagnosis':{'mistakes':[],'findings':[]}").diagnosis.note);
}
