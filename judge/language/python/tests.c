/* Starts the driver of Python's tests, which chooses the framework for each file. */
#include "judge/language/python/tests.h"

#include "judge/language/interface/edit.h"
#include "judge/support/system/file.h"

#define SCRIPT "judge_tests.py"

static Pattern defines_test = {
    .source = "(?m)^[ \\t]*+(?:async[ \\t]++)?+def[ \\t]++(?:test|load_tests)|^class[^\\n]{0,200}?Test"};
static Pattern has_example = {.source = "(?m)^[ \\t]*+>>> "};

static bool holds_tests(const char *path, Text text) {
    if (!path_has_ending(path, WORDS(".py")))
        return path_has_ending(path, WORDS(".txt", ".rst", ".md", ".doctest")) &&
               pattern_occurs(&has_example, text);
    return strcmp(basename(path), "conftest.py") != 0 &&
           (pattern_occurs(&defines_test, text) || pattern_occurs(&has_example, text));
}

static bool fill_kit(const TestRequest *tests, Arena *arena, Strings *command, Error *error) {
    (void)command;
    return edit_write_embedded(tests->kit, "judge/language/python",
                               WORDS(SCRIPT, "judge_events.py", "judge_unittest.py", "judge_doctest.py",
                                     "judge_pytest.py", "judge_gradescope.py"),
                               arena, error);
}

/* Among several files, one that does not parse costs only the tests that import it. */
static Strings build(const Project *project) {
    const bool is_alone = project->asked_for.count == 1 || project->sources.count == 1;
    return is_alone ? project->entry->language->build(project) : (Strings){0};
}

/* The working folder is the home, where -s keeps Python from looking for packages. */
static Strings run(const Project *project) {
    const BuildRequest *request = project->request;
    Strings words =
        project_command(project, WORDS("python3", "-s", path_join(project->arena, request->tests->kit, SCRIPT)));
    LIST_APPEND(project->arena, &words, &request->asked_files);
    return words;
}

#define DOUBLE "twice.py", "def twice(n):\n    return 2 * n\n"

static const TestSample samples[] = {
    {"unittest", "test_twice.py",
     "import unittest, twice\nclass Test(unittest.TestCase):\n    def test(self): "
     "self.assertEqual(twice.twice(21), 42)\n",
     DOUBLE},
    {"pytest", "test_twice.py", "import twice\ndef test():\n    assert twice.twice(21) == 42\n", DOUBLE},
    {0}};

const TestDriver python_tester = {.holds_tests = holds_tests,
                                  .companions = WORDS("conftest.py", "__init__.py", "pytest.ini"),
                                  .settings = WORDS("conftest.py", "pytest.ini"),
                                  .package_mark = "__init__.py",
                                  .fill_kit = fill_kit,
                                  .build = build,
                                  .run = run,
                                  .samples = samples};
