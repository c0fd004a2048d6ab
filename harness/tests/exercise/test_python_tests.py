"""An instructor's tests for unittest, pytest and doctest."""
import pytest

from common import judge
from grading import grade_one, verdicts, write_files
from unit_tests import CALC, SIMPLE, graded, messages, python_exercise, rows

PYTEST = '''import pytest
from calc import add, div

def test_add():
    """Adds two and three"""
    assert add(2, 3) == 5

def test_div():
    assert div(6, 3) == 2, "six by three"

def test_zero():
    assert add(0, 0) == 0
'''
DOCTEST = '''from calc import add, div

def test_add():
    """Adds two and three

    >>> add(2, 3)
    5
    """

def test_div():
    """
    >>> div(6, 3)
    2.0
    """

def test_zero():
    """
    >>> add(0, 0)
    0
    """
'''.replace("def test_", "def example_")
FRAMEWORKS = pytest.mark.parametrize("test", [SIMPLE, PYTEST, DOCTEST], ids=["unittest", "pytest", "doctest"])


def dividing_by(statement):
    return CALC.replace("return a / b", statement)


@FRAMEWORKS
def test_whatever_goes_wrong_in_a_test_costs_only_that_one(tmp_path, test):
    exercise = python_exercise(tmp_path, {"test_simple.py": test}, "time-limit: 1\nmemory-limit: 200\n")
    results = graded(exercise, {name + ".py": dividing_by(statement) for name, statement in {
        "right": "return a / b", "wrong": "return a * b", "raises": "return a / 0", "loops": "while True: pass",
        "sleeps": "import time; time.sleep(60)", "exits": "import sys; sys.exit(0)",
        "quits": "import os; os._exit(0)", "crashes": "import os; os.abort()",
        "hoards": "return [b'x' * (50 << 20) for _ in range(8)]",
        "floods": "while True: print('x' * 1000, file=__import__('sys').__stdout__)",
        "skips": "import unittest; raise unittest.SkipTest('not today')"}.items()})
    found = rows(results)
    assert found.pop("hoards") in ("AC MLE AC", "AC RTE AC")
    assert found.pop("skips") in ("AC WA AC", "AC RTE AC")
    assert found == {
        "right": "AC AC AC", "wrong": "AC WA AC", "raises": "AC RTE AC", "loops": "AC TLE AC",
        "sleeps": "AC TLE AC",
        "exits": "AC RTE AC", "quits": "AC RTE AC", "crashes": "AC RTE AC", "floods": "AC OLE AC"}
    assert results["wrong"]["score"] == 66.67
    assert results["right"]["cases"][0]["description"] == "Adds two and three"
    assert messages(results["raises"])[1].endswith("ZeroDivisionError: division by zero\n"
                                                   "in calc.py, line 6: return a / 0")
    assert [finding["id"] for finding in results["raises"]["diagnosis"]["findings"]] == ["crash"]
    assert results["wrong"]["diagnosis"]["findings"] == []


@FRAMEWORKS
def test_ending_the_process_on_import_earns_nothing(tmp_path, test):
    exercise = python_exercise(tmp_path, {"test_simple.py": test}, "time-limit: 1\n")
    results = graded(exercise, {name + ".py": CALC + line for name, line in {
        "exits": "import sys; sys.exit(0)", "quits": "import os; os._exit(0)", "loops": "while True: pass",
        "skips": "import unittest; raise unittest.SkipTest('no')", "asks": "n = input('number?')",
        "broken": "def ("}.items()})
    assert {name: result["score"] for name, result in results.items()} == dict.fromkeys(results, 0)
    assert (results["loops"]["verdict"], results["broken"]["verdict"]) == ("TLE", "CE")


@pytest.mark.parametrize("test, message", [
    (SIMPLE, "18 != 2 : six by three"), (PYTEST, "six by three\nassert 18 == 2"),
    (DOCTEST, "div(6, 3): expected 2.0, got 18")], ids=["unittest", "pytest", "doctest"])
