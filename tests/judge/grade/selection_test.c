/* Which cases a run has, in which groups, and what is refused before anyone is graded. */
#include "tests/judge/fake_exercise.h"

#include <sys/mman.h>
#include <unistd.h>

static Selection selection;
static char notes[1024]; /* of the last selection */

static Strings words(const char *text) {
    Strings list = {0};
    for (Text rest = text_of(text), word; text_next_word(&rest, &word);)
        LIST_PUSH(test_arena, &list, text_copy(test_arena, word).data);
    return list;
}

/* The names of the cases, a hidden one in brackets; or "error: MESSAGE". */
static const char *selected(GradeOptions options) {
    const int captured = memfd_create("notes", 0), standard_error = dup(STDERR_FILENO);
    dup2(captured, STDERR_FILENO);
    Error error;
    const bool ok = selection_make(&selection, fake.exercise, &options, test_arena, &error);
    dup2(standard_error, STDERR_FILENO);
    memset(notes, 0, sizeof notes);
    ck_assert_int_ge(pread(captured, notes, sizeof notes - 1, 0), 0);
    close(captured);
    close(standard_error);
    if (!ok)
        return arena_printf(test_arena, "error: %s", error.message);
    Buffer line = {0};
    for (size_t i = 0; i < selection.cases.count; i++) {
        const Question *item = &selection.cases.items[i];
        buffer_printf(&line, item->is_hidden ? "%s[%s]" : "%s%s", i ? " " : "", item->name);
    }
    return buffer_finish(&line, test_arena);
}

#define SELECTED(...) selected((GradeOptions){__VA_ARGS__})

static Case *start(void) {
    fake_start();
    fake_case("sample/1", "1\n");
    fake_case("sample/2", "2\n");
    fake_case("secret/cap/1", "3\n")->secret = true;
    return fake.exercise->suite.cases.items;
}

TEST(case_globs_narrow_the_run_and_keep_its_order_and_a_star_crosses_folders) {
    start();
    ck_assert_str_eq(SELECTED(0), "sample/1 sample/2 [secret/cap/1]");
    ck_assert_str_eq(SELECTED(.case_globs = words("*1")), "sample/1 [secret/cap/1]");
    ck_assert_str_eq(SELECTED(.case_globs = words("secret/* sample/2 *2")), "sample/2 [secret/cap/1]");
}

TEST(hide_globs_add_to_the_secret_cases) {
    start();
    ck_assert_str_eq(SELECTED(.hide_globs = words("*2")), "sample/1 [sample/2] [secret/cap/1]");
    ck_assert_str_eq(SELECTED(.hide_globs = words("*2"), .case_globs = words("sample/1")), "sample/1");
}

TEST(a_glob_that_matches_nothing_is_an_error_unless_it_is_only_remembered) {
    start();
    ASSERT_CONTAINS(SELECTED(.case_globs = words("sample/* smaple/2")), "error: --case");
    ASSERT_CONTAINS(SELECTED(.hide_globs = words("gone")), "error: --hide");
    ck_assert_str_eq(SELECTED(.hide_globs = words("gone"), .remembered_globs = words("gone")),
                     "sample/1 sample/2 [secret/cap/1]");
    ASSERT_CONTAINS(notes, "gone");
}

TEST(a_variants_extra_cases_must_be_asked_for_and_invalid_ones_are_never_graded) {
    fake_start();
    fake.exercise->suite.variant = &(Variant){0};
    fake_case("core-a", "1\n");
    fake_case("extra-a", "2\n");
    fake_case("extra-invalid", "3\n")->rejection.text = text_of("no");
    ck_assert_str_eq(SELECTED(0), "core-a");
    ck_assert_str_eq(SELECTED(.case_globs = words("*")), "core-a");
    ck_assert_str_eq(SELECTED(.case_globs = words("extra-*")), "extra-a");
    ASSERT_CONTAINS(SELECTED(.case_globs = words("*-invalid")), "error: no cases");
}

TEST(case_globs_narrow_the_generated_cases_only_if_they_match_one) {
    start();
    ck_assert_str_eq(SELECTED(.random_count = 2, .case_globs = words("*e/2")), "sample/2 random-1 random-2");
    const Text second = selection.cases.items[2].source;
    ck_assert_str_eq(SELECTED(.random_count = 2, .case_globs = words("random-2")), "random-2");
    ck_assert_str_eq(selection.cases.items[0].source.data, second.data);
}

TEST(only_a_hidden_generated_case_has_the_input_of_a_hidden_case_that_is_not_in_the_run) {
    start();
    GradeOptions options = {.random_count = 1, .seed = 3, .case_globs = words("random-1")};
    ck_assert_str_eq(selected(options), "random-1");
    ck_assert_str_ne(selection.cases.items[0].source.data, "3\n");
    options.hide_globs = words("random-*");
    ck_assert_str_eq(selected(options), "[random-1]");
    ck_assert_str_eq(selection.cases.items[0].source.data, "3\n");
}

TEST(a_solution_that_gives_no_stored_answer_may_not_answer_generated_cases) {
    fake_start_with_cases(2);
    fake.oracle.is_free = false;
    FAKE_REPLY("1\n", "one");
    ck_assert_str_eq(SELECTED(.random_count = 1, .seed = 50), "1 2 random-1");
    FAKE_REPLY("2\n", "two");
    ASSERT_CONTAINS(SELECTED(.random_count = 1, .seed = 50), "none of the stored answers");
}

