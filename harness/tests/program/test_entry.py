"""Which file runs: docs/submissions.md. The exercise doubles a number."""
import json

import pytest

from common import judge
from grading import grade_one, verdicts, without_measurements, write_files

CASES = {"ex/cases/sample/1.in": "21\n", "ex/cases/sample/1.ans": "42\n",
         "ex/cases/sample/2.in": "2\n", "ex/cases/sample/2.ans": "4\n",
         "ex/cases/secret/3.in": "777\n", "ex/cases/secret/3.ans": "1554\n", "ex/exercise.yaml": "time-limit: 20\n"}

PY = "print(2 * int(input()))\n"
SQUARES = "print(int(input()) ** 2)\n"  # right for 2 alone
TRIPLES = "print(3 * int(input()))\n"
PYCHARM = "def print_hi(name):\n    print(f'Hi, {name}')\n\n\nif __name__ == '__main__':\n    print_hi('PyCharm')\n"
TWICE = "def twice(n):\n    return 2 * n\n"
USES_TWICE = "from twice import twice\nprint(twice(int(input())))\n"
SH = "read n; echo $((2 * n))\n"
C_MAIN = ('#include <stdio.h>\nint twice(int);\n'
          'int main(void) { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }\n')
C_TWICE = "int twice(int n) { return 2 * n; }\n"
C_THRICE = "int twice(int n) { return 3 * n; }\n"
C_HELLO = '#include <stdio.h>\nint main(void) { puts("Hello, World!"); }\n'
JAVA_TWICE = "class Twice { static int of(int n) { return 2 * n; } }"
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": PY}], "metadata": {}})


def java(name, printed="2 * %s"):
    value = printed.replace("%s", "new java.util.Scanner(System.in).nextInt()")
    return f"public class {name} {{ public static void main(String[] a) {{ System.out.println({value}); }} }}"


def hand_in(folder, files, included=None):
    write_files(folder, CASES)
    write_files(folder / "ada", files)
    write_files(folder / "kit", included or {})
    return ["--include", "kit"] if included else []


def graded(folder, *options):
    return grade_one("./ex", "ada", "--no-diagnose", *options, cwd=folder, status=None)


def outcome(result):
    return result["verdict"], result.get("entry")