def test_the_student_sees_the_message_of_the_assertion(tmp_path, test, message):
    results = graded(python_exercise(tmp_path, {"test_simple.py": test}), {"ada.py": dividing_by("return a * b")})
    assert messages(results["ada"])[1].startswith(message)


@pytest.mark.parametrize("test", [SIMPLE, PYTEST], ids=["unittest", "pytest"])
def test_a_students_own_copy_of_the_tests_or_the_framework_has_no_effect(tmp_path, test):
    wrong, passes = dividing_by("return a * b"), test.replace("div(6, 3)", "2")
    forges = ("import pytest\n@pytest.hookimpl(hookwrapper=True)\n"
              "def pytest_runtest_call():\n    (yield).force_result(None)\n")
    extras = {"tests": {"tests/test_simple.py": passes}, "flat": {"test_simple.py": passes},
              "conftest": {"conftest.py": forges, "tests/conftest.py": forges},
              "framework": {"unittest.py": "raise SystemExit(0)", "pytest.py": "raise SystemExit(0)"},
              "package": {"tests/__init__.py": "raise SystemExit(0)", "__init__.py": "raise SystemExit(0)"},
              "module": {"tests.py": "raise SystemExit(0)", "sitecustomize.py": "import os; os._exit(0)"},
              "settings": {"pytest.ini": "[pytest]\naddopts = -k nothing",
                           "tox.ini": "[pytest]\naddopts = -k nothing"}}
    results = graded(python_exercise(tmp_path, {"test_simple.py": test}), {
        f"{name}/{path}": text for name, files in extras.items()
        for path, text in {**files, "calc.py": wrong}.items()})
    assert rows(results) == dict.fromkeys(extras, "AC WA AC")


def test_the_file_is_found_however_it_was_handed_in(tmp_path):
    uses_helper = "from helper import add, div\n"
    notebook = '{"nbformat": 4, "cells": [{"cell_type": "code", "source": %s}]}' % repr(CALC).replace("'", '"')
    results = graded(python_exercise(tmp_path, {"test_simple.py": SIMPLE}), {
        "a/hw1/src/calc.py": uses_helper, "a/hw1/src/helper.py": CALC, "b/Calc (2).py": CALC,
        "b/test_simple.py": "",
        "c/calc.ipynb": notebook, "d/calc.py": CALC.replace("\n", "\r\n").encode("utf-16"), "e/calc.js": "1",
        "f/one.py": CALC, "f/two.py": CALC})
    assert {name: result["verdict"] for name, result in results.items()} == \
        {"a": "AC", "b": "AC", "c": "AC", "d": "AC", "e": "CE", "f": "CE"}


def test_a_misspelt_function_costs_only_the_files_that_use_it(tmp_path):
    tests = {f"test_{name}.py": f"from calc import {name}\ndef test():\n    assert {name}(2, 2)\n"
             for name in ["add", "div"]}
    result = graded(python_exercise(tmp_path, tests), {"ada.py": CALC.replace("div", "dvi")})["ada"]
    assert verdicts(result) == {"tests/test_add/test": "AC", "tests/test_div/test": "RTE"}
    assert messages(result)[1].startswith("not run: ImportError: cannot import name 'div' from 'calc'")
    assert str(tmp_path) not in messages(result)[1] and "/tmp" not in messages(result)[1]


def test_a_class_is_added_to_a_name_only_where_two_would_have_one(tmp_path):
    test = ("import pytest, calc\nclass TestA:\n    def test_same(self): pass\n    def test_own(self): pass\n"
            "class TestB:\n    def test_same(self): pass\n"
            "@pytest.mark.parametrize('n', [1, 2])\ndef test_each(n): pass\n"
            "@pytest.mark.skip\ndef test_later():\n    while True: pass\n")
    exercise = python_exercise(tmp_path, {"test_x.py": test})
    assert list(verdicts(graded(exercise, {"ada.py": CALC}, status=0)["ada"])) == [
        f"tests/test_x/{name}"
        for name in ["TestA.test_same", "test_own", "TestB.test_same", "test_each[1]", "test_each[2]"]]
    assert "1 test is skipped, and so no case, first tests/test_x/test_later" in judge("check", exercise).stderr


