"""A .calls file as people write and save it, and every command on its cases."""
import json

import pytest

from calling import EXTRAS, Calls, messages
from common import ROOT, json_lines, judge
from grading import grade, verdicts, without_measurements, write_files

SAMPLE = "# keeps-order\n>>> remove_extras([5, 2, 1, 2, 3])\n[5, 2, 1, 3]\n\n>>> remove_extras(['é', 'é'])\n['é']\n"
SORTS = "def remove_extras(xs):\n    return sorted(set(xs))\n"


def test_cases_are_named_by_their_comment_or_position_and_keep_their_order(tmp_path):
    calls = Calls(tmp_path, SAMPLE,
                  {"cases/secret.calls": SAMPLE, "cases/more/a.calls": ">>> remove_extras([])\n[]"})
    result = calls.grade(SORTS)
    assert [(case["name"], case["verdict"], case["hidden"]) for case in result["cases"]] == [
        ("more/a/1", "AC", False), ("sample/keeps-order", "WA", False), ("sample/2", "AC", False),
        ("secret/keeps-order", "WA", True), ("secret/2", "AC", True)]
    assert verdicts(calls.grade(SORTS, "--case", "sample/2")) == {"sample/2": "AC"}
    assert calls.grade(SORTS, "--weight", "*/keeps-order=0")["score"] == 100


@pytest.mark.parametrize("saved", [
    SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"), SAMPLE.replace("\n", "\r").encode(), SAMPLE.encode("utf-16"),
    SAMPLE.encode("cp1252"), ("\t" + SAMPLE.replace("\n", " \n\t")).encode(),
    SAMPLE.replace(" ", "\u00a0").encode(),
    ("\n\n    " + SAMPLE.replace("\n", "\n    ").rstrip()).encode(),
    SAMPLE.replace(", 2, 3", ",\n... 2, 3").encode()])
def test_a_file_reads_as_the_clean_one_however_it_was_saved(tmp_path, saved):
    calls = Calls(tmp_path, SAMPLE)
    clean = without_measurements(calls.grade(SORTS))
    write_files(calls.path, {"cases/sample.calls": saved})
    assert without_measurements(calls.grade(SORTS))["cases"] == clean["cases"]


@pytest.mark.parametrize("text, line, expected", [
    ("f(1)\n2\n", 1, ">>> before a statement"), (">>> f(1\n2\n", 1, "expected"), (">>> f(1]\n2\n", 1, "expected"),
    (">>> f(1)\nhello\n", 2, "a string needs quotes"), (">>> f(1)\n1\n2\n", 3, "has its answer"),
    (">>> f(“a”)\n1\n", 1, "quotes"), (">>> x = f(1)\n1\n", 2, "no value under an assignment"),
    (">>> f(1)\n1\n\n>>> f(2)\n", 4, "a value, `raises` or `prints`"),
    (">>> f(1)\nprints 3\n", 2, "a string after"), (">>> >>> f(1)\n1\n", 1, "after one >>>"),
    (">>> for i in [1]:\n...     f(i)\n", 1, "a block"), (">>> print(f(1))\n3\n", 2, "under a print"),
    (">>> a = f()\n>>> a\n1\n\n>>> a.size\n1\n", 5, "an empty line starts a new case"),
    ("# a\n>>> f()\n1\n\n# a\n>>> g()\n1\n", 6, "another name"),
    (">>> f()\nraises ValueError: no\n", 2, "error's name"),
    (">>> f()\n" + "[" * 200 + "]" * 200, 2, "deep"), (">>> f('" + "a" * 1_000_001 + "')\n1", 1, "1,000,000"),
], ids=lambda value: str(value)[:24])
def test_a_malformed_file_is_refused_with_its_line(tmp_path, text, line, expected):
    calls = Calls(tmp_path, text)
    refusal = calls.judge("grade", calls.submit({"a.py": EXTRAS}), status=2).stderr
    assert f"sample.calls: line {line}: " in refusal and expected in refusal