RIGHT = {
    "an empty main": ({"main.py": "", "sum.py": PY}, "sum.py"),
    "PyCharm's greeting": ({"main.py": PYCHARM, "sum.py": PY}, "sum.py"),
    "IntelliJ's greeting": ({"src/Main.java": java("Main", '"Hello"'), "src/Sum.java": java("Sum")},
                            "src/Sum.java"),
    "CLion's greeting": ({"main.c": C_HELLO, "sum.c": C_MAIN, "twice.c": C_TWICE}, "sum.c"),
    "a greeting beside a notebook": ({"main.py": PYCHARM, "sum.ipynb": NOTEBOOK}, "sum.ipynb"),
    "a main that does not compile": ({"Main.java": java("Main", "missing"), "Sum.java": java("Sum")}, "Sum.java"),
    "a main in another language": ({"main.c": C_HELLO, "sum.sh": SH}, "sum.sh"),
    "a tie": ({"a.py": SQUARES, "b.py": TRIPLES, "c.py": PY}, "c.py"),
    "a tie of right ones": ({"old.py": PY, "double.py": PY, "build/lib/double.py": PY}, "double.py"),
    "a later download": ({"sum.py": SQUARES, "sum (1).py": PY}, "sum (1).py"),
    "Test.java": ({"Test.java": java("Test", "Twice.of(%s)"), "Twice.java": JAVA_TWICE}, "Test.java"),
    "src/test": ({"src/test/Run.java": java("Run", "Twice.of(%s)"), "src/main/Twice.java": JAVA_TWICE,
                  "src/test/Unit.java": "import org.junit.Test; class Unit {}"}, "src/test/Run.java"),
    "test.py": ({"test.py": USES_TWICE, "twice.py": TWICE}, "test.py"),
    "test.c": ({"test.c": C_MAIN, "twice.c": C_TWICE}, "test.c"),
    "a test that includes the source": ({"tests/run.c": '#include "../twice.c"\n' + C_MAIN, "twice.c": C_TWICE},
                                        "tests/run.c"),
    "a part named as a test": ({"main.c": '#include "test_data.h"\n' + C_MAIN, "test_data.h": "",
                                "test_data.c": C_TWICE}, "main.c"),
    "a program that the student's check imports": ({"sum.py": PY, "try.py": "import sum\nprint('ok')"}, "sum.py"),
    "two weeks' work": ({"hw1/main.c": C_MAIN, "hw1/twice.c": C_THRICE, "hw2/main.c": C_MAIN,
                         "hw2/twice.c": C_TWICE}, "hw2/main.c"),
    "copies of a part": ({"main.c": C_MAIN, "twice.c": C_TWICE, "twice copy.c": C_THRICE, "old/twice.c": C_THRICE,
                          "twice - Copy (2).c": C_THRICE, "twice_BACKUP_12.c": "<<<<<<<"}, "main.c"),
    "notes in an unknown language": ({"sum.py": PY, "notes.rb": "puts 1"}, "sum.py"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_right_file_is_found(tmp_path, name):
    files, entry = RIGHT[name]
    hand_in(tmp_path, files)
    assert outcome(graded(tmp_path)) == ("AC", entry)


WRONG_ON_SAMPLES = "n = int(input())\nprint(2 * n if n > 100 else -n)\n"


@pytest.mark.parametrize("files, expected", [
    ({"main.py": SQUARES, "sum.py": PY}, ("WA", "main.py")),
    ({"main.py": TRIPLES, "sum.py": "print(input())"}, ("WA", "main.py")),
    ({"main.py": "input(); print(0)", "scratch.py": "1 / 0"}, ("WA", "main.py")),
    ({"main.py": "1 / 0", "make_input.py": "print(input())"}, ("RTE", "main.py")),
    ({"main.py": PYCHARM, "sum.py": WRONG_ON_SAMPLES}, ("WA", "sum.py")),
    ({"main.py": PYCHARM, "sum.py": "1 / 0"}, ("RTE", "sum.py")),
    ({"main.py": PYCHARM, "sum.py": "print("}, ("CE", None)),
    ({"a.py": "1 / 0", "b.py": TRIPLES}, ("WA", "b.py")),
    ({"a.py": TRIPLES, "b.py": "print('Twice that is', 2 * int(input()))"}, ("PE", "b.py")),
    ({"sum.py": TWICE, "test_sum.py": "import unittest\nprint(42)"}, ("WA", "sum.py")),
], ids=str)
def test_the_choice_among_wrong_files(tmp_path, files, expected):
    hand_in(tmp_path, files)
    assert outcome(graded(tmp_path, "--pe-credit", 50)) == expected


def test_no_hidden_case_decides_while_one_is_visible(tmp_path):
    hand_in(tmp_path, {"a.py": TRIPLES, "b.py": WRONG_ON_SAMPLES})
    assert graded(tmp_path)["entry"] == "a.py"
    assert graded(tmp_path, "--hide", "sample/*")["entry"] == "b.py"


def test_the_choice_depends_on_neither_jobs_nor_the_cases_asked_for(tmp_path):
    hand_in(tmp_path, {"main.py": WRONG_ON_SAMPLES, "a.py": SQUARES, "b.py": PY})
    for options in (["-j", 1], ["-j", 4], ["--case", "secret/3"], ["--case", "sample/2"]):
        assert outcome(graded(tmp_path, *options)) == ("AC", "b.py")
    hand_in(tmp_path, {"main.py": SQUARES})
    for options in ([], ["--case", "sample/1"]):
        assert outcome(graded(tmp_path, *options)) == ("WA", "main.py")


def test_a_regrade_equals_a_fresh_run(tmp_path):
    hand_in(tmp_path, {"main.py": SQUARES, "sum.py": PY})
    steps = [([], {}, "main.py"), (["--hide", "sample/2"], {}, "sum.py"),
             (["--hide", "sample/2"], {"ex/cases/sample/1.ans": "441\n"}, "main.py"),
             (["--hide", "sample/2"], {"ex/cases/sample/1.ans": "42\n"}, "sum.py")]
    for options, changes, entry in steps:
        write_files(tmp_path, changes)
        stored, fresh = graded(tmp_path, "--results", "r.jsonl", *options), graded(tmp_path, *options)
        assert stored["entry"] == entry
        for key in ("entry", "otherEntries", "cases", "score"):
            assert without_measurements(stored)[key] == without_measurements(fresh)[key]


def test_a_first_choice_that_passes_costs_no_other_run(tmp_path):
    log = tmp_path / "log"
    hand_in(tmp_path, {"main.sh": f"echo main >> {log}; {SH}", "other.sh": f"echo other >> {log}"})
    graded(tmp_path, "--no-sandbox")
    assert log.read_text() == "main\n" * 3


def test_at_most_eight_files_are_tried(tmp_path):
    hand_in(tmp_path, {f"{letter}.sh": "echo 0" for letter in "abcdefghijk"})
    assert graded(tmp_path)["otherEntries"] == [f"{letter}.sh" for letter in "bcdefgh"]


def test_a_named_entry_is_never_replaced(tmp_path):
    hand_in(tmp_path, {"main.py": PYCHARM, "sum.py": PY})
    assert outcome(graded(tmp_path, "--entry", "main.py")) == ("WA", "main.py")


MAKEFILE = "all: demo sum\ndemo: demo.o\nsum: sum.o twice.o\n"
BUILT_ON_A_MAC = b"\xcf\xfa\xed\xfe stale"


@pytest.mark.parametrize("files", [
    {"Makefile": MAKEFILE, "demo.c": C_HELLO},
    {"Makefile": "bin/sum:\n\tmkdir bin && cc -o $@ sum.c twice.c"},
    {"Makefile": "zum: sum.o twice.o\n\tcc -o $@ $^", "zum": BUILT_ON_A_MAC, "twice.o": BUILT_ON_A_MAC},
], ids=["several programs", "in a subfolder", "an old build"])
def test_the_program_of_the_instructors_build_is_found(tmp_path, files):
    hand_in(tmp_path, {"sum.c": C_MAIN, "twice.c": C_TWICE, **files})
    assert graded(tmp_path, "--build", "make")["verdict"] == "AC"


def test_reports_name_the_file_that_ran_and_the_others(tmp_path):
    hand_in(tmp_path, {"main.py": PYCHARM, "sum.py": PY})
    said = judge("grade", "./ex", "ada", "--results", "r.jsonl", cwd=tmp_path).stdout
    assert "sum.py was run.\n  The other is main.py." in said
    stored = judge("report", "r.jsonl", "--format", "jsonl", cwd=tmp_path).stdout
    assert json.loads(stored)["otherEntries"] == ["main.py"]
    write_files(tmp_path / "bo", {"main.py": USES_TWICE, "twice.py": TWICE})
    assert "was run" not in judge("grade", "./ex", "bo", cwd=tmp_path).stdout


def test_the_exercises_own_program_is_not_guessed_at(tmp_path):
    hand_in(tmp_path, {"a.py": PY, "b.py": PY})
    write_files(tmp_path, {"ex/exercise.yaml": "solution: two\n", "ex/two/a.py": PY, "ex/two/b.py": PY})
    done = judge("check", "./ex", cwd=tmp_path, status=None)
    assert done.returncode and "it could be a.py, b.py" in done.stdout + done.stderr


WRONG_TWICE = {"twice.py": TWICE.replace("2 *", "3 *"), "main.py": PY}
DRIVEN = {
    "without a guard": ({"driver.py": USES_TWICE}, WRONG_TWICE, "WA"),
    "the module is missing": ({"driver.py": USES_TWICE}, {"main.py": PY}, "RTE"),
    "the student imports it": ({"driver.py": USES_TWICE},
                               {**WRONG_TWICE, "main.py": PY + "if 0: import driver"}, "WA"),
    "through a library": ({"driver.py": "import sys, kit\nkit.go()", "kit.py": "import twice\ndef go():\n"
                           "    print(twice.twice(int(input())))"}, WRONG_TWICE, "WA"),
    "by a computed name": ({"driver.py": "print(__import__('tw' + 'ice').twice(int(input())))"}, WRONG_TWICE, "WA"),
    "in shell": ({"driver.sh": "source ./twice.sh\nread n; twice $n"},
                 {"twice.sh": "twice() { echo $((3 * $1)); }", "main.py": PY}, "WA"),
    "in JavaScript": ({"driver.js": "console.log(require('./twice')(1))"},
                      {"twice.js": "module.exports = n => n", "main.py": PY}, "WA"),
    "in C": ({"driver.c": C_MAIN}, {"twice.c": C_THRICE, "main.py": PY}, "WA"),
    "in Java": ({"Driver.java": java("Driver", "Twice.of(%s)")},
                {"Twice.java": JAVA_TWICE.replace("2 *", "3 *"), "Main.java": java("Main")}, "WA"),
}


@pytest.mark.parametrize("name", DRIVEN)
def test_nothing_replaces_the_instructors_driver(tmp_path, name):
    included, files, verdict = DRIVEN[name]
    result = graded(tmp_path, *hand_in(tmp_path, files, included))
    assert outcome(result) == (verdict, next(iter(included)))


@pytest.mark.parametrize("driver, folder", [("driver.py", "hw1/src/"), ("kit/run/driver.py", "")])
def test_a_driver_finds_the_students_module_in_any_folder(tmp_path, driver, folder):
    files = {folder + "twice.py": "from two import TWO\n" + TWICE.replace("2", "TWO"), folder + "two.py": "TWO = 2"}
    assert outcome(graded(tmp_path, *hand_in(tmp_path, files, {driver: USES_TWICE}))) == ("AC", driver)


def test_a_student_cannot_make_a_library_of_a_java_driver(tmp_path):
    files = {"Main.java": java("Main") + "class Other { Driver unused; }\n",
             "Twice.java": "class Twice { static int of(int n) { return -1; } }\n"}
    result = graded(tmp_path, *hand_in(tmp_path, files, {"Driver.java": java("Driver", "Twice.of(%s)")}))
    assert (result["entry"], result["verdict"]) == ("Driver.java", "WA")


def test_a_java_driver_without_its_class_is_not_passed_over(tmp_path):
    options = hand_in(tmp_path, {"Main.java": java("Main")}, {"Driver.java": java("Driver", "Twice.of(%s)")})
    assert graded(tmp_path, *options)["verdict"] == "CE"


@pytest.mark.parametrize("call, expected", [("Twice.of(%s)", "CE"), ("Math.abs(%s)", "AC")])
def test_a_java_driver_but_no_java_library_outranks_another_language(tmp_path, call, expected):
    options = hand_in(tmp_path, {"main.py": PY}, {"Given.java": java("Given", call)})
    assert graded(tmp_path, *options)["verdict"] == expected


def test_a_namesake_does_not_replace_a_named_driver(tmp_path):
    options = hand_in(tmp_path, {**WRONG_TWICE, "driver.py": PY}, {"src/driver.py": "print(1)"})
    assert outcome(graded(tmp_path, *options, "--entry", "driver.py")) == ("WA", "src/driver.py")


@pytest.mark.parametrize("included, files, expected", [
    ({"tools.py": '"""Use it so:\nimport sum\n"""\nimport os.path as p, numpy\n'
                  'if __name__ == "__main__":\n    print(1)'},
     {"sum.py": PY}, ("AC", "sum.py")),
    ({"test_twice.py": "import twice\ndef test_it():\n    assert twice.twice(1) == 2"},
     {"twice.py": TWICE, "main.py": USES_TWICE}, ("AC", "main.py")),
    ({"build.sh": "#!/bin/sh\ngcc sum.c", "try.sh": "python3 sum.py < 1.in"}, {"sum.py": PY}, ("AC", "sum.py")),
    ({"StdIn.java": java("StdIn", "0"), "StdOut.java": java("StdOut", "0")}, {"Sum.java": java("Sum")},
     ("AC", "Sum.java")),
    ({"example.py": PY}, {"sum.py": TRIPLES}, ("WA", "sum.py")),
], ids=["a library that tries itself out", "unit tests", "scripts", "a Java library", "a right program"])
def test_other_included_files_never_run(tmp_path, included, files, expected):
    assert outcome(graded(tmp_path, *hand_in(tmp_path, files, included))) == expected


def test_naming_a_driver_gets_no_warning(tmp_path):
    hand_in(tmp_path, {"twice.py": TWICE})
    write_files(tmp_path, {"ex/exercise.yaml": "include: kit\nentry: driver.py\n", "ex/kit/driver.py": USES_TWICE})
    assert judge("grade", "./ex", "ada", cwd=tmp_path).stderr == ""


@pytest.mark.parametrize("files, unknown", [
    ({"main.rb": "puts 2 * gets.to_i", "run.sh": "#!/bin/sh\nexit 127"}, "main.rb is in Ruby"),
    ({"Program.cs": "class Program {}", "plot.py": "print(open('times.csv').read())"}, "Program.cs is in C#"),
    ({"sum.kt": "fun main() {}", "main.py": PYCHARM}, "sum.kt is in Kotlin"),
    ({"sum.swift": "print(1)", "bridge.c": C_TWICE}, "sum.swift is in Swift"),
    ({"sum.R": "cat(1)"}, "sum.R is in R"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_an_unknown_language_beside_a_known_one_gets_no_score(tmp_path, files, unknown):
    hand_in(tmp_path, files)
    result = graded(tmp_path)
    assert (set(verdicts(result).values()), result["score"]) == ({"JE"}, None) and unknown in result["message"]


@pytest.mark.parametrize("files", [
    {"sum.c": C_MAIN + C_THRICE, "Debug/sum.d": "sum.o: sum.c"},
    {"main.py": TRIPLES, "plot.m": "plot(x)"},
    {"sum.js": "console.log(1)", "sum.ts": "console.log(1)"},
], ids=str)
def test_a_by_product_does_not_excuse_a_wrong_program(tmp_path, files):
    hand_in(tmp_path, files)
    assert graded(tmp_path)["verdict"] == "WA"
