"""One file of calls in JavaScript, Java, C and C++, and the built-in exercises by function."""
import pytest

from calling import Calls, findings, messages
from common import judge
from grading import RENT_ANSWER, RENT_GAME, grade_one, variant_suite, write_files

SHARED = """
    >>> count_words(["a", "b", "a"])
    {"a": 2, "b": 1}

    >>> xs = [3, 1, 2]
    >>> sort_all(xs)
    >>> xs
    [1, 2, 3]

    >>> min_max([4, 2.5])
    (2.5, 4)

    >>> jar = Jar(12)
    >>> jar.deposit(3)
    >>> jar.size
    3
    >>> jar.deposit(10)
    raises ValueError

    >>> next_id()
    1

    >>> next_id()
    1

    >>> greet("Søren")
    prints "Hello, Søren\\n"
    """
JAVASCRIPT = """
    function countWords(words) { const n = {}; for (const w of words) n[w] = (n[w] ?? 0) + 1; return n; }
    const sortAll = xs => { xs.sort(); };
    const minMax = xs => [Math.min(...xs), Math.max(...xs)];
    class Jar {
      constructor(most) { this.most = most; this.size = 0; }
      deposit(n) { if (this.size + n > this.most) throw new Error("full"); this.size += n; }
    }
    let id = 0;
    function nextId() { return ++id; }
    function greet(name) { console.log(`Hello, ${name}`); }
    console.log(nextId());
    """
JAVA = """
    import java.util.*;
    public class Work {
        static int id;
        record Ends(double least, double most) {}
        Map<String, Integer> countWords(List<String> words) {
            Map<String, Integer> n = new TreeMap<>();
            for (String word : words) n.merge(word, 1, Integer::sum);
            return n;
        }
        private static void sortAll(int[] xs) { Arrays.sort(xs); }
        static Ends minMax(double[] xs) { Arrays.sort(xs); return new Ends(xs[0], xs[xs.length - 1]); }
        static long nextId() { return ++id; }
        static void greet(String name) { System.out.println("Hello, " + name); }
        public static void main(String[] words) { new Scanner(System.in).nextInt(); }
    }
    class Jar {
        private int most, held;
        Jar(int most) { this.most = most; }
        void deposit(int n) { if (held + n > most) throw new IllegalStateException(); held += n; }
        int getSize() { return held; }
    }
    """
CPP_HEADER = """
    #include <map>
    #include <string>
    #include <vector>
    std::map<std::string, int> count_words(const std::vector<std::string> &words);
    void sort_all(std::vector<int> &xs);
    std::pair<double, double> min_max(std::vector<double> xs);
    class Jar { public: explicit Jar(int most); void deposit(int n); int size() const;
                private: int most, held = 0; };
    int next_id();
    void greet(const std::string &name);
    """
CPP = """
    #include <algorithm>
    #include <iostream>
    #include <stdexcept>
    #include "work.h"
    using namespace std;
    map<string, int> count_words(const vector<string> &words) {
        map<string, int> n; for (auto &w : words) n[w]++; return n;
    }
    void sort_all(vector<int> &xs) { sort(xs.begin(), xs.end()); }
    pair<double, double> min_max(vector<double> xs) { sort(xs.begin(), xs.end()); return {xs[0], xs.back()}; }
    Jar::Jar(int most) : most(most) {}
    void Jar::deposit(int n) { if (held + n > most) throw invalid_argument("full"); held += n; }
    int Jar::size() const { return held; }
    int next_id() { static int id; return ++id; }
    void greet(const string &name) { cout << "Hello, " << name << endl; }
    int main() { int n; cin >> n; }
    """
EXPORTS = "countWords, sortAll, minMax, Jar, nextId, greet"


@pytest.mark.parametrize("name, source", [
    ("work.js", JAVASCRIPT), ("work.js", JAVASCRIPT + f"module.exports = {{{EXPORTS}}};\n"),
    ("work.js", JAVASCRIPT + f"export {{{EXPORTS}}};\n"), ("work.mjs", JAVASCRIPT), ("Work (1).java", JAVA),
    ("work.cpp", CPP)], ids=["script", "commonjs", "module", "mjs", "java", "cpp"])
def test_one_file_of_calls_serves_every_language(tmp_path, name, source):
    calls = Calls(tmp_path, SHARED, {"work.h": CPP_HEADER}, header="work.h", submit=["work.py"])
    result = calls.grade(source, name=name)
    assert (result.get("message"), messages(result)) == (None, [None] * 7)


