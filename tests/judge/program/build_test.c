#include "tests/judge/language/programs.h"

static AddedLanguages one_language(AddedLanguage language) {
    AddedLanguages languages = {0};
    LIST_PUSH(test_arena, &languages, language);
    return languages;
}

TEST(an_added_language_gets_its_file_as_one_word_in_any_quotes) {
    const char *name = "it's $(a) {} \"b\".word";
    Site site = site_with(WORDS(name, "hello"));
    for (const char *const *run = WORDS("cat {main}", "cat '{main}'", "cat \"./{main}\""); *run; run++) {
        const AddedLanguages languages = one_language((AddedLanguage){".word", .run = *run});
        const Program *program = built(&site, (BuildRequest){name, .languages = languages});
        ck_assert_str_eq(printed(program), "hello");
        ck_assert_str_eq(program_facts(program)->entry, name);
    }
    site_leave(&site);
}

TEST(an_added_language_replaces_a_row_and_may_build) {
    Site site = site_with(WORDS("a.py", "not python"));
    const AddedLanguage shouting = {".py", "tr a-z A-Z < {main} > built", "cat built"};
    const Program *program = built(&site, (BuildRequest){"a.py", .languages = one_language(shouting)});
    ck_assert_str_eq(printed(program), "NOT PYTHON");
    ck_assert_str_eq(program_facts(program)->language, "python3");
    site_leave(&site);
}

TEST(a_language_that_cannot_be_had_is_not_the_students_fault) {
    Site site = site_with(WORDS("main.rb", "puts 42", "essay.pdf", "%PDF", "go.mod", ""));
    const Program *ruby = built(&site, (BuildRequest){"main.rb"});
    ck_assert_int_eq(program_state(ruby), PROGRAM_UNAVAILABLE);
    ASSERT_CONTAINS(program_problem(ruby).data, "`languages` in exercise.yaml");
    const AddedLanguages absent = one_language((AddedLanguage){".rb", .run = "no-such-ruby {main}"});
    ck_assert_int_eq(program_state(built(&site, (BuildRequest){"main.rb", .languages = absent})),
                     PROGRAM_UNAVAILABLE);
    ck_assert_int_eq(program_state(built(&site, (BuildRequest){"essay.pdf"})), PROGRAM_REJECTED);
    ck_assert_int_eq(program_state(built(&site, (BuildRequest){"go.mod"})), PROGRAM_REJECTED);
    site_leave(&site);
}

TEST(python_2_is_known_by_its_first_line) {
    setenv("PATH", "/nowhere", 1);
    Site site = site_with(WORDS("a.py", "#!/usr/bin/env python2\nprint 42\n"));
    const Program *program = built(&site, (BuildRequest){"a.py"});
    ck_assert_int_eq(program_state(program), PROGRAM_UNAVAILABLE);
    ck_assert_str_eq(program_facts(program)->language, "python2");
    site_leave(&site);
}

TEST(the_named_entry_runs_where_the_submission_has_it) {
    Site site =
        site_with(WORDS("ada/main.sh", "echo main", "ada/work/parking.sh", "echo parking", "one.sh", "echo one"));
    const Program *named = built(&site, (BuildRequest){"ada", .entry = "parking.sh"});
    ck_assert_str_eq(printed(named), "parking\n");
    ck_assert_str_eq(program_facts(named)->entry, "work/parking.sh");
    const Program *usual_choice = built(&site, (BuildRequest){"ada", .entry = "king.sh"});
    ck_assert_str_eq(program_facts(usual_choice)->entry, "main.sh");
    ck_assert_uint_eq(program_facts(usual_choice)->candidates.count, 2);
    ck_assert_uint_eq(program_facts(built(&site, (BuildRequest){"one.sh"}))->candidates.count, 1);
    ck_assert_ptr_null(program_facts(built(&site, (BuildRequest){"ada", .run = "true"}))->entry);
    site_leave(&site);
}

TEST(more_paths_lie_beside_the_first) {
    Site site = site_with(WORDS("a/main.sh", "cat data", "b/data", "42"));
    ck_assert_str_eq(printed(built(&site, (BuildRequest){"a/main.sh", .more_paths = strings_of(WORDS("b/data"))})),
                     "42");
    site_leave(&site);
}

TEST(what_is_left_out_comes_in_by_no_way) {
    Site site =
        site_with(WORDS("ada/main.sh", "echo *", "ada/cases/1.ans", "42", "kit/results", "", "kit/data", ""));
    ck_assert(symlink("../ada/cases/1.ans", "kit/answer") == 0 && symlink("cases", "ada/door") == 0);
    ck_assert(link("kit/results", "ada/twin") == 0);
    const BuildRequest request = {"ada", .includes = strings_of(WORDS("kit")),
                                  .left_out = strings_of(WORDS("ada/cases", "kit/results", "missing"))};
    ck_assert_str_eq(printed(built(&site, request)), "data main.sh\n");
    site_leave(&site);
}

TEST(only_a_trusted_program_has_scripts_and_links_followed) {
    Site site = site_with(WORDS(
        "tool/build", "echo 'cat \"$(dirname \"$0\")/data\"; echo \"$1\"' > run; chmod +x run", "outside", "42"));
    ck_assert(symlink("../outside", "tool/data") == 0);
    const Program *trusted = built(&site, (BuildRequest){"tool", .trusted = true});
    ck_assert_str_eq(output_of(trusted, (RunRequest){.arguments = WORDS("!")}), "42!\n");
    ck_assert_int_eq(program_state(built(&site, (BuildRequest){"tool"})), PROGRAM_REJECTED);
    site_leave(&site);
}

TEST(a_package_includes_the_folder_of_the_language_or_else_the_default) {
    Site site = site_with(WORDS("a.sh", "cat data", "a.py3", "print(open('data').read(), end='')",
                                "include/bash/data", "shell", "include/default/data", "any"));
    ck_assert_str_eq(printed(built(&site, (BuildRequest){"a.sh", .language_includes = "include"})), "shell");
    ck_assert_str_eq(printed(built(&site, (BuildRequest){"a.py3", .language_includes = "include"})), "any");
    site_leave(&site);
}

TEST(constants_are_replaced_once_and_unknown_ones_stay) {
    Site site = site_with(WORDS("a.sh", "echo '{{n}} {{n.value}} {{{n}}} {{no}} {{m}}'"));
    Constants constants = {0};
    LIST_PUSH(test_arena, &constants, (Constant){"n", "5"});
    LIST_PUSH(test_arena, &constants, (Constant){"m", "{{n}}"});
    BuildRequest request = {"a.sh", .constants = constants};
    ASSERT_CONTAINS(printed(built(&site, request)), "{{n}} {{n.value}}");
    request.trusted = true;
    ck_assert_str_eq(printed(built(&site, request)), "5 5 {5} {{no}} {{n}}\n");
    site_leave(&site);
}
