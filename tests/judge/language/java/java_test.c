#include "judge/language/java/java.h"
#include "tests/unit.h"

static const char *main_class(const char *code) {
    return java_main_class(test_arena, text_of(code), "Fallback");
}

TEST(the_main_class_is_the_one_around_the_method) {
    ck_assert_str_eq(main_class("class A { void f() { } } class B { public static void main(String[] a) { } }"),
                     "B");
    ck_assert_str_eq(main_class("class A { enum E { X } static void main(String... a) { } }"), "A");
    ck_assert_str_eq(main_class("class A { static class B { static void main(String[] a) { } } }"), "A$B");
    ck_assert_str_eq(main_class("record R(int x) { static void main(String[] a) { } }"), "R");
}

TEST(an_outer_main_is_preferred_to_a_nested_one) {
    ck_assert_str_eq(main_class("class A { class B { void main() { } } static void main(String[] a) { } }"), "A");
}

TEST(words_that_only_look_like_declarations_are_passed_over) {
    ck_assert_str_eq(main_class("@Uses(X.class ) class A { static void main(String[] record ) { } }"), "A");
    ck_assert_str_eq(main_class("} } void main() { }"), "Fallback");
}

TEST(the_package_is_part_of_the_name) {
    ck_assert_str_eq(main_class("package dk.game; class Spil { static void main(String[] a) { } }"),
                     "dk.game.Spil");
}