TEST(a_case_of_the_run_needs_its_golden_but_for_check_or_a_typed_checker) {
    start()[1].answer.text = (Text){0};
    ASSERT_CONTAINS(SELECTED(0), "sample/2.ans is missing");
    ck_assert_str_eq(SELECTED(.case_globs = words("sample/1")), "sample/1");
    ck_assert_str_eq(SELECTED(.for_check = true), "sample/1 sample/2 [secret/cap/1]");
    fake.exercise->marker.checkers.golden = GOLDEN_IS_ONE_ANSWER;
    ASSERT_CONTAINS(SELECTED(0), "sample/2.ans is missing");
    fake.exercise->marker.checkers.golden = GOLDEN_IS_OPTIONAL;
    ck_assert_str_eq(SELECTED(0), "sample/1 sample/2 [secret/cap/1]");
}

TEST(a_golden_that_no_output_could_match_is_refused) {
    Case *cases = start();
    fake.exercise->marking.comparison.mode = COMPARE_JSON;
    ASSERT_CONTAINS(SELECTED(0), "sample/1.ans is not JSON");
    fake.exercise->marking.comparison.mode = COMPARE_LINES;
    FAKE_GIVE(OUTPUT_LIMIT);
    fake.exercise->limits.output_bytes = MIB;
    cases[0].answer.text = text_of(arena_printf(test_arena, "%*s", MIB + 1, "x"));
    ASSERT_CONTAINS(SELECTED(0), "longer than the output limit");
    cases[0].answer.text = text_of(arena_printf(test_arena, "%-*s", MIB + 1, "x"));
    ck_assert_str_eq(SELECTED(0), "sample/1 sample/2 [secret/cap/1]");
}

static void add_group(const char *name, const char *glob, double points) {
    Exercise *exercise = fake.exercise;
    if (!exercise->groups.count)
        LIST_PUSH(test_arena, &exercise->groups, (Group){.name = "all", .rule = GROUP_SUM});
    exercise->groups.items[0].worth += points;
    LIST_PUSH(test_arena, &exercise->group_globs, (GroupGlob){glob, exercise->groups.count});
    LIST_PUSH(test_arena, &exercise->groups, (Group){.name = name, .listed = true, .worth = points});
}

TEST(a_case_is_in_the_first_group_that_matches_and_a_group_without_one_leaves_the_total) {
    start();
    SELECTED(0);
    ck_assert_double_eq(selection.points, 100);
    add_group("basics", "sample/*", 5);
    add_group("ones", "*1", 15);
    SELECTED(0);
    ck_assert_double_eq(selection.points, 20);
    ck_assert(selection.cases.items[0].group == 1 && selection.cases.items[2].group == 2);
    ck_assert_str_eq(notes, "");
    SELECTED(.case_globs = words("sample/*"));
    ck_assert_double_eq(selection.points, 5);
    ck_assert(selection.groups.items[1].listed && !selection.groups.items[2].listed);
    ASSERT_CONTAINS(notes, "the group ones has no case");
    ck_assert_double_eq(fake.exercise->groups.items[0].worth, 20);
}

TEST(a_case_in_no_group_is_noted) {
    start();
    add_group("basics", "sample/*", 5);
    SELECTED(0);
    ck_assert_uint_eq(selection.cases.items[2].group, 0);
    ASSERT_CONTAINS(notes, "1 case is in no group");
}

TEST(a_hint_goes_only_to_a_case_that_the_program_failed) {
    Case *cases = start();
    for (size_t i = 0; i < 3; i++)
        cases[i].rules.hint = "Think.";
    FAKE_REPLY("2\n", .cannot_run = true);
    FAKE_REPLY("3\n", "wrong");
    SELECTED(0);
    fake_grade(0);
    Result *result = fake_result(false);
    selection_label(&selection, result, test_arena);
    ck_assert(!result->cases.items[0].hint && !result->cases.items[1].hint);
    ck_assert_str_eq(result->cases.items[2].hint, "Think.");
}

TEST(no_hidden_answer_is_a_sample_for_the_build) {
    start();
    const Strings hidden = words("sample/1");
    Text answers[SAMPLE_ANSWERS] = {0};
    selection_sample_answers(fake.exercise, &hidden, answers);
    ck_assert_str_eq(answers[0].data, "The double is 4\n");
    ck_assert_ptr_null(answers[1].data);
}

TEST(an_input_is_shown_as_its_template_feeds_it) {
    fake_start();
    fake_case("json", "{\"n\": 4}");
    SELECTED(0);
    Error error;
    const Template *fitting = template_compile(test_arena, "n={n}", &error);
    ck_assert_str_eq(selection_shown_inputs(&selection, NULL, test_arena, &error)->text, "{\"n\": 4}");
    ck_assert_str_eq(selection_shown_inputs(&selection, fitting, test_arena, &error)->text, "n=4");
    ck_assert(
        !selection_shown_inputs(&selection, template_compile(test_arena, "{typo}", &error), test_arena, &error));
    ASSERT_CONTAINS(error.message, "typo");
}