def test_a_pasted_traceback_asks_for_that_error(tmp_path):
    calls = Calls(tmp_path, """
        >>> f(-1)
        Traceback (most recent call last):
            ...
        ValueError: n must be positive
        """)
    assert calls.verdicts("def f(n):\n    raise ValueError\n") == "AC"
    assert calls.verdicts("def f(n):\n    raise KeyError\n") == "WA"


@pytest.mark.parametrize("files, settings, expected", [
    ({"cases/1.in": "1\n", "cases/1.ans": "1\n"}, {}, "cases of one kind"),
    ({}, {"run": "true"}, "calls functions"),
    ({}, {"checker": "exit 42"}, "calls functions"), ({}, {"valid_calls": "any"}, "needs a `solution`"),
    ({}, {"valid_calls": "all"}, "`any`"), ({"a.txt": ""}, {"prelude": "a.txt"}, "evaluates expressions"),
    ({}, {"header": "none.h"}, "there is no file"), ({}, {"submit": ["../a.py"]}, "the name of a file")])
def test_settings_that_do_not_go_with_calls_are_refused(tmp_path, files, settings, expected):
    calls = Calls(tmp_path, SAMPLE, files, **settings)
    assert expected in calls.judge("grade", calls.submit({"a.py": EXTRAS}), status=2).stderr


def test_update_writes_the_answers_and_leaves_all_else_as_it_was_typed(tmp_path):
    solution = """
        def f(x):
            if x < 0:
                raise ValueError
            return {'n': (x, 0.5)}
        def say(x):
            print(x)
        """
    typed = [("\ufeff# a note\n\n  # right\n  >>> f( 1 )  # why\n  {'n': (1, .5)}\n\n", None),
             (">>> f(2)\n7  # stale\n\n", '>>> f(2)\n{"n": (2, 0.5)}  # stale\n\n'),
             (">>> f(3)\n>>> f(4)\n{'n': (4, 0.5)}\n>>> f(-1)\n\n",
              ">>> f(3)\n>>> f(4)\n{'n': (4, 0.5)}\n>>> f(-1)\nraises ValueError\n\n"),
             (">>> say(6)\n6\n\n", '>>> say(6)\nprints "6\\n"\n\n'),
             ("\t>>> x = 5\n\t>>> say(x)", '\t>>> x = 5\n\t>>> say(x)\n\tprints "5\\n"')]
    calls = Calls(tmp_path, "", solution=solution)
    file = calls.path / "cases" / "sample.calls"
    file.write_bytes("".join(before for before, _ in typed).replace("\n", "\r\n").encode())
    assert calls.judge("check", "--update").stdout.count("sample.calls") == 1
    assert file.read_bytes().decode() == "".join(after or before for before, after in typed).replace("\n", "\r\n")
    assert "updated" not in calls.judge("check", "--update").stdout


@pytest.mark.parametrize("cases",
                         [">>> f(0)\n1\n", ">>> stub()\n1\n", ">>> g(1)\n", ">>> typo(1)\n", ">>> thing()\n",
                          ">>> any_order()\n"])
def test_update_writes_no_fault_of_the_solution(tmp_path, cases):
    calls = Calls(tmp_path, cases, solution="""
        def f(x): return 1 / x
        def g(x): return y
        def stub(): pass
        def thing(): return object()
        def any_order(): return list(set('abcdefgh'))
        """)
    assert calls.judge("check", "--update", status=None).returncode in (1, 3)
    assert (calls.path / "cases" / "sample.calls").read_text() == cases


def test_run_answers_statements_and_whole_files(tmp_path):
    calls = Calls(tmp_path, SAMPLE, {"mistakes/sorts.py": SORTS}, solution=EXTRAS)
    assert calls.judge("run", input="remove_extras([3, 1, 3])\n").stdout == "[3, 1]\n"
    assert calls.judge("run", "--as", "sorts", input="remove_extras([3, 1, 3])").stdout == "[1, 3]\n"
    assert calls.judge("run", input=">>> remove_extras([1, 1])\n\n>>> remove_extras(1)\n").stdout == \
        ">>> remove_extras([1, 1])\n[1]\n\n>>> remove_extras(1)\nraises TypeError\n"