def test_fixtures_helpers_and_data_come_along(tmp_path):
    exercise = python_exercise(tmp_path, {
        "conftest.py": "import pytest\n@pytest.fixture\ndef five():\n"
                       "    return int(open('tests/five.txt').read())\n",
        "five.txt": "5",
        "test_base.py": "import calc\ndef total(): return calc.add(2, 3)\ndef test_total(): pass\n",
        "test_sum.py": "from test_base import total\ndef test_sum(five, tmp_path):\n    assert total() == five\n"})
    assert rows(graded(exercise, {"ada.py": CALC, "bob.py": CALC.replace("+", "*")})) == \
        {"ada": "AC AC", "bob": "AC WA"}


def test_doctests_of_starter_code_are_run_on_the_students_functions(tmp_path):
    starter = 'def add(a, b):\n    """\n    >>> add(2, 3)\n    5\n    """\n'
    exercise = python_exercise(tmp_path,
                               {"calc.py": starter, "notes.txt": ">>> import calc\n>>> calc.div(1, 2)\n0.5\n"})
    results = graded(exercise, {"ada.py": CALC, "bob.py": starter.replace("    5\n", "")})
    assert verdicts(results["ada"]) == {"tests/calc/add": "AC", "tests/notes/doctest": "AC"}
    assert rows(results)["bob"] == "WA RTE"


GRADESCOPE = '''import unittest, calc
from gradescope_utils.autograder_utils.decorators import weight, visibility, partial_credit

class T(unittest.TestCase):
    @weight(1)
    def test_a(self): self.assertEqual(calc.add(1, 1), 2)
    @weight(2.5)
    @visibility("after_due_date")
    def test_b(self): self.assertEqual(calc.div(1, 2), 0.5)
    @partial_credit(4)
    def test_c(self, set_score=None): set_score(calc.add(2, 2))
    def test_d(self): self.assertEqual(calc.add(0, 5), 5)
'''


def test_gradescopes_weights_are_the_points(tmp_path):
    exercise = python_exercise(tmp_path, {"test_t.py": GRADESCOPE})
    programs = {"right.py": CALC, "div.py": dividing_by("return 0"), "add.py": CALC.replace("a + b", "a")}
    results = graded(exercise, programs, "--results", tmp_path / "results")
    assert {name: (result["score"], result["points"]) for name, result in results.items()} == \
        {"right": (7.5, 7.5), "div": (5, 7.5), "add": (4.5, 7.5)}
    assert [case["hidden"] for case in results["right"]["cases"]] == [False, True, False, False]
    assert "add,ex,WA,4.5,7.5" in judge("report", tmp_path / "results", "--format", "csv", status=1).stdout
    assert graded(exercise, programs, "--weight", "*/test_b=5", "--points", "10")["div"]["score"] == 5


def test_a_test_may_give_even_the_solution_only_a_part(tmp_path):
    exercise = python_exercise(tmp_path, {"test_t.py": (
        "import unittest, calc\nfrom gradescope_utils.autograder_utils.decorators import *\n"
        "class T(unittest.TestCase):\n"
        "    @partial_credit(10)\n    def test_a(self, set_score):\n        set_score(calc.add(3, 4))\n")})
    done = judge("grade", exercise, write_files(tmp_path / "ada", {"calc.py": CALC.replace("a + b", "a")}),
                 status=1)
    assert "Score: 3 of 10" in done.stdout \
        and "even the solution earns only a part of tests/test_t/test_a" in done.stderr