def test_a_solution_in_java_grades_and_explains_python(tmp_path):
    calls = Calls(tmp_path, ">>> min_max([4, 2, 7])\n(2, 7)\n", {"Work.java": JAVA}, solution="Work.java",
                  valid_calls="any")
    assert calls.verdicts("def min_max(xs):\n    return min(xs), max(xs)\n", "--random", 3) == "AC AC AC AC"
    example = calls.grade("def min_max(xs):\n    return xs[0], xs[-1]\n")["counterexample"]
    assert (example["inputText"], example["expected"]) == ("min_max([1, 0])\n", "(0.0, 1.0)")


@pytest.mark.parametrize("name, source, spelled", [
    ("a.js", "const hasAll = (xs, y) => false;", "hasAll([true], null) returned false, expected true"),
    ("A.java", "class A { static boolean hasAll(boolean[] xs, String y) { return false; } }",
     "hasAll([true], null) returned false, expected true"),
    ("a.c", "_Bool has_all(const _Bool *xs, int n, const char *y) { return 0; }",
     "has_all({true}, NULL) returned false, expected true")])
def test_feedback_is_spelled_as_the_students_language_is(tmp_path, name, source, spelled):
    calls = Calls(tmp_path, ">>> has_all([True], None)\nTrue\n",
                  {"a.h": "#include <stdbool.h>\nbool has_all(const bool *xs, int n, const char *y);\n"},
                  header="a.h")
    result = calls.grade(source, name=name)
    assert messages(result) == [spelled]
    assert result["counterexample"]["inputText"] == "has_all([True], None)\n"
    assert spelled.startswith(result["counterexample"]["calls"])


FAULTS = "\n".join(f">>> {name}(1)\n1\n" for name in ["same", "loop", "leave", "crash", "absent", "other", "same"])


@pytest.mark.parametrize("name, source", [
    ("a.js", "const same = n => n, loop = n => { for (;;); }, leave = n => process.exit(0), crash = n => null.x;\n"
             "const other = (a, b) => a + b;"),
    ("A.java", "class A { static int same(int n) { return n; } static int loop(int n) { for (;;); }"
               "static int leave(int n) { System.exit(0); return 1; } static int crash(int n) { return n / 0; }"
               "static int other(int a, int b) { return 1; } }"),
    *[(name, "#include <stdlib.h>\nint same(int n) { return n; }\n"
             "int loop(int n) { for (volatile int i = 0;;) i = 1; }\nint leave(int n) { exit(0); }\n"
             "int crash(int n) { abort(); }\nint other(int a, int b) { return 1; }\n")
      for name in ["a.c", "a.cpp"]]], ids=["javascript", "java", "c", "cpp"])
def test_a_fault_fails_only_its_case(tmp_path, name, source):
    header = "".join(f"int {name}(int n);\n" for name in ["same", "loop", "leave", "crash", "absent", "other"])
    result = Calls(tmp_path, FAULTS, {"a.h": header}, header="a.h", time_limit=1.5).grade(source, name=name)
    assert " ".join(case["verdict"] for case in result["cases"]) == "AC TLE RTE RTE WA WA AC"
    assert {"missing-function", "wrong-parameters", "crash"} <= set(findings(result))


def test_a_java_case_that_fails_beside_others_is_run_alone(tmp_path):
    source = """
        class A {
            static int first() {
                String old = System.setProperty("seen", "yes");
                return old == null ? 1 : 0;
            }
        }"""
    assert Calls(tmp_path, ">>> first()\n1\n\n" * 3).verdicts(source, name="A.java") == "AC AC AC"


@pytest.mark.parametrize("name, source", [("A.java", "class A { static int f() { return 1; } }"),
                                          ("a.py", "def f(): return 1")])
def test_right_cases_share_one_run_and_so_have_its_figures(tmp_path, name, source):
    cases = Calls(tmp_path, ">>> f()\n1\n\n" * 8).grade(source, name=name)["cases"]
    assert len({(case["verdict"], case["cpuMs"], case["wallMs"], case["memoryKiB"]) for case in cases}) == 1


def test_no_java_case_passes_by_what_an_earlier_one_left(tmp_path):
    source = 'class A { static int f() { return System.setProperty("seen", "") == null ? 1 : 2; } }'
    assert Calls(tmp_path, ">>> f()\n1\n\n>>> f()\n2\n").verdicts(source, name="A.java") == "AC WA"


def test_a_hidden_java_case_shares_no_run_with_a_visible_one(tmp_path):
    source = 'class A { static String f(String s) { return "" + System.setProperty("seen", s); } }'
    calls = Calls(tmp_path, ">>> f('a')\n'null'\n\n>>> f('b')\n'null'\n\n>>> f('c')\n'b'\n", hide="sample/2")
    assert calls.verdicts(source, name="A.java") == "AC AC WA"


