#include "judge/language/java/outline.h"
#include "tests/unit.h"

static const char *main_class(const char *code) {
    const char *name = java_outline(test_arena, text_of(code)).main_class;
    return name ? name : "none";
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
    ck_assert_str_eq(main_class("} } void main() { }"), "none");
}

TEST(the_package_is_found) {
    ck_assert_str_eq(java_outline(test_arena, text_of("package dk.game; class Spil { }")).package, "dk.game");
}
