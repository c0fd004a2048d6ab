#include "judge/program/tools/shell.h"
#include "tests/unit.h"

/* Each word in brackets, or in braces if it names a program. */
static const char *parsed(const char *command) {
    const ShellCommand split = shell_split(test_arena, command);
    Buffer out = {0};
    for (size_t i = 0; i < split.words.count; i++)
        buffer_printf(&out, split.words.items[i].names_program ? "{%s}" : "[%s]", split.words.items[i].text);
    return buffer_finish(&out, test_arena);
}

TEST(programs_are_told_from_their_arguments) {
    ck_assert_str_eq(parsed("cd src && A=1 exec gcc a.c|sort"), "[cd][src][A=1][exec]{gcc}[a.c]{sort}");
    ck_assert_str_eq(parsed("<in ruby a.rb >&2 log # perl\nif make; then x; fi"),
                     "[in]{ruby}[a.rb][2][log][if]{make}[then]{x}[fi]");
    ck_assert_str_eq(parsed("echo $(node a.js)"), "{echo}[$]{node}[a.js]");
}

TEST(quotes_keep_a_word_together) {
    ck_assert_str_eq(parsed("\"/opt/my tool\" 'a; b' c\\ d \"e\\\"\\n\" ''"),
                     "{/opt/my tool}[a; b][c d][e\"\\n][]");
    ck_assert(shell_split(test_arena, "python3 'a|b.py' 2>&1").is_simple);
    ck_assert(!shell_split(test_arena, "python3 a|b.py").is_simple);
}

TEST(paths_are_found_inside_words) {
    const Strings paths = shell_possible_paths(test_arena, "java -cp a.jar:b.jar --x='c d'");
    Buffer out = {0};
    for (size_t i = 0; i < paths.count; i++)
        buffer_printf(&out, "[%s]", paths.items[i]);
    const char *all = buffer_finish(&out, test_arena);
    ASSERT_CONTAINS(all, "[a.jar][b.jar]");
    ASSERT_CONTAINS(all, "[c d]");
}
