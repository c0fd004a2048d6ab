#include "judge/language/table.h"
#include "judge/program/places/loops.h"
#include "tests/unit.h"

#include <stdlib.h>

/* `stacks` has the lines of each sample from the innermost out, with a comma between samples: "3 9,4 9". */
static Stuck stuck_before(const char *name, const char *source, const char *stacks, const char *last_words) {
    Buffer errors = {0};
    for (int round = 0; round < 8; round++) {
        size_t depth = 0;
        for (char *at = (char *)stacks; *at; at += *at != '\0') {
            buffer_put(&errors, depth ? "" : "noise@judge sample\n");
            buffer_printf(&errors, "@judge\t%zu\t%ld\t%s\t\n", depth++, strtol(at, &at, 10), name);
            depth = *at == ' ' ? depth : 0;
        }
    }
    buffer_put(&errors, last_words);
    OwnSources *sources = ARENA_NEW(test_arena, OwnSources, 1);
    LIST_PUSH(test_arena, sources, (OwnSource){name, name, text_of(source), .language = language_of(NULL, name)});
    const RunReports reports = reports_read(buffer_finish_text(&errors, test_arena), test_arena);
    return loops_find_stuck(&reports, sources, test_arena);
}

static Stuck stuck_in(const char *name, const char *source, const char *stacks) {
    return stuck_before(name, source, stacks, "");
}

static const char braced[] = "int g(int n) { for (;n;) n--; return n; }\n" /* 1 */
                             "void f(int n) {\n"
                             "for (;;) break;\n"
                             "while (n) /* } */ {\n" /* 4 */
                             "for (int i = 0; i < 3; i++)\n"
                             "if (i) puts(\"}\");\n"
                             "else n++;\n"
                             "n = g(n);\n" /* 8 */
                             "}\n"
                             "do\n"
                             "n++;\n"
                             "while (n);\n" /* 12 */
                             "f(n); }\n";

TEST(the_loop_is_the_innermost_around_all_samples) {
    ck_assert_uint_eq(stuck_in("a.c", braced, "6,7,5").line.line, 5);
    ck_assert_uint_eq(stuck_in("a.c", braced, "6,1 8").line.line, 4);
    ck_assert_uint_eq(stuck_in("a.c", braced, "1 8").line.line, 1);
    ck_assert_uint_eq(stuck_in("a.c", braced, "11,12").line.line, 12);
    ck_assert_int_eq(stuck_in("a.c", braced, "13").kind, STUCK_AT_LINE);
}

TEST(a_last_sample_that_is_cut_short_does_not_lose_the_loop) {
    const Stuck stuck = stuck_before("a.c", braced, "6,1 8", "@judge sample\n@judge\t0\t1\ta.c\t\n@jud");
    ck_assert(stuck.kind == STUCK_IN_LOOP && stuck.line.line == 4);
}

TEST(a_loop_of_python_ends_with_its_indentation) {
    const char *source =
        "def g(n):\n  return n\nfor a in b:\n  pass\nwhile n:\n# c\n  for d in e:\n    t += d\n\n  g(n)\n";
    ck_assert_uint_eq(stuck_in("a.py", source, "8,7").line.line, 7);
    ck_assert_uint_eq(stuck_in("a.py", source, "8,2 10").line.line, 5);
    ck_assert_uint_eq(stuck_in("a.py", source, "2 10").line.line, 5);
}

TEST(the_next_loop_out_is_given_too) {
    ck_assert_uint_eq(stuck_in("a.c", braced, "6,7,5").around.line, 4);
    ck_assert_uint_eq(stuck_in("a.c", braced, "1 8").around.line, 4);
    ck_assert(!stuck_in("a.c", braced, "12").around.file);
    ck_assert_uint_eq(stuck_in("a.py", "while n:\n  for d in e:\n    t += d\n", "3").around.line, 1);
}

