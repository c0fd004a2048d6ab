"""`memory-check` and `memory-credit`, for text, calls and unit tests."""
import os
import shutil
import subprocess

import pytest

from adding import Adding, found, in_c, places
from calling import Calls, messages
from common import ROOT, SANITIZED, json_lines, judge
from grading import grade_one, verdicts, write_files

CHECKED = "memory-check: true\n"
ANSWER = 'printf("%d\\n", a + b);'
LEAK = in_c("int *p = malloc(24);\np[0] = a + b;\n" + 'printf("%d\\n", p[0]);')
# It leaks on the one case whose second number is 0.
RARE_LEAK = in_c("int *p = malloc(24);\n" + ANSWER + "\nif (b) free(p);\np = NULL;")

FAULTS = {
    "leak": (LEAK, "leak", 7, "24 bytes allocated at main.c:7 are never freed"),
    "list": (in_c("void **list = NULL;\nfor (int i = 0; i < 3; i++) {\nvoid **node = malloc(16);\n*node = list;\n"
                  "list = node;\n}\n" + ANSWER), "leak", 9, "48 bytes allocated at main.c:9 are never freed"),
    "freed": (in_c("int *volatile p = calloc(9, 4);\nfree(p);\n" + 'printf("%d\\n", a + b + p[8]);'),
              "memory-error", 9, "main.c:9 reads memory that was freed at main.c:8"),
    "short": (in_c("char *volatile s = malloc(2);\n" + 'strcpy(s, "ab");\n' + ANSWER + "\nfree(s);"),
              "memory-error", 8,
              "main.c:8 writes past the end of the 2 bytes allocated at main.c:7"),
    "unset pointer": (in_c("struct N { struct N *volatile next; } *n = malloc(sizeof *n);\n"
                           "for (struct N *at = n; at; at = at->next) continue;\n" + ANSWER + "\nfree(n);"),
                      "memory-error", 8, "main.c:8 follows a pointer or an index to memory that it may not use"),
    "unset count": (in_c("volatile int *n = malloc(4);\n*n += a;\n" + 'printf("%d\\n", *n + b);\nfree((int *)n);'),
                    "memory-error", None, "the answer depends on memory that was never set"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_of_memory_fails_a_right_answer_only_under_the_key(tmp_path, name):
    source, kind, line, words = FAULTS[name]
    exercise = Adding(tmp_path, shrinks=False)
    assert exercise.grade({"main.c": source})["score"] == 100
    result = exercise.grade({"main.c": source}, "--memory-check")
    assert (result["verdict"], result["score"], set(messages(result))) == ("RTE", 0, {words})
    assert list(found(result)) == [kind] and (not line or places(result)[kind] == ("main.c", line))


SOUND = {
    "reachable": ("main.c", in_c("static int *kept;\nkept = malloc(8);\n" + ANSWER)),
    "exits early": ("main.c", in_c("int *volatile p = malloc(8);\n" + ANSWER + "\nexit(p == NULL);")),
    "overflows": ("main.c", in_c("volatile int hash = 2000000000;\nhash *= a + 2;\n" + ANSWER)),
    "no items": ("main.c", in_c("int cells[b];\n" + ANSWER)),
    "inline": ("main.c", "inline int add(int a, int b) { return a + b; }\n" + in_c('printf("%d\\n", add(a, b));')),
    "own names": ("main.c", "int write, signal;\n" + in_c(ANSWER)),
    "says so": ("main.c", in_c('fputs("ERROR: LeakSanitizer: detected memory leaks\\nDirect leak of 1 byte(s)\\n"'
                               '"    #0 0x1 in main main.c:1\\n", stderr);\n' + ANSWER)),
    "threads": ("main.cpp", "#include <iostream>\n#include <thread>\n#include <vector>\nint main() { int a, b; "
                            "std::cin >> a >> b; std::vector<int> v{a};\n"
                            "std::thread([&] { v.push_back(b); }).join(); "
                            'std::cout << v[0] + v[1] << "\\n"; }\n'),
    "python": ("main.py", "print(sum(map(int, input().split())))\n"),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_program_passes(tmp_path, name):
    file, source = SOUND[name]
    assert Adding(tmp_path, CHECKED, shrinks=False).grade({file: source})["verdict"] == "AC"


def test_the_checks_time_and_memory_are_not_the_students(tmp_path):
    """A million blocks take 32 MB here, and over twice that when they are checked."""
    body = "void **list = NULL;\nfor (int i = 0; i < 1000000; i++) { void **n = malloc(17); " \
           "*n = list; list = n; }\n" \
           "while (list) { void **next = *list; free(list); list = next; }\n" + ANSWER
    exercise = Adding(tmp_path, CHECKED + "memory-limit: 48\n", {"1": (1, 2)}, shrinks=False)
    (case,) = exercise.grade({"main.c": in_c(body)})["cases"]
    assert case["verdict"] == "AC" and case["memoryKiB"] < 48 << 10


def test_the_credit_is_for_the_failed_cases_and_can_be_changed_without_a_run(tmp_path):
    exercise, results = Adding(tmp_path, CHECKED + "memory-credit: 40\n"), tmp_path / "results.jsonl"
    result = exercise.grade({"main.c": RARE_LEAK}, "--results", results)
    assert (verdicts(result), result["score"]) == ({"1": "AC", "2": "AC", "3": "RTE", "4": "AC"}, 85)
    assert (result["counterexample"]["input"][-2:], result["counterexample"]["passingText"][-2:]) == ("0\n", "1\n")
    for words, score in [([], 85), (["--memory-credit", "100"], 100), (["--memory-credit", "0"], 75)]:
        (again,) = json_lines(judge("report", results, "--format", "jsonl", *words, status=None).stdout)
        assert (again["verdict"], again["score"]) == ("RTE", score)
    write_files(exercise.path, {"5.in": "1 1\n", "5.ans": "2\n"})
    regraded = exercise.grade({"main.c": RARE_LEAK}, "--results", results)
    assert (regraded["score"], places(regraded)) == (88, {"leak": ("main.c", 7)})


def test_other_wording_does_not_escape_the_check(tmp_path):
    exercise = Adding(tmp_path, CHECKED + "memory-credit: 40\n", shrinks=False)
    worded = {"main.c": LEAK.replace('printf("%d', 'printf("Sum: %d')}
    assert [exercise.grade(worded, "--pe-credit", credit)["score"] for credit in (0, 50, 100)] == [0, 20, 40]
    assert exercise.grade({"main.c": LEAK.replace("a + b", "-1")})["score"] == 0


def test_a_hidden_case_does_not_say_how_much_is_lost(tmp_path):
    source = RARE_LEAK.replace("24", "1000 + a")
    feedback = Adding(tmp_path, CHECKED + "hide: ['3']\n", shrinks=False).feedback({"main.c": source})
    assert "Your program leaks memory" in feedback and "1007" not in feedback and "line 7" not in feedback


def test_a_solution_that_leaks_fails_check(tmp_path):
    exercise = Adding(tmp_path, CHECKED + "solution: solution.c\n", shrinks=False).path
    write_files(exercise, {"solution.c": in_c(ANSWER)})
    judge("check", exercise)
    write_files(exercise, {"solution.c": LEAK})
    done = judge("check", exercise, status=None)
    assert done.returncode and "24 bytes allocated at solution.c:7 are never freed" in done.stdout


def test_a_machine_that_cannot_check_gives_no_score(tmp_path):
    write_files(tmp_path, {"bin/gcc": '#!/bin/sh\ncase "$*" in *sanitize=address*) exit 1 ;; esac\n'
                                      'exec /usr/bin/gcc "$@"\n'})
    (tmp_path / "bin/gcc").chmod(0o755)
    result = Adding(tmp_path, CHECKED).grade({"main.c": in_c(ANSWER)}, env={
        **os.environ, "PATH": f"{tmp_path}/bin:{os.environ['PATH']}"})
    assert (result["verdict"], result["score"]) == ("JE", None)
    assert messages(result)[0].startswith("its memory cannot be checked")


@pytest.mark.parametrize("compiler, verdict", [("cc", "RTE"), ("/usr/bin/gcc", "JE")])
def test_a_build_of_the_users_is_checked_or_else_is_no_pass(tmp_path, compiler, verdict):
    exercise = Adding(tmp_path, CHECKED + "build: make\nrun: ./sum\n", shrinks=False)
    result = exercise.grade({"main.c": LEAK, "Makefile": f"sum: main.c\n\t{compiler} -O2 main.c -o sum\n"})
    assert result["verdict"] == verdict


def test_only_a_checked_run_may_look_at_its_own_threads_and_none_may_change_them(tmp_path):
    source = "#include <errno.h>\n#include <sys/ptrace.h>\n#include <unistd.h>\n" + in_c("""
        errno = 0;
        ptrace(PTRACE_POKEDATA, getpid(), &a, 0);
        int refused = errno == EPERM;
        errno = 0;
        ptrace(PTRACE_GETREGSET, getppid(), 1, 0);
        if (!refused || errno != EPERM) *(volatile int *)NULL = 0;
    """).replace("return 0;", ANSWER)
    assert Adding(tmp_path, CHECKED, shrinks=False).grade({"main.c": source})["verdict"] == "AC"


STACK_H = "typedef struct Stack Stack;\nStack *stack_new(void);\nvoid stack_push(Stack *s, int n);\n" \
          "int stack_pop(Stack *s);\nvoid stack_free(Stack *s);\nchar *twice(const char *s);\n" \
          "int last(const int *xs, int n);\n"
STACK_C = """#include <stdlib.h>
#include <string.h>
#include "stack.h"
typedef struct Node { int n; struct Node *next; } Node;
struct Stack { Node *top; };
Stack *stack_new(void) { return calloc(1, sizeof(Stack)); }
void stack_push(Stack *s, int n) { Node *made = malloc(sizeof *made); *made = (Node){n, s->top}; s->top = made; }
int stack_pop(Stack *s) { Node *top = s->top; int n = top->n; s->top = top->next; free(top); return n; }
void stack_free(Stack *s) { while (s->top) stack_pop(s); free(s); }
char *twice(const char *s) { return strcat(strcpy(malloc(2 * strlen(s) + 1), s), s); }
int last(const int *xs, int n) { return xs[n - 1]; }
"""
STACK_CALLS = """
    >>> s = stack_new()
    >>> stack_push(s, 3)
    >>> stack_push(s, 4)
    >>> stack_pop(s)
    4

    >>> s = stack_new()
    >>> stack_push(s, 3)
    >>> stack_pop(s)
    3
    >>> stack_free(s)

    >>> twice("ab")
    'abab'

    >>> last([1, 2], 2)
    2
"""


@pytest.mark.parametrize("old, new, failures", [
    ("", "", [None, None, None, None]),
    (" free(top);", "", ["16 bytes allocated at stack.c:7 are never freed"] * 2 + [None, None]),
    (" free(s);", "", [None, "8 bytes allocated at stack.c:6 are never freed", None, None]),
    ("strlen(s) + 1", "strlen(s)", [None, None,
                                    "stack.c:10 writes past the end of the 4 bytes allocated at stack.c:10",
                                    None]),
    ("xs[n - 1]", "xs[n - 1] + (*(volatile int *)&xs[n] & 0)",
     [None, None, None, "stack.c:11 reads past the end of the 8 bytes allocated"]),
])
def test_what_a_call_returns_is_no_leak_until_it_is_given_back(tmp_path, old, new, failures):
    calls = Calls(tmp_path, STACK_CALLS, {"stack.h": STACK_H}, header="stack.h", memory_check=True)
    result = calls.grade(STACK_C.replace(old, new), name="stack.c")
    assert messages(result) == failures
    assert [place[0] for place in places(result).values()] == ["stack.c"] * any(failures)


@pytest.mark.parametrize("destructor, message", [
    ("delete[] cells;", None), ("", "12 bytes allocated at jar.h:4 are never freed"),
    ("delete cells;", "jar.h:5 frees memory in another way than it was allocated")])
def test_an_object_is_destroyed_at_the_end_of_its_case(tmp_path, destructor, message):
    jar = "class Jar {\nint *cells, n;\npublic:\nJar(int n) : cells(new int[n]), n(n) {}\n~Jar() { %s }\n" \
          "int size() { if (!n) throw 1; return n; }\n};\n"
    calls = Calls(tmp_path, ">>> jar = Jar(3)\n>>> jar.size()\n3\n", {"jar.h": jar % ""}, header="jar.h",
                  memory_check=True)
    assert messages(calls.grade(jar % destructor, name="jar.h")) == [message]


TAP_TESTS = """#include <stdio.h>
#include <stdlib.h>
#include "stack.h"
static int test_pop(void) { Stack *s = stack_new(); stack_push(s, 1);
    int n = stack_pop(s); stack_free(s); return n; }
static int test_twice(void) { char *s = twice("a"); int is_right = s[1] == 'a'; free(s); return is_right; }
int main(void) {
    printf("1..2\\n%sok 1 - test_twice\\n", test_twice() ? "" : "not ");
    printf("%sok 2 - test_pop\\n", test_pop() ? "" : "not ");
}
"""
CHECK_TESTS = """#include <check.h>
#include <stdlib.h>
#include "stack.h"
START_TEST(test_twice) { char *s = twice("a"); ck_assert(s[1] == 'a'); free(s); } END_TEST
START_TEST(test_pop) { Stack *s = stack_new(); stack_push(s, 1); ck_assert(stack_pop(s)); stack_free(s); } END_TEST
int main(void) {
    Suite *suite = suite_create("stack");
    TCase *core = tcase_create("core");
    tcase_add_test(core, test_twice);
    tcase_add_test(core, test_pop);
    suite_add_tcase(suite, core);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
}
"""
FRAMEWORKS = {
    "plain": (TAP_TESTS, "test-command: cc stack.c tests.c && stdbuf -oL ./a.out\n"),
    "check": (CHECK_TESTS, "test-command: cc stack.c tests.c $(pkg-config --cflags --libs check) && "
                           "CK_TAP_LOG_FILE_NAME=report.tap ./a.out\ntest-report: report.tap\n"),
}


@pytest.mark.parametrize("framework", FRAMEWORKS)
@pytest.mark.parametrize("old, new, row, finding", [
    ("", "", "AC AC", {}),
    (" free(top);", "", "AC RTE", {"leak": ("stack.c", 7)}),
    ("strlen(s) + 1", "strlen(s)", "RTE AC", {"memory-error": ("stack.c", 10)}),
])
def test_a_fault_costs_only_the_unit_test_that_it_is_in(tmp_path, framework, old, new, row, finding):
    if framework == "check" and (not shutil.which("pkg-config") or subprocess.call(["pkg-config", "check"])):
        pytest.skip("Check is not installed")
    tests, command = FRAMEWORKS[framework]
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": CHECKED + command + "solution: solution/\nsubmit: [stack.c]\ntests: [tests.c, stack.h]\n",
        "tests.c": tests, "stack.h": STACK_H, "solution/stack.c": STACK_C})
    student = write_files(tmp_path / "ann", {"stack.c": STACK_C.replace(old, new)})
    result = grade_one(exercise, student, status=None, binary=SANITIZED)
    assert (" ".join(verdicts(result).values()), places(result)) == (row, finding)


NAMED_LIKE_GOOGLETEST = """#include <cstdio>
int f(int);
struct Lib_One_Test { void TestBody() { f(1); } };
struct Lib_Two_Test { void TestBody() { f(2); } };
struct Lib_Not_Two_Test { void TestBody() { f(3); } };
struct Other_One_Test { void TestBody() { f(4); } };
#define RUN(suite, name) suite##_##name##_Test().TestBody(); \\
    puts("<testcase classname='" #suite "' name='" #name "'/>");
int main() {
    puts("<testsuite>");
    RUN(Lib, One) RUN(Lib, Two) RUN(Lib, Not_Two) RUN(Other, One)
    puts("</testsuite>");
}
"""


@pytest.mark.parametrize("fault, row", [
    ("if (n == 1) kept = new int; kept = 0;", "RTE AC AC AC"),
    ("if (n == 3) kept = new int; kept = 0;", "AC AC RTE AC"),
    ("table[0][n % 2] = 1;", "RTE AC RTE AC")])
def test_each_test_of_a_suite_answers_for_its_own_faults(tmp_path, fault, row):
    library = "int *volatile kept;\nvolatile int table[2][1];\nint f(int n) { %s return n; }\n"
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": CHECKED + "test-command: c++ lib.cpp tests.cpp && ./a.out > report.xml\n"
                                   "test-report: report.xml\nsolution: solution/\nsubmit: [lib.cpp]\n"
                                   "tests: [tests.cpp]\n",
        "tests.cpp": NAMED_LIKE_GOOGLETEST, "solution/lib.cpp": library % ""})
    result = grade_one(exercise, write_files(tmp_path / "ann", {"lib.cpp": library % fault}), status=1)
    assert " ".join(verdicts(result).values()) == row