def test_c_has_pointers_in_names_arrays_and_strings(tmp_path):
    header = """
        #include <stddef.h>
        typedef struct List List;
        List *list_new(void);
        void list_push(List *list, int value);
        int list_sum(const List *list);
        void reverse(char *text);
        int *evens(const int *xs, size_t n, size_t *count);
        size_t longest(const char *words[], size_t n);
        void swap(int *a, int *b);
        int abs(int n);
        """
    calls = Calls(tmp_path, """
        >>> l = list_new()
        >>> list_push(l, 3)
        >>> list_push(l, 4)
        >>> list_sum(l)
        7

        >>> s = "abc"
        >>> reverse(s)
        >>> s
        "cba"

        >>> evens([4, 5, 6])
        [4, 6]

        >>> longest(["a", "abc"], 2)
        3

        >>> a = 1
        >>> b = 2
        >>> swap(a, b)
        >>> a
        2

        >>> abs(-1)
        1
        """, {"list.h": header}, header="list.h")
    assert calls.verdicts("""
        #include <stdlib.h>
        #include <string.h>
        #include "list.h"
        struct List { int sum; };
        List *list_new(void) { return calloc(1, sizeof(List)); }
        void list_push(List *list, int value) { list->sum += value; }
        int list_sum(const List *list) { return list->sum; }
        void reverse(char *t) { for (char *e = t + strlen(t) - 1, c; t < e; *e-- = c) { c = *t; *t++ = *e; } }
        int *evens(const int *xs, size_t n, size_t *count) {
            int *kept = malloc(n * sizeof *kept);
            *count = 0;
            for (size_t i = 0; i < n; i++) if (xs[i] % 2 == 0) kept[(*count)++] = xs[i];
            return kept;
        }
        size_t longest(const char *words[], size_t n) { return strlen(words[n - 1]); }
        void swap(int *a, int *b) { int held = *a; *a = *b; *b = held; }
        int main(void) { return 1; }
        """, name="list.c") == "AC AC AC AC AC WA"


@pytest.mark.parametrize("call, expected", [
    ("apply(1)", "not supported: int (*f)(int)"), ("twice('a')", "int twice(int n)"), ("twise(1)", '"twice"'),
    ("twice(4294967296)", "int twice(int n)"), ("twice(1 + 1)", "cannot evaluate")])
def test_check_refuses_a_call_that_does_not_fit_the_header(tmp_path, call, expected):
    calls = Calls(tmp_path, f">>> {call}\n1\n",
                  {"a.h": "int apply(int (*f)(int));\nint twice(int n);\n", "a.c": ""},
                  header="a.h", solution="a.c")
    refusal = calls.judge("check", status=2).stderr
    assert "sample.calls: line 1" in refusal and expected.replace(" ", "") in refusal.replace(" ", "")


@pytest.mark.parametrize("cases, name, source, expected", [
    (">>> f(1)\n1\n", "a.c", "int f(int n) { return n; }", "header"), (">>> f(1)\n1\n", "a.sh", "echo 1", "Python"),
    (">>> f(n=1)\n1\n", "a.js", "const f = n => n;", "keyword"),
    (">>> f(1 + 0)\n1\n", "A.java", "class A { int f(int n) { return n; } }", "expression")])
def test_what_a_language_cannot_be_asked_is_no_students_fault(tmp_path, cases, name, source, expected):
    result = Calls(tmp_path, cases).grade(source, name=name)
    assert result["verdict"] == "JE" and expected in result.get("message", messages(result)[0])


GAME = """function businessHouseGame({numberOfPlayers, dice}) {
  return `Player-1 has total worth ${1000 + 25 * numberOfPlayers}\\nPlayer-2 has total worth 950`;
}"""


def test_a_built_in_exercise_can_be_a_function(tmp_path):
    variant_suite(tmp_path / "suite", {"core-rent": (RENT_GAME, RENT_ANSWER)})
    write_files(tmp_path, {"game.js": GAME, "other.js": GAME.replace("25", "20"),
                           "says.py": "def business_house_game(game):\n    print('a')\n"})
    words = ["business-house", "--dir", "suite", "--call", "businessHouseGame"]
    assert grade_one(*words, "game.js", "--compare", "exact", cwd=tmp_path)["verdict"] == "AC"
    wrong = grade_one(*words, "other.js", "--no-diagnose", cwd=tmp_path, status=1)
    assert "expected 1050, got 1040" in messages(wrong)[0]
    assert "what it prints does not count" in messages(grade_one(*words, "says.py", cwd=tmp_path, status=1))[0]
    missing = grade_one(*words[:-1], "other", "game.js", cwd=tmp_path, status=1)["diagnosis"]["findings"]
    assert [(finding["id"], finding.get("remedy")) for finding in missing] == [("missing-function", None)]
    assert "--call" in judge("grade", "business-house", "--dir", "suite", "game.js", cwd=tmp_path, status=1).stdout