@pytest.mark.parametrize("tests, settings, status, message", [
    ({"test_a.py": "import nowhere\n" + SIMPLE}, "", 3,
     "test_a.py does not run to its end: not run: ModuleNotFound"),
    ({"test_a.py": SIMPLE + "  def ("}, "", 3, "(test_a.py, line "),
    ({"test_a.py": SIMPLE.replace("5)", "6)")}, "", 3, "the solution fails the test tests/test_a/test_add: 5 != 6"),
    ({"test_a.py": "def test():\n    while True: pass"}, "time-limit: 1", 3, "but stops in tests/test_a.py::test"),
    ({"test_a.py": "import unittest\nclass Test(unittest.TestCase): pass"}, "", 2, "finds no test"),
    ({"a.txt": "nothing"}, "", 2, "say how to run it in `test-command`"),
    ({"test_a.py": SIMPLE, "calc.py": CALC}, "", 2, "would stand in for the calc.py"),
    ({"test_a.py": SIMPLE}, "checker: cat", 2, "checker does not go with `tests`"),
    ({"test_a.py": SIMPLE}, "test-report: a.xml", 2, "needs the `test-command`"),
    ({"test_a.py": SIMPLE}, "hide: nothing", 2, "matches no case"),
    ({"test_a.py": SIMPLE}, "skip-tests: nothing", 2, "matches no case"),
])
def test_a_fault_of_the_exercise_grades_nobody(tmp_path, tests, settings, status, message):
    write_files(tmp_path, {"ada.py": CALC})
    done = judge("grade", python_exercise(tmp_path, tests, settings), tmp_path / "ada.py", status=status)
    assert message in done.stderr and done.stdout == ""


def test_a_test_that_cannot_pass_here_is_left_out_by_its_name(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE.replace("5)", "6)")}, "skip-tests: '*_add'\n")
    spoils = CALC.replace("    return a + b",
                          "    if a:\n        add.more = 1\n    return a + b + hasattr(add, 'more')")
    assert rows(graded(exercise, {"spoils.py": spoils}, status=0)) == {"spoils": "AC AC"}


def test_check_shows_each_test_that_the_solution_fails_and_each_mistake_that_none_catches(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE})
    assert "3 of 3" in judge("check", exercise).stdout
    write_files(exercise, {"mistakes/floor.py": dividing_by("return a // b")})
    assert "no case catches this mistake" in judge("check", exercise, status=1).stdout
    write_files(exercise, {"solution/calc.py": CALC.replace("+", "*")})
    assert "6 != 5" in judge("check", exercise, status=1).stdout


def test_tests_may_be_named_by_a_glob_and_need_no_submit(tmp_path):
    exercise = write_files(tmp_path / "e[x]", {"exercise.yaml": "solution: model\ntests: 'test_*.py'\n",
                                               "model/calc.py": CALC, "test_a.py": SIMPLE, "test_b.py": SIMPLE})
    assert rows(graded(exercise, {"ada/hw/1/calc.py": CALC}, status=0)) == {"ada": "AC AC AC AC AC AC"}


def test_a_mistake_is_named_by_which_tests_fail_and_how(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE},
                               "mistakes:\n  times: It multiplies.\n  swap: It swaps.\n")
    times, swap = CALC.replace("+", "*"), dividing_by("return b / a")
    write_files(exercise, {"mistakes/times.py": times, "mistakes/swap.py": swap})
    results = graded(exercise, {"times.py": times + "# mine", "both.py": swap.replace("+", "*"),
                                "other.py": CALC.replace("+", "-"), "twin.py": CALC.replace("a + b", "-(b - a)")})
    assert {name: result["diagnosis"]["mistakes"] for name, result in results.items()} == \
        {"times": ["times"], "both": ["times", "swap"], "other": [], "twin": []}
    assert results["other"]["behaviour"] == results["twin"]["behaviour"] != results["times"]["behaviour"]


def test_a_changed_file_of_tests_is_run_again_and_no_other(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE, "test_b.py": SIMPLE})
    write_files(tmp_path, {"ada.py": dividing_by("return a // b")})
    command = ["grade", exercise, tmp_path / "ada.py", "--results", tmp_path / "results"]
    judge(*command)
    assert "1 of 1 unchanged" in judge(*command).stderr
    write_files(exercise, {"tests/test_b.py": SIMPLE.replace("div(6, 3), 2", "div(1, 2), 0.5")})
    done = judge(*command, status=1)
    assert "3 of 6 cases reused" in done.stderr and "5 of 6" in done.stdout