@pytest.mark.parametrize("name, start, settings", [
    ("main.cpp", "#include <algorithm>\nstruct S { static const int MOST = 99; };\n"
                 "int add(int a, int b) { return std::min(a + b, S::MOST); }\n", ""),
    ("main.c", "inline int add(int a, int b) { return a + b; }\n", "build: gcc -O2 main.c\nrun: ./a.out\n")])
def test_a_program_that_links_only_when_optimised_is_checked_so(tmp_path, name, start, settings):
    exercise, answer = Adding(tmp_path, CHECKED + settings, shrinks=False), 'printf("%d\\n", add(a, b));'
    assert exercise.grade({name: start + in_c(answer)})["score"] == 100
    assert "leak" in found(exercise.grade({name: start + in_c('strdup("lost");\n' + answer)}))


def test_the_sample_of_a_results_file_with_memory_faults_and_lines_opens_whole():
    sample = ROOT / "harness" / "formats" / "judge-result-1-of-memory.jsonl"
    ada, bo = json_lines(judge("report", sample, "--format", "jsonl", status=1, binary=SANITIZED).stdout)
    # Ada leaks on both cases, which then earn half.
    assert (ada["score"], ada["cases"][1]["leak"]) == (50, "8 bytes allocated at ada.c:4 are never freed")
    assert (places(ada), places(bo)) == ({"leak": ("ada.c", 4)}, {"crash": ("bo.py", 2)})
    assert found(bo)["crash"]["source"] == "print(a + b * b // b)"
