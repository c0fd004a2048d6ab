#include "tests/judge/language/programs.h"

#include <sys/stat.h>

static const char *const names[] = {"a.c", "a.cpp"};

TEST(a_function_without_its_return_is_no_error_in_the_checked_build) {
    Site site =
        site_with(WORDS("a.cpp", "#include <stdio.h>\nint greet() { puts(\"hi\"); }\nint main() { greet(); }"));
    ck_assert_str_eq(printed(built(&site, (BuildRequest){"a.cpp", .flavour = FLAVOUR_CHECKED})), "hi\n");
    site_leave(&site);
}

/* GCC's manual: the pattern is the byte 0xFE. */
TEST(an_unset_variable_is_zero_in_one_build_and_a_pattern_in_the_other) {
    const char *unset = "#include <stdio.h>\nint main(void) { unsigned sum; printf(\"%x\", sum); }";
    Site site = site_with(WORDS(names[0], unset, names[1], unset));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert_str_eq(printed(built(&site, (BuildRequest){names[i], .flavour = FLAVOUR_CHECKED})), "0");
        ck_assert_str_eq(printed(built(&site, (BuildRequest){names[i], .flavour = FLAVOUR_PATTERNED})), "fefefefe");
    }
    site_leave(&site);
}

static ProgramState state_when_checked(Site *site, BuildRequest request) {
    request.flavour = FLAVOUR_CHECKED;
    return program_state(built(site, request));
}

TEST(the_lack_of_a_flavour_is_no_compile_error) {
    Site site = site_with(WORDS("a.sh", "echo", "a.c", "int main(void) {}", "wrong.c", "int main(void) { ? }"));
    ck_assert_int_eq(state_when_checked(&site, (BuildRequest){"a.sh"}), PROGRAM_UNAVAILABLE);
    ck_assert_int_eq(state_when_checked(&site, (BuildRequest){"a.c", .build = "gcc a.c"}), PROGRAM_READY);
    ck_assert_int_eq(state_when_checked(&site, (BuildRequest){"wrong.c"}), PROGRAM_REJECTED);
    site_leave(&site);
}

TEST(a_compiler_without_the_flags_of_a_flavour_is_the_fault_of_the_machine) {
    Site site = site_with(
        WORDS("a.c", "int main(void) {}", "old/bin/gcc",
              "#!/bin/sh\ncase \"$*\" in *-fsanitize=address*) exit 1 ;; esac\nexec /usr/bin/gcc \"$@\""));
    ck_assert(chmod("old/bin/gcc", S_IRWXU) == 0);
    setenv("PATH", arena_printf(test_arena, "%s/old/bin:/usr/bin:/bin", site.folder), 1);
    ck_assert_int_eq(state_when_checked(&site, (BuildRequest){"a.c"}), PROGRAM_FAILED);
    ck_assert_int_eq(program_state(built(&site, (BuildRequest){"a.c"})), PROGRAM_READY);
    site_leave(&site);
}