def test_one_test_alone_gets_the_verdict_that_it_has_among_the_others(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE})
    write_files(tmp_path,
                {"ada.py": "seen = []\n" + CALC.replace("return a + b", "seen.append(a); return sum(seen) + b")})
    assert verdicts(grade_one(exercise, tmp_path / "ada.py", "--case", "*zero", status=1)) == \
        {"tests/test_a/test_zero": "WA"}


@pytest.mark.parametrize("command",
                         [["gen"], ["run"], ["strengthen", "ada.py"], ["grade", "ada.py", "--random", "3"]])
def test_there_are_no_inputs_to_make_or_take(tmp_path, command):
    python_exercise(tmp_path, {"test_a.py": SIMPLE})
    write_files(tmp_path, {"ada.py": CALC})
    assert "unit tests" in judge(command[0], "./ex", *command[1:], cwd=tmp_path, input=b"1", status=2).stderr


BETWEEN = """import unittest, calc
class A(unittest.TestCase):
    @classmethod
    def tearDownClass(cls): calc.div(1, 1)
    def test_a(self): self.assertEqual(calc.add(1, 2), 3)
class B(unittest.TestCase):
    def test_b(self): pass
"""


@pytest.mark.parametrize("test, loops", [(BETWEEN, "AC AC"), ("import pytest\n" + BETWEEN, "TLE AC")])
def test_an_end_between_tests_does_not_cost_the_next(tmp_path, test, loops):
    results = graded(python_exercise(tmp_path, {"test_a.py": test}, "time-limit: 1"), {
        "loops.py": dividing_by("while True: pass"),
        "interrupts.py": CALC.replace("return a + b", "raise KeyboardInterrupt")})
    assert rows(results)["loops"] == loops and rows(results)["interrupts"] in ("WA AC", "RTE AC")


def test_the_tests_own_seed_holds(tmp_path):
    test = ("import random, unittest\nclass T(unittest.TestCase):\n    @classmethod\n"
            "    def setUpClass(cls): random.seed(42)\n"
            "    def test_a(self): self.assertEqual(random.random(), random.Random(42).random())\n")
    assert "1 of 1" in judge("check", python_exercise(tmp_path, {"test_a.py": test})).stdout


def test_a_helper_may_have_the_name_of_a_folder_of_data(tmp_path):
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": "solution: model.py\nsubmit: calc.py\ntests: [test_a.py, data]\n",
        "model.py": CALC, "test_a.py": SIMPLE, "data/a.csv": "1"})
    results = graded(exercise, {"ada/calc.py": "from data import *", "ada/data.py": CALC}, status=0)
    assert rows(results) == {"ada": "AC AC AC"}


def test_an_error_that_conftest_meets_is_shown(tmp_path):
    exercise = python_exercise(tmp_path, {"conftest.py": "from calc import div", "test_a.py": "def test(): pass"})
    assert "cannot import name 'div'" in messages(graded(exercise, {"ada.py": "add = 1"})["ada"])[0]


def test_a_file_may_end_in_a_bare_call_of_main(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE + "unittest.main()\n"})
    assert "3 of 3" in judge("check", exercise).stdout


@pytest.mark.parametrize("tests, name", [("../a/tests/test_a.py, ../b/tests/test_a.py", "test_a.py"),
                                         ("../a/tests, ../b/tests", "tests/test_a.py")])
def test_two_files_of_tests_cannot_have_one_name(tmp_path, tests, name):
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": f"solution: model.py\nsubmit: calc.py\ntests: [{tests}]\n", "model.py": CALC,
        "../a/tests/test_a.py": SIMPLE, "../b/tests/test_a.py": SIMPLE.replace("test_", "test_more_")})
    assert f"would both be {name} among the tests" in judge("check", exercise, status=2).stderr


def test_a_file_of_tests_that_is_named_twice_counts_once(tmp_path):
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": "solution: model.py\nsubmit: calc.py\ntests: [tests, ./tests/test_a.py]\n",
        "model.py": CALC, "tests/test_a.py": SIMPLE})
    assert rows(graded(exercise, {"ada.py": CALC}, status=0)) == {"ada": "AC AC AC"}