TEST(a_statement_of_javascript_may_end_with_its_line) {
    const char *source = "for (k of a) s += k // sum\nslow()\nwhile (n) n +=\nf(n)\n";
    ck_assert_int_eq(stuck_in("a.js", source, "2").kind, STUCK_AT_LINE);
    ck_assert_uint_eq(stuck_in("a.js", source, "4").line.line, 3);
}

TEST(a_recursion_is_one_only_while_its_depth_changes) {
    const Stuck stuck = stuck_in("a.c", braced, "3 13 13 13,3 13 13 13 13 13");
    ck_assert(stuck.kind == STUCK_IN_RECURSION && stuck.line.line == 13);
    ck_assert_uint_eq(stuck_in("a.c", braced, "11 13 13 13").line.line, 12);
}

TEST(a_recursion_that_is_seen_to_end_gives_way_to_the_loop_that_starts_it) {
    const char *source = "int f(int n) {\nreturn n ? f(n - 1) : 0; }\nint main() {\nwhile (1)\nf(9);\nf(8); }\n";
    const Stuck ends = stuck_in("a.c", source, "2 2 2 2 5,2 5"),
                deep = stuck_in("a.c", source, "2 2 2 2 2 5,2 2 5");
    ck_assert(ends.kind == STUCK_IN_LOOP && ends.line.line == 4 && !ends.around.file);
    ck_assert(deep.kind == STUCK_IN_RECURSION && deep.line.line == 2 && deep.around.line == 4);
    const Stuck no_loop = stuck_in("a.c", source, "2 2 2 2 6,2 6");
    ck_assert(no_loop.kind == STUCK_IN_RECURSION && no_loop.line.line == 2 && !no_loop.around.file);
}

TEST(a_macro_is_a_loop_where_it_is_used_and_not_where_it_is_defined) {
    const char *source = "#define F(i, n) for (int i = 0; i < (n); i++) // up\r\n"
                         "# define EVER for (;;)\n"
                         "#define SHOW(v) \\\n for (x : v)\n"
                         "#define CLEAR(v) for (x : v) x = 0;\n"
                         "int main() {\n" /* 6 */
                         "CLEAR(v)\n"
                         "EVER {\n"
                         "F(i, 3)\n"
                         "n++;\n" /* 10 */
                         "n--; }\n"
                         "n++; }\n";
    const Stuck inner = stuck_in("a.c", source, "10"), outer = stuck_in("a.c", source, "10,11");
    ck_assert(inner.line.line == 9 && inner.around.line == 8 && outer.line.line == 8 && !outer.around.file);
    ck_assert_int_eq(stuck_in("a.c", source, "12").kind, STUCK_AT_LINE);
}

TEST(an_undef_is_no_use_of_its_macro) {
    const char *source = "#define EVER for (;;)\n#undef EVER\nint main() {\ng(); }\n";
    ck_assert_int_eq(stuck_in("a.c", source, "4").kind, STUCK_AT_LINE);
}

TEST(a_goto_is_a_loop_only_if_it_leads_back) {
    const char *source = "void f() {\nend: g(); }\nint main() {\nagain:\nwhile (n)\nn--;\n" /* 6 */
                         "if (m) goto again;\ng();\ngoto end;\nend: ; }\n";
    ck_assert_uint_eq(stuck_in("a.c", source, "6").around.line, 7);
    ck_assert_uint_eq(stuck_in("a.c", source, "6,7").line.line, 7);
    ck_assert_int_eq(stuck_in("a.c", source, "8").kind, STUCK_AT_LINE);
}

TEST(of_very_many_samples_the_last_are_kept_beside_every_other_report) {
    Buffer errors = {0};
    buffer_put(&errors, "runtime error: index 3 out of bounds\n@judge\t0\t7\ta.c\t\n");
    for (int line = 1; line <= 5000; line++)
        buffer_printf(&errors, "@judge sample\n@judge\t0\t%d\ta.c\t\n", line);
    const RunReports reports = reports_read(buffer_finish_text(&errors, test_arena), test_arena);
    ck_assert(reports.count < 500 && reports.items->kind == REPORT_INDEX);
    ck_assert_uint_eq(reports.items[reports.count - 1].stack.items->line, 5000);
}