def test_generated_cases_have_the_answers_of_a_second_solution(tmp_path):
    calls = Calls(tmp_path, ">>> remove_extras([5, 2, 1, 2, 3])\n[5, 2, 1, 3]\n", solution=EXTRAS,
                  valid_calls="any")
    lines = json_lines(calls.judge("gen", "--seed", 1, "--count", 40).stdout)
    assert len(set(lines)) > 25 and lines == json_lines(calls.judge("gen", "--seed", 1, "--count", 40).stdout)
    calls.judge("gen", "--seed", 1, "--count", 5, "--dir", "ex/cases")
    other = "def remove_extras(xs):\n    return [x for i, x in enumerate(xs) if x not in xs[:i]]\n"
    assert calls.verdicts(other, "--random", 10, "--seed", 2).split() == ["AC"] * 16
    assert "WA" in calls.verdicts(SORTS, "--random", 10, "--seed", 2, "--case", "random-*")


def test_without_valid_calls_nothing_is_generated(tmp_path):
    assert "valid-calls" in Calls(tmp_path, SAMPLE, solution=EXTRAS).judge("gen", status=2).stderr


def test_a_handout_has_the_visible_cases_under_their_names_and_nothing_else(tmp_path):
    cases = "# hush\n>>> f(41)\n42\n\n# about 41\n\n>>> f(1)\n2\n"
    solution = "def f(x):\n    return x + ONE\n"
    calls = Calls(tmp_path, cases, {"cases/secret.calls": ">>> f(76)\n77\n", "one.py": "ONE = 1\n",
                                    "valid.py": "def f(x):\n    return x < 99\n", "given/copy.calls": cases},
                  solution=solution, prelude="one.py", valid_calls="valid.py", hide="sample/hush", include="given",
                  submit=["f.py"])
    calls.judge("export", "handout")
    files = {path.name: path.read_text() for path in (tmp_path / "handout").rglob("*") if path.is_file()}
    assert set(files) == {"README.md", "exercise.yaml", "one.py", "sample.calls"}
    assert files["sample.calls"] == "# 2\n>>> f(1)\n2\n"
    (result,) = grade(tmp_path / "handout", calls.submit({"f.py": solution})).values()
    assert verdicts(result) == {"sample/2": "AC"}


def test_a_regrade_runs_only_the_changed_case_and_equals_a_fresh_run(tmp_path):
    calls = Calls(tmp_path, SAMPLE, solution=EXTRAS, valid_calls="any", submit=["lists.py"])
    student = calls.submit({"other.py": "def remove_extras(xs):\n    print(list(dict.fromkeys(xs)))\n"})
    words = [student, "--format", "jsonl"]
    calls.judge("grade", *words, "--results", "r.jsonl", status=1)
    write_files(calls.path, {"cases/sample.calls": SAMPLE.replace(", ", " ,  ") + "\n>>> remove_extras([])\n[]\n"})
    again = calls.judge("grade", *words, "--results", "r.jsonl", status=1)
    fresh = json.loads(calls.judge("grade", *words, status=1).stdout)
    assert without_measurements(json.loads(again.stdout)) == without_measurements(fresh)
    assert "2 of 3" in again.stderr
    assert json.loads(judge("report", "r.jsonl", "--format", "jsonl", cwd=tmp_path, status=None).stdout)[
        "counterexample"] == fresh["counterexample"]


def test_a_command_cannot_be_called(tmp_path):
    done = Calls(tmp_path, SAMPLE).judge("grade", "--format", "jsonl", "--", "true", status=3)
    assert "no functions to call" in messages(json.loads(done.stdout))[0]


def test_init_writes_the_manuals_example_which_checks(tmp_path):
    judge("init", "lists", "--kind", "calls", cwd=tmp_path)
    assert (tmp_path / "lists" / "exercise.yaml").read_bytes() == (ROOT / "docs/lists/exercise.yaml").read_bytes()
    judge("check", "./lists", cwd=tmp_path)
    assert "calls" in judge("init", "other", "--kind", "call", cwd=tmp_path, status=2).stderr
    assert not (tmp_path / "other").exists()
