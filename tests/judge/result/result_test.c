#include "judge/result/result_line.h"
#include "tests/unit.h"

static Result result_with(const Verdict *verdicts, size_t count) {
    Result result = {.exercise = "lotto", .submission = "ada"};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(test_arena, &result.cases,
                  (CaseResult){.name = arena_printf(test_arena, "%s-%zu", i ? "edge" : "core", i),
                               .verdict = verdicts[i]});
    const Scoring scoring = scoring_default(test_arena);
    result_score(&result, &scoring);
    return result;
}

#define RESULT_WITH(...) result_with((const Verdict[]){__VA_ARGS__}, COUNT_OF(((const Verdict[]){__VA_ARGS__})))

static const char *line_of(const Result *result) {
    Buffer line = {0};
    result_put_json(&line, result);
    return buffer_finish(&line, test_arena);
}

TEST(the_verdict_is_the_first_failure_with_pe_last_and_je_first) {
    ck_assert_int_eq(RESULT_WITH(VERDICT_AC, VERDICT_AC).verdict, VERDICT_AC);
    ck_assert_int_eq(RESULT_WITH(VERDICT_AC, VERDICT_WA, VERDICT_TLE).verdict, VERDICT_WA);
    ck_assert_int_eq(RESULT_WITH(VERDICT_PE, VERDICT_RTE, VERDICT_WA).verdict, VERDICT_RTE);
    ck_assert_int_eq(RESULT_WITH(VERDICT_AC, VERDICT_PE).verdict, VERDICT_PE);
    const Result broken = RESULT_WITH(VERDICT_WA, VERDICT_JE);
    ASSERT_CONTAINS(line_of(&broken), "\"verdict\":\"JE\",\"score\":null");
}

TEST(weights_points_and_credit_make_the_score) {
    Result result = RESULT_WITH(VERDICT_AC, VERDICT_PE, VERDICT_WA, VERDICT_AC);
    ck_assert_double_eq(result.score, 50);
    Scoring scoring = {.points = 16, .pe_credit = 50};
    LIST_PUSH(test_arena, &scoring.weights, (WeightRule){"edge-*", 2});
    LIST_PUSH(test_arena, &scoring.weights, (WeightRule){"*-3", 3});
    result_score(&result, &scoring);
    ck_assert_double_eq(result.score, 10); /* 1 + 1 + 0 + 3 of 8 */
    result_score(&result, &(Scoring){.points = SCORING_UNCHANGED, .pe_credit = 0});
    ck_assert_double_eq(result.score, 8);
}

TEST(full_credit_passes_pe_and_can_be_taken_back) {
    Result result = RESULT_WITH(VERDICT_PE, VERDICT_AC);
    result_score(&result, &(Scoring){.points = 100, .pe_credit = 100});
    ck_assert_int_eq(result.verdict, VERDICT_AC);
    ck_assert_uint_eq(result.passed, 2);
    result_score(&result, &(Scoring){.points = 100, .pe_credit = 99});
    ck_assert_int_eq(result.verdict, VERDICT_PE);
    ck_assert_uint_eq(result.passed, 1);
}

TEST(text_is_made_safe_and_cut_between_characters) {
    ck_assert_str_eq(result_text(test_arena, (Text){"a\r\n\x1b\0\xff\rb", 8}), "a\n\\x1b\\x00\\xff\\rb");
    Buffer wide = {0};
    buffer_repeat(&wide, "€", RESULT_TEXT_BYTES);
    const char *cut = result_text(test_arena, text_of(buffer_finish(&wide, test_arena)));
    ck_assert_uint_eq(strlen(cut), RESULT_TEXT_BYTES / 3 * 3 + strlen("…"));
    ASSERT_CONTAINS(cut, "€…");
}

TEST(json_is_compacted_outside_strings_only) {
    ck_assert_str_eq(result_json(test_arena, text_of("{ \"a b\\\" \" : [ \"\\\\\" ,\r\n 2 ] }")),
                     "{\"a b\\\" \":[\"\\\\\",2]}");
}

TEST(a_line_reads_back_to_the_same_line) {
    Result result = RESULT_WITH(VERDICT_WA, VERDICT_AC, VERDICT_PE), again;
    result.seeded = true;
    result.seed = UINT64_MAX;
    result.options = "{\"timeLimit\":2}";
    result.flags = &(StoredFlags){.items = &(StoredFlag){"time-limit", "2", "5"}, .count = 1};
    result.cases.items[0].diff = result_diff(test_arena, (Comparison){0}, text_of("1\n"), text_of("\"2\"\t\xff\n"));
    result.diagnosis =
        (Diagnosis){.ran = true, .explained = true, .partial = true, .answers = 3, .crashed = 2, .unreadable = 1};
    LIST_PUSH(test_arena, &result.diagnosis.mistakes, (NamedMistake){"no-tax", "Tax is due.", 1});
    result.counterexample =
        counterexample_of(test_arena, text_of("{\"input\": 12345678901234567890}"), text_of("1\n"), text_of("2\n"),
                          text_of(""), text_of("rolls\n"), "wrong");
    const char *line = line_of(&result);
    Error error;
    ck_assert_int_eq(result_read_line(test_arena, text_of(line), 1, &again, &error), LINE_READ);
    ck_assert_str_eq(line_of(&again), line);
    ASSERT_CONTAINS(line, "\"mistakes\":[\"no-tax\"]");
    ASSERT_CONTAINS(line, "\"input\":{\"input\":12345678901234567890}");
}

TEST(every_cut_of_a_line_is_refused_as_not_json) {
    Result result = RESULT_WITH(VERDICT_WA, VERDICT_AC);
    Error error;
    for (Text line = text_of(line_of(&result)); --line.length;)
        ck_assert_int_eq(result_read_line(test_arena, line, 1, &result, &error), LINE_NOT_JSON);
}