def test_a_silent_function_on_a_folder_of_text_suggests_calls_and_submit_serves_text_too(tmp_path):
    write_files(tmp_path, {"ex/1.in": "2\n", "ex/1.ans": "4\n", "a.py": "def twice(n):\n    return 2 * n\n",
                           "b/main.py": "print(0)\n", "b/Twice (1).py": "print(2 * int(input()))\n"})
    assert ".calls file" in judge("grade", "./ex", "a.py", cwd=tmp_path, status=1).stdout
    write_files(tmp_path, {"A.java": "class A { static int twice(int n) { return 2 * n; } }"})
    assert ".calls file" in judge("grade", "./ex", "A.java", cwd=tmp_path, status=1).stdout
    assert grade_one("./ex", "b", "--submit", "twice.py", cwd=tmp_path)["entry"] == "twice.py"


@pytest.mark.parametrize("name, body, verdict", [
    ("A.java", 'throw new ArithmeticException("negative");', "AC"), ("A.java", "return n / 0;", "WA"),
    ("A.java", "return new java.util.Scanner(System.in).nextInt();", "WA"),
    ("a.js", 'throw new TypeError("negative");', "AC"), ("a.js", "return n.a.b;", "WA"),
    ("a.js", "return prompt();", "WA"), ("a.c", "return -1;", "JE")])
def test_another_languages_error_must_be_raised_on_purpose(tmp_path, name, body, verdict):
    form = {"A.java": "class A {{ int root(int n) {{ {} }} }}", "a.js": "function root(n) {{\n{}\n}}",
            "a.c": "int root(int n) {{ {} }}"}[name]
    calls = Calls(tmp_path, ">>> root(-1)\nraises ValueError\n", {"a.h": "int root(int n);"}, header="a.h")
    assert calls.verdicts(form.format(body), name=name) == verdict


def test_c_is_not_blamed_for_an_error_that_is_asked_for_after_a_print(tmp_path):
    calls = Calls(tmp_path, '>>> f(1)\nprints "no"\nraises ValueError\n', {"a.h": "int f(int n);"}, header="a.h")
    assert calls.verdicts("int f(int n) { return -1; }", name="a.c") == "JE"


@pytest.mark.parametrize("cases, files", [
    (">>> total({})\n0\n>>> total({1: 2})\n2", {"a.js": "const total = m => Object.values(m)[0] ?? 0;"}),
    (">>> f()\n2", {"a.js": "const name = prompt('Name?');\nalert(name);\nconst f = () => 2;"}),
    (">>> f()\n'a;\\nmain()'", {"a.js": "const f = () => `a;\nmain()`;"}),
    (">>> xs = [3, 1]\n>>> total(xs)\n>>> sort(xs)\n>>> xs\n[1, 3]",
     {"A.java": "import java.util.*; class A { void total(List<Long> x) {} "
                "void sort(int[] x) { Arrays.sort(x); } }"}),
    (">>> b = Box(3)\n>>> b.n\n3", {"A.java": "class A { class Box { int n; Box(int m) { n = m; } } }"}),
], ids=["mapping", "prompt", "template", "in-place", "inner-class"])
def test_right_programs_with_habits_of_their_language_pass(tmp_path, cases, files):
    assert Calls(tmp_path, cases).verdicts(files) == "AC"


def test_two_sources_in_c_may_each_have_a_helper(tmp_path):
    calls = Calls(tmp_path, ">>> f()\n1\n>>> g()\n2\n", {"a.h": "int f(void);\nint g(void);\n"}, header="a.h")
    files = {f"{name}.c": f"static int h(void) {{ return {n}; }}\nint {name}(void) {{ return h(); }}\n"
             for name, n in [("f", 1), ("g", 2)]}
    assert calls.verdicts(files) == "AC"


def test_a_failure_while_javascript_loads_is_not_called_a_missing_function(tmp_path):
    result = Calls(tmp_path, ">>> f()\n1\n").grade("document.title;\nconst f = () => 1;\n", name="a.js")
    assert "document is not defined" in messages(result)[0]


def test_the_header_gives_the_types_that_no_visible_case_shows(tmp_path):
    calls = Calls(tmp_path, ">>> total([])\n0\n", {"a.h": "int total(const int *xs, int n);"}, header="a.h",
                  solution="def total(xs): return sum(xs)\n", valid_calls="any")
    assert "WA" in calls.verdicts("int total(const int *xs, int n) { return 0; }", "--random", 9, "--seed", 1,
                                  name="a.c")
