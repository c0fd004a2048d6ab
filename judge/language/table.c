/* The flags are those of a forgiving compiler, and are spelled out so that they do not change with its version. */
#include "judge/language/table.h"

#include "judge/language/c/c.h"
#include "judge/language/c/outline.h"
#include "judge/language/driven.h"
#include "judge/language/go.h"
#include "judge/language/interface/project.h"
#include "judge/language/java/java.h"
#include "judge/language/javascript.h"
#include "judge/language/known_endings.h"
#include "judge/language/python/python.h"
#include "judge/language/rust.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* These run over strangers' files, so none may backtrack far: a pattern that reaches PCRE2's limit is fatal. */
static Pattern c_main = {.source = "\\b(?:_t)?main\\s*+" PARAMETERS "(?!\\s*+;)"};
static Pattern c_include = {.source = "(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"(?<name>[^\"\\n]{1,200}+)\""};
static Pattern c_test = {.source = "#[ \\t]*+include[ \\t]*+[<\"](gtest/|catch2/|criterion/|CUnit/|check\\.h>)"};
static Pattern python_main = {.source = "\\b__name__\\s*+==\\s*+['\"]__main__"};
static Pattern python_import = {
    .source = "(?m)(?:^[ \\t]*+from[ \\t]++|\\bimport[ \\t]++|\\G,[ \\t]*+)(?<name>[\\w.\\x80-\\xff]++)"};
static Pattern python2_start = {.source = "^#![^\\n]{0,200}python2"};
static Pattern javascript_main = {.source = "\\brequire\\.main\\b"};
static Pattern javascript_import = {
    .source = "\\b(?:require|from|import)[\\s(]{0,20}+['\"](?<name>\\.[^'\"\\n]{1,200}+)['\"]"};
static Pattern java_main = {.source = JAVA_MAIN};
static Pattern java_test = {.source = "\\bimport\\s++(?:static\\s++)?+(?:org\\.junit|org\\.testng|junit)\\."};
static Pattern go_main = {.source = "\\bfunc\\s++main\\s*+\\("};
static Pattern rust_main = {.source = "\\bfn\\s++main\\s*+\\("};
static Pattern shell_start = {.source = "^#!"};
static Pattern shell_import = {.source = "(?m)^[ \\t]*+(?:source|\\.)[ \\t]++(?<name>[^\\n;#]{1,200}+)"};

static Strings run_shell(const Project *project) {
    Strings words = {0};
    strings_append(project->arena, &words, WORDS("bash", project_entry_word(project)));
    return words;
}

static Pattern unguarded_shell_main = {.source = "(?m)^main(?=(?: ++\"?\\$[@*]\"?)?[ \\t]*+$)"};

/* A shell takes a carriage return for part of a word. */
static bool mend_shell(Project *project, Error *error) {
    for (Source *source = project->sources.items; source < project_end(project); source++) {
        if (!source->language->is_glue)
            continue;
        const Text text = source->text;
        char *mended = arena_take(project->arena, text.length);
        size_t length = 0;
        for (size_t i = 0; i < text.length; i++)
            if (!text_starts_with(text_from(text, i), "\r\n"))
                mended[length++] = text.data[i];
        source->code = (Text){mended, length};
        if (!project_rewrite(project, source, source->code, error))
            return false;
    }
    return driven_guard_mains(project, &unguarded_shell_main, "[ \"$BASH_SOURCE\" != \"$0\" ] || main", error);
}

static const SourceLanguage languages[] = {
    {"C", "c", WORDS(".c"), &c_main, &c_include, &c_test, .build = c_build, .mend = c_mend, .adapt = c_adapt,
     .reconsider = c_reconsider, .run_kind = RUNS_NATIVE, .tools = WORDS("gcc"),
     .sample = "#include <stdio.h>\nint main(void) { int n; return scanf(\"%d\", &n) != 1 || printf(\"%d\\n\", 2 * "
               "n) < 0; }\n"},
    {"C++", "cpp", WORDS(".cpp", ".cc", ".cxx", ".c++", ".C"), &c_main, &c_include, &c_test, .build = c_build,
     .cache = c_cache, .mend = c_mend, .adapt = c_adapt, .reconsider = c_reconsider, .run_kind = RUNS_NATIVE,
     .tools = WORDS("g++"),
     .sample = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n << '\\n'; }\n"},
    {"Python", "python3", WORDS(".py", ".py3", ".pyw"), &python_main, &python_import, .build = python_check,
     .run = python_run, .mend = python_mend, .run_kind = RUNS_SCRIPT, .tools = WORDS("python3"),
     .sample = "import json\nprint(2 * json.loads(input()))\n"},
    {"Python 2", "python2", WORDS(".py2"), &python_main, &python_import, .build = python_check, .run = python_run,
     .run_kind = RUNS_SCRIPT, .tools = WORDS("python2"), .sample = "print 2 * int(raw_input())\n"},
    {"JavaScript", "javascript", WORDS(".js", ".mjs", ".cjs"), &javascript_main, &javascript_import,
     .build = javascript_check, .run = javascript_run, .mend = javascript_mend, .reconsider = javascript_reconsider,
     .run_kind = RUNS_SCRIPT, .tools = WORDS("node"),
     .sample = "console.log(String(2 * require('fs').readFileSync(0, 'utf8')))\n"},
    {"Java", "java", WORDS(".java"), &java_main, .test_mark = &java_test, .build = java_build, .cache = java_cache,
     .run = java_run, .mend = java_mend, .adapt = java_adapt, .reconsider = java_reconsider, .run_kind = RUNS_CLASS,
     .tools = WORDS("javac", "java"),
     .sample = "class Main { public static void main(String[] words) {\nSystem.out.println(2 * new "
               "java.util.Scanner(System.in).nextInt()); } }\n"},
    {"Go", "go", WORDS(".go"), &go_main, .build = go_build, .cache = go_cache, .compiler = "go",
     .reconsider = go_reconsider, .run_kind = RUNS_NATIVE, .tools = WORDS("go"),
     .sample = "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }\n"},
    {"Rust", "rust", WORDS(".rs"), &rust_main, .build = rust_build, .compiler = "rustc",
     .reconsider = rust_reconsider, .run_kind = RUNS_NATIVE, .tools = WORDS("rustc"),
     .sample = "fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut "
               "line).unwrap();\nprintln!(\"{}\", 2 * line.trim().parse::<i32>().unwrap()); }\n"},
    {"Shell", "bash", WORDS(".sh", ".bash"), &shell_start, &shell_import, .run = run_shell, .mend = mend_shell,
     .run_kind = RUNS_SCRIPT, .is_glue = true, .tools = WORDS("bash"), .sample = "echo $((2 * $(cat)))\n"},
};

SourceLanguages languages_added(Arena *arena, const AddedLanguages *added) {
    SourceLanguages rows = {0};
    for (size_t i = 0; i < added->count; i++) {
        const char *ending = added->items[i].ending;
        const SourceLanguage *replaced = language_of(NULL, ending);
        const KnownLanguage *known = known_language_of(ending);
        SourceLanguage row = {.name = ending, .code = known ? known->code : NULL, .run_kind = RUNS_SCRIPT};
        if (replaced)
            row = *replaced;
        const char **endings = ARENA_NEW(arena, const char *, 2);
        endings[0] = ending;
        row.endings = endings;
        row.added = &added->items[i];
        LIST_PUSH(arena, &rows, row);
    }
    return rows;
}

const SourceLanguage *language_at(size_t index) {
    return index < COUNT_OF(languages) ? &languages[index] : NULL;
}

const SourceLanguage *language_of(const SourceLanguages *added, const char *path) {
    for (size_t i = 0; added && i < added->count; i++)
        if (path_has_ending(path, added->items[i].endings))
            return &added->items[i];
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (path_has_ending(path, languages[i].endings))
            return &languages[i];
    return NULL;
}

const SourceLanguage *language_of_source(const SourceLanguages *added, const char *path, Text text) {
    const SourceLanguage *language = language_of(added, path);
    Match match;
    if (text_ends_with(text_of(path), ".py") && !language->added && pattern_find(&python2_start, text, 0, &match))
        return language_of(added, ".py2");
    return language;
}
