"""A finding names the student's own line wherever a run proves it."""
import os
import shutil

import pytest

from adding import Adding, found, in_c, places
from calling import Calls
from common import judge
from grading import grade_one, write_files
from unit_tests import SIMPLE, graded, python_exercise

QUICK = "time-limit: 0.5\n"
READ_JS = "let [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\n"
READ_JAVA = """import java.util.*;
public class Sum {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
"""
END_JAVA = "System.out.println(a + b);\n}\n}\n"

CRASHES = {
    "python": ({"main.py": "import util\na, b = map(int, input().split())\nprint(util.add(a, b))\n",
                "util.py": "import statistics\ndef add(a, b):\n    statistics.mean([1] * b)\n    return a + b\n"},
               ("util.py", 3)),
    "handled first": ({"main.py": "a, b = map(int, input().split())\ntry:\n    a // b\nexcept ZeroDivisionError:\n"
                                  "    [][b]\nprint(a + b)\n"}, ("main.py", 5)),
    "recursion": ({"main.py": "def add(a, b):\n    if b == 1:\n        return a + 1\n    return add(a + 1, b - 1)\n"
                              "print(add(*map(int, input().split())))\n"}, ("main.py", 4)),
    "javascript": ({"main.js": READ_JS + "function f(o) {\n  return o.x.y;\n}\nif (!b) f({});\n"
                                         "console.log(String(a + b));\n"}, ("main.js", 3)),
    # The library's Stack.java is not the student's, and the file keeps the name that it was sent under.
    "java": ({"hw1.java": READ_JAVA + "if (b == 0) new java.util.Stack<Integer>().pop();\n" + END_JAVA,
              "Stack.java": "class Stack {}\n" + "\n" * 200}, ("hw1.java", 6)),
    "null": ({"main.c": in_c('int *volatile p = b ? &a : NULL;\nprintf("%d\\n", *p + b);')}, ("main.c", 8)),
    "division": ({"main.c": in_c('volatile int q = a / b;\nprintf("%d\\n", a + b);')}, ("main.c", 7)),
    "in a library": ({"main.c": in_c('char *volatile s = b ? "" : NULL;\nprintf("%zu\\n", a + b + strlen(s));')},
                     ("main.c", 8)),
    "in a header": ({"main.cpp": '#include <iostream>\n#include "sum.h"\n'
                                 'int main() { int a, b; std::cin >> a >> b; '
                                 'std::cout << sum(a, b) << "\\n"; }\n',
                     "sum.h": "#include <vector>\ninline int sum(int a, int b) {\n"
                              "    return std::vector<int>(b).at(0) + a + b;\n}\n"}, ("sum.h", 3)),
}


@pytest.mark.parametrize("name", CRASHES)
def test_a_crash_is_at_the_innermost_line_of_the_students_own(tmp_path, name):
    files, place = CRASHES[name]
    result = Adding(tmp_path, shrinks=False).grade(files)
    assert places(result) == {"crash": place}
    assert found(result)["crash"]["source"] == files[place[0]].split("\n")[place[1] - 1].strip()


def test_feedback_quotes_the_line_from_the_smallest_failing_input(tmp_path):
    source = "a, b = map(int, input().split())\nif a == 0 and b == 0:\n    1 // a\n1 // b\nprint(a + b)\n"
    feedback = Adding(tmp_path).feedback({"main.py": source})
    assert "\n    main.py, line 3:  1 // a\n" in feedback and "line 4:" not in feedback


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_any_line_ends_give_the_same_line(tmp_path, end):
    result = Adding(tmp_path, shrinks=False).grade({"main.c": CRASHES["null"][0]["main.c"].replace("\n", end)})
    assert places(result) == {"crash": ("main.c", 8)}


def test_a_hidden_case_gives_no_line(tmp_path):
    """A program could choose its line by the input, and so spell that out."""
    result = Adding(tmp_path, "hide: ['3']\n", shrinks=False).grade(CRASHES["python"][0])
    assert places(result) == {"crash": (None, None)}


def test_a_false_trace_shows_only_the_students_own_code(tmp_path):
    exercise = Adding(tmp_path, "include: [given]\n", shrinks=False)
    write_files(exercise.path, {"given/helper.py": "SECRET = 1\n"})
    trace = "".join(f'  File "{name}", line 1, in f\\n' for name in ["helper.py", "/etc/passwd", "../ex/1.ans"])
    source = f"import sys\nsys.exit('Traceback (most recent call last):\\n{trace}KeyError: 1')\n"
    assert places(exercise.grade({"main.py": source})) == {"crash": (None, None)}


