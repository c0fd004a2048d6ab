#include "judge/language/table.h"
#include "tests/unit.h"

static const char *found(Sign sign, const char *text) {
    Match match;
    if (!languages_find_sign(sign, text_of(text), 0, &match))
        return "nothing";
    const Text name = match_group(&match, "name");
    return text_copy(test_arena, name.data ? name : match.groups[0]).data;
}

TEST(of_two_languages_the_earlier_line_is_found) {
    ck_assert_str_eq(found(CAUSE_STACK, "StackOverflowError\nRecursionError\n"), "StackOverflowError");
    ck_assert_str_eq(found(CAUSE_STACK, "RecursionError\nStackOverflowError\n"), "RecursionError");
    ck_assert_str_eq(found(CAUSE_STACK, "    except RecursionError:\n"), "nothing");
}

TEST(a_line_that_names_what_is_missing_goes_first) {
    ck_assert_str_eq(found(CAUSE_FILE, "Os { kind: NotFound }\ncat: a.txt: No such file or directory\n"), "a.txt");
    ck_assert_str_eq(found(CAUSE_FILE, "cat: a.txt: No such file or directory\nNoSuchFileException: b.txt\n"),
                     "b.txt");
}

TEST(kattis_codes_that_share_an_ending_lead_to_each_other) {
    ck_assert_str_eq(language_of_code("cppgmp")->name, "C++");
    ck_assert_str_eq(language_code_by_ending("octave"), "objectivec");
    ck_assert_str_eq(language_code_by_ending("zig"), "zig");
    ck_assert_str_eq(language_other_code("python3"), "python3numpy");
    ck_assert(!language_of_code("perl") && !language_of(NULL, "a.pl") && !language_other_code("go"));
}

/* A pattern is compiled when it is first tried, and one that is wrong is fatal. */
TEST(every_row_is_whole_and_none_of_its_patterns_matches_an_empty_text) {
    const Text empty = text_of("");
    EACH_LANGUAGE (language) {
        for (Pattern *sign = language->signs; sign && sign->source; sign++)
            ck_assert(!pattern_occurs(sign, empty));
        for (const Feature *feature = language->features; feature && feature->needs; feature++)
            ck_assert(!pattern_occurs(feature->symptom, empty));
        ck_assert(!pattern_occurs(language->import, empty) && !pattern_occurs(language->need, empty));
        if (!language->tools)
            continue;
        ck_assert(language->sample && (language->run || language->run_kind == RUNS_NATIVE));
        ck_assert(language->entry_mark || language->run_kind == RUNS_SCRIPT);
        ck_assert_ptr_eq(language_of_code(language->code), language);
        for (const char *const *ending = language->endings; *ending; ending++)
            ck_assert_ptr_eq(language_of(NULL, *ending), language);
    }
}