def test_a_printed_report_of_a_sanitizer_is_no_finding(tmp_path):
    report = "==1==ERROR: AddressSanitizer: heap-use-after-free\\n    #0 0x1 in main main.c:2\\n"
    result = Adding(tmp_path).grade({"main.c": in_c(f'fputs("{report}", stderr);\nprintf("%d\\n", a * b);')})
    assert "memory-error" not in found(result) and result["verdict"] == "WA"


FAULTS = {
    "unset": ('int sum;\nsum += a;\nprintf("%d\\n", sum + b + 2);', "uninitialised", 8, "`sum` has no value yet"),
    "unset size": ('int n, cells[n];\ncells[0] = a;\nprintf("%d\\n", cells[0] * b);', "uninitialised", 7, "`n`"),
    "index": ('static int t[3];\nvolatile int i = 3;\nprintf("%d\\n", a * b + (t[i] & 0x40000000));',
              "memory-error", 9, "main.c:9 uses index 3 of an array of 3"),
    "freed": ('int *volatile p = malloc(4);\nfree(p);\nprintf("%d\\n", (*p & 0x40000000) + a * b);',
              "memory-error", 9,
              "main.c:9 reads memory that was freed at main.c:8"),
    "overflow": ('volatile int big = 2000000000;\nint c = big + big * (b > 0);\nprintf("%d\\n", a + b * (c > 0));',
                 "overflow", 8, "computes 2000000000 + 2000000000, which does not fit in `int`"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_checked_builds_show_what_a_wrong_answer_comes_from(tmp_path, name):
    body, kind, line, words = FAULTS[name]
    result = Adding(tmp_path).grade({"main.c": in_c(body)})
    assert {name: place for name, place in places(result).items() if place[1]} == {kind: ("main.c", line)}
    assert words in found(result)[kind]["message"]


def test_a_warning_alone_names_no_line(tmp_path):
    """The variable is set wherever it is used, and the fault is the product."""
    body = 'int c;\nif (a % 97 != 96) c = b;\nfflush(stdout);\nprintf("%d\\n", a % 97 == 96 ? 0 : a * c);'
    assert "uninitialised" not in found(Adding(tmp_path).grade({"main.c": in_c(body)}))


def test_an_answer_that_varies_by_itself_is_not_called_unset(tmp_path):
    source = "#include <time.h>\n" + in_c('struct timespec now;\nclock_gettime(CLOCK_REALTIME, &now);\n'
                                          'printf("%ld\\n", now.tv_nsec);')
    assert list(found(Adding(tmp_path).grade({"main.c": source}))) == ["varies"]


@pytest.mark.skipif(not shutil.which("valgrind"), reason="valgrind is not installed")
def test_an_unset_variable_in_code_that_never_runs_is_not_blamed(tmp_path):
    source = "int unused(void) { int k; return k; }\n" + \
        in_c('int sum;\nwhile (a--) sum++;\nprintf("%d\\n", sum + b + 2);')
    assert "`sum`" in found(Adding(tmp_path).grade({"main.c": source}))["uninitialised"]["message"]


def test_an_unset_array_is_found_although_its_rubbish_acts_as_the_pattern_does(tmp_path):
    source = """void soil(void) { volatile char junk[4096]; for (int i = 0; i < 4096; i++) junk[i] = 1; }
void clear(char *used) { used[0] = 0; }
void (*volatile soils)(void) = soil, (*volatile clears)(char *) = clear;
__attribute__((noinline)) int is_used(int n) { char used[100]; clears(used); return used[1 + n % 9] != 0; }
""" + in_c('soils();\nprintf("%d\\n", is_used(a & 7) ? -1 : a + b);')
    assert "uninitialised" in found(Adding(tmp_path).grade({"main.c": source}))


def test_an_input_that_is_only_slow_is_not_shown_as_endless(tmp_path):
    """Its probes are stopped early, and so all of them pass for endless."""
    site = write_files(tmp_path, {
        "ex/exercise.yaml": "solution: echo.py\ninput-pattern: '\\d{1,3}\\n'\ntime-limit: 1.5\n",
        "ex/echo.py": "print(input())", "ex/cases/1.in": "500\n", "ex/cases/1.ans": "500\n",
        "main.py": "import time\nn = int(input())\nwhile n > 499 or time.process_time() < 0.6: pass\nprint(n)"})
    result = grade_one("./ex", "main.py", cwd=site, status=None)
    assert int(result["counterexample"]["inputText"]) > 499


UNSET_CELL = 'int *t = malloc(400);\nfor (int i = 1; i <= a; i++) t[i] = t[i - 1] + 1;\n' \
             'printf("%d\\n", t[a] + b + 2);'


@pytest.mark.skipif(not shutil.which("valgrind"), reason="valgrind is not installed")
def test_valgrind_gives_the_line_where_the_compiler_has_none(tmp_path):
    assert places(Adding(tmp_path).grade({"main.c": in_c(UNSET_CELL)}))["uninitialised"] == ("main.c", 9)


def test_a_format_that_does_not_fit_the_input(tmp_path):
    source = in_c('printf("%d\\n", a + b + 1000);').replace("%d %d", "%d,%d")
    result = Adding(tmp_path).grade({"main.c": source})
    assert list(places(result).items())[0] == ("input-not-read", ("main.c", 6))
    assert "asks for 2 values and gets 1" in found(result)["input-not-read"]["message"]
    assert "uninitialised" not in found(result)


def test_a_pointer_that_was_never_set_is_not_called_null(tmp_path):
    result = Adding(tmp_path, shrinks=False).grade({"main.c": in_c('int *p;\n*p = a + b;\nprintf("%d\\n", *p);')})
    assert ("main.c", 8) in places(result).values()
    assert not any("null" in finding["message"] for finding in found(result).values())


def test_a_per_cent_sign_without_a_letter_asks_for_no_value(tmp_path):
    source = in_c('printf("%d\\n", a + b + 1000);').replace("%d %d", "%d % %d")
    result = Adding(tmp_path).grade({"main.c": source})
    assert "asks for 2 values and gets 1" in found(result)["input-not-read"]["message"]


def test_reading_until_a_read_fails_is_no_fault(tmp_path):
    result = Adding(tmp_path).grade({"main.c": in_c('int c = 0;\nwhile (scanf("%d", &c) == 1) a += c;\n'
                                                    'printf("%d\\n", a * b);')})
    assert not {"input-not-read", "reads-past-input"} & set(found(result))


def test_a_word_that_is_read_in_place_of_a_line(tmp_path):
    exercise = write_files(tmp_path / "ex", {"1.in": "ab cd\n", "1.ans": "5\n", "2.in": "ab\n", "2.ans": "2\n"})
    source = '#include <stdio.h>\n#include <string.h>\nint main(void) {\nchar s[99];\nscanf("%s", s);\n' \
             'printf("%zu\\n", strlen(s));\n}\n'
    said = judge("grade", exercise, write_files(tmp_path, {"a.c": source}) / "a.c", status=1).stdout
    assert "never reads the rest of a line: the %s at a.c:5 stops at the first space." in said


def test_a_new_scanner_for_each_read_is_not_told_that_it_reads_too_much(tmp_path):
    source = "import java.util.*; class Sum {\nstatic int read() { return new Scanner(System.in).nextInt(); }\n" \
             "public static void main(String[] words) { System.out.println(read() + read()); }\n}\n"
    assert places(Adding(tmp_path, shrinks=False).grade({"Sum.java": source})) == \
        {"input-not-read": ("Sum.java", 2)}


def test_a_loop_that_reads_past_the_end_is_told_both_lines(tmp_path):
    source = in_c('for (;;)\nscanf("%d", &a);')
    assert places(Adding(tmp_path, QUICK, shrinks=False).grade({"main.c": source})) == \
        {"reads-past-input": ("main.c", 8), "endless": ("main.c", 7)}


LOOPS = {
    "main.c": (in_c("while (b == 0) {\n    for (volatile int i = 0; i < 3; i++)\n        a = abs(a);\n"
                    '    fflush(stdout);\n}\nprintf("%d\\n", a + b);'), 7),
    "do.c": (in_c('do {\n    if (!b) puts("again");\n} while (!b);\nprintf("%d\\n", a + b);'), 9),
    "one_instruction.c": (in_c('if (b) return !printf("%d\\n", a + b);\nputs("now");\nfor (;;);'), 9),
    "allocates.c": (in_c('while (!b) {\n    free(malloc(4096));\n}\nprintf("%d\\n", a + b);'), 7),
    "helper.c": ("int sum(int n) { return n ? n % 10 + sum(n / 10) : 0; }\n" +
                 in_c('while (!b)\n    a = sum(1234);\nprintf("%d\\n", a + b);'), 8),
    "main.py": ("import fractions\ndef same(n):\n    return int(fractions.Fraction(n))\n"
                "a, b = map(int, input().split())\nwhile b == 0:\n    a = same(a)\n    b = same(b)\n"
                "print(a + b)\n", 5),
    "inner.py": ("a, b = map(int, input().split())\nfor _ in range(2):\n    while b == 0:\n        a = abs(a)\n"
                 "print(a + b)\n", 3),
    "main.js": (READ_JS + "while (b === 0) {\n  a = Math.abs(a);\n}\nconsole.log(String(a + b));\n", 2),
    "Sum.java": (READ_JAVA + "while (b == 0) {\n    a = Math.abs(a);\n}\n" + END_JAVA, 6),
    "slow.py": ("def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"
                "a, b = map(int, input().split())\nfor _ in range(2):\n    fib(1 if b else 45)\nprint(a + b)\n", 4),
}


@pytest.mark.parametrize("name", LOOPS)
def test_an_endless_program_is_told_its_loop_and_not_the_library(tmp_path, name):
    source, line = LOOPS[name]
    result = Adding(tmp_path, "" if name.endswith("java") else QUICK, shrinks=False).grade({name: source})
    assert places(result) == {"endless": (name, line)}


def test_the_checks_call_no_function_of_the_students_that_has_a_librarys_name(tmp_path):
    own = "char *strchr(const char *s, int c) { _Exit(0); }\n" \
          "char *strstr(const char *s, const char *t) { _Exit(0); }\n"
    source = in_c('for (;;)\nscanf("%d", &a);') + own
    assert places(Adding(tmp_path, QUICK, shrinks=False).grade({"main.c": source})) == \
        {"reads-past-input": ("main.c", 8), "endless": ("main.c", 7)}


@pytest.mark.parametrize("name, source, kind, line", [
    ("main.py", "def half(n):\n    return 10 // n\n", "crash", 2),
    ("main.py", "class Odd(Exception):\n    pass\ndef half(n):\n    raise Odd()\n", "crash", 4),
    ("main.js", "function half(n) {\n  return n.x.y;\n}\n", "crash", 2),
    ("Half.java", "class Half {\nstatic int half(int n) {\nreturn 10 / n;\n}\n}\n", "crash", 3),
    ("main.c", "int half(int n) {\nvolatile int ten = 10;\nreturn ten / n;\n}\n", "crash", 3),
    ("main.c", "int half(int n) {\nint c;\nreturn c + n + 1;\n}\n", "uninitialised", 3),
    ("main.py", "def half(n):\n    while n == 0:\n        n *= 2\n", "endless", 2),
    ("main.js", "function half(n) {\n  for (;;) n *= 2;\n}\n", "endless", 2),
    ("Half.java", "class Half {\nstatic int half(int n) {\nwhile (n == 0)\nn *= 2;\nreturn n;\n}\n}\n",
     "endless", 3),
])
def test_calls_have_lines_too(tmp_path, name, source, kind, line):
    calls = Calls(tmp_path, ">>> half(0)\n0\n", {"half.h": "int half(int n);\n"}, header="half.h", time_limit=1)
    assert places(calls.grade(source, name=name)) == {kind: (name, line)}


def test_unit_tests_have_lines_too(tmp_path):
    exercise = python_exercise(tmp_path, {"test_simple.py": SIMPLE}, QUICK)
    results = graded(exercise, {
        "raises/calc.py": "def add(a, b):\n    return a + b\ndef div(a, b):\n    return [][a]\n",
        "loops/calc.py": "def add(a, b):\n    return a + b\ndef div(a, b):\n    while a:\n        b += 1\n"})
    assert {name: places(result) for name, result in results.items()} == \
        {"raises": {"crash": ("calc.py", 4)}, "loops": {"endless": ("calc.py", 4)}}


def test_a_users_own_build_is_checked_too(tmp_path):
    files = {**CRASHES["null"][0], "Makefile": "sum: main.c\n\t$(CC) -O2 -Wall -c main.c\n\t$(CC) main.o -o sum\n"}
    assert places(Adding(tmp_path, "build: make\nrun: ./sum\n").grade(files)) == {"crash": ("main.c", 8)}


def logging_compiler(folder, refusal=""):
    write_files(folder, {"bin/gcc": f'#!/bin/sh\necho "$*" >> {folder}/builds\n{refusal}\n'
                                    'exec /usr/bin/gcc "$@"\n'})
    (folder / "bin/gcc").chmod(0o755)
    return {**os.environ, "PATH": f"{folder}/bin:{os.environ['PATH']}"}


@pytest.mark.parametrize("body, builds", [('printf("%d\\n", a + b);', [1]), (UNSET_CELL, [3, 4])])
def test_a_right_program_is_built_once_and_a_wrong_one_at_most_three_more_times(tmp_path, body, builds):
    Adding(tmp_path).grade({"ann.c": in_c(body)}, "--no-sandbox", env=logging_compiler(tmp_path))
    assert (tmp_path / "builds").read_text().count("ann.c") in builds


def test_when_a_checked_build_fails_the_grade_stands_and_only_the_instructor_is_told(tmp_path):
    exercise, files = Adding(tmp_path), CRASHES["null"][0]
    environment = logging_compiler(tmp_path, 'case "$*" in *sanitize=address*) echo no libasan; exit 1 ;; esac')
    result = exercise.grade(files, "--no-sandbox", "--feedback-dir", tmp_path / "out", env=environment)
    assert (result["verdict"], result["score"], places(result)) == ("RTE", 75, {"crash": (None, None)})
    assert "no libasan" in result["diagnosis"]["judgeMessage"]
    assert "libasan" not in (tmp_path / "out/ann.txt").read_text()
