"""Findings, smallest calls, named mistakes and new cases, from examples and a solution alone."""
import ast
import json
import re

import pytest

from calling import EXTRAS, Calls, findings
from common import ROOT, json_lines, judge

LISTS = ROOT / "docs" / "lists"
SAMPLE = ">>> remove_extras([5, 2, 1, 2, 3])\n[5, 2, 1, 3]\n"
KEEPS_LAST = "def remove_extras(xs):\n    return [x for i, x in enumerate(xs) if x not in xs[i + 1:]]\n"
SEARCH = "def search(x, seq):\n    return sum(item < x for item in seq)\n"
SEARCHES = ">>> search(42, [-5, 1, 3, 7])\n4\n\n>>> search(5, [1, 5, 10])\n1\n\n>>> search(-9, [2, 8])\n0\n"


def test_the_smallest_call_stands_beside_one_that_passes(tmp_path):
    calls = Calls(tmp_path, SAMPLE, solution=EXTRAS, valid_calls="any")
    student = calls.submit({"a.py": KEEPS_LAST})
    assert ("  Smallest failing call:  remove_extras([0, 1, 0])   returned [1, 0], expected [0, 1]\n"
            "  It is right on:         remove_extras([0, 1])\n") in calls.judge("grade", student, status=1).stdout
    example = calls.grade(KEEPS_LAST)["counterexample"]
    assert (example["inputText"], example["passingText"]) == \
        ("remove_extras([0, 1, 0])\n", "remove_extras([0, 1])\n")


def test_without_valid_calls_a_visible_case_is_shown_up_to_its_failure(tmp_path):
    calls = Calls(tmp_path, ">>> remove_extras([7])\n[7]\n" + SAMPLE + ">>> remove_extras([])\n[]\n",
                  solution=EXTRAS)
    assert calls.grade(KEEPS_LAST)["counterexample"]["inputText"] == \
        "remove_extras([7])\nremove_extras([5, 2, 1, 2, 3])\n"


@pytest.mark.parametrize("body, found", [
    ("def double(n): print(2 * n)", "prints-not-returns"),
    ("def double(n): print('Twice:', 2 * n)", "returns-nothing"),
    ("def double(n):\n if n > 3: return 2 * n", "returns-nothing"),
    ("def double(n): return str(2 * n)", "wrong-type"),
    ("def duoble(n): return 2 * n", "missing-function"), ("def double(): return 6", "wrong-parameters"),
    ("def double(n): return 2 * n + 1", "off-by-one"), ("def double(n): return 0", "same-output"),
    ("def double(n): return n", "echoes-input"), ("def double(n): return [][n]", "crash"),
    ("def double(n): return 2.001 * n", "rounding"),
    ("import os\ndef double(n): return os.urandom(9)[0] + os.getpid()", "varies"),
    ("def double(n): return 3 * n", None)])
def test_each_finding_is_made_alone(tmp_path, body, found):
    calls = Calls(tmp_path, "\n".join(f">>> double({n})\n{2 * n}\n" for n in (3, 8, 20)))
    assert list(findings(calls.grade(body + "\n"))) == [found] * bool(found)


@pytest.mark.parametrize("answer, found", [
    ("tuple(dict.fromkeys(xs))", "wrong-type"), ("[str(x) for x in dict.fromkeys(xs)]", "wrong-type"),
    ("sorted(set(xs))", "order"), ("list(dict.fromkeys(xs))[:-1]", "missing-values"),
    ("[0, *dict.fromkeys(xs)]", "extra-values")])
def test_findings_on_lists(tmp_path, answer, found):
    calls = Calls(tmp_path, SAMPLE + "\n>>> remove_extras([9, 4, 4])\n[9, 4]\n")
    assert list(findings(calls.grade(f"def remove_extras(xs):\n    return {answer}\n"))) == [found]


def test_a_changed_argument_is_named_only_if_a_case_fails_for_it(tmp_path):
    cases = ">>> xs = [2, 3, 1]\n>>> largest(xs)\n3\n>>> first(xs)\n2\n"
    calls = Calls(tmp_path, cases, solution="def largest(xs): return max(xs)\ndef first(xs): return xs[0]\n")
    sorts = "def largest(xs):\n    xs.sort()\n    return xs[-1]\n"
    assert "after largest(xs), xs is [1, 2, 3]" in findings(calls.grade(sorts + "def first(xs): return xs[0]\n"))[
        "changes-argument"]
    assert "changes-argument" not in findings(calls.grade(sorts + "def first(xs): return 7\n"))
    in_place = Calls(tmp_path, ">>> xs = [2, 3, 1]\n>>> sort(xs)\n>>> xs\n[1, 2, 3]\n")
    assert "changes-argument" not in findings(in_place.grade("def sort(xs):\n    xs.reverse()\n"))


def test_kept_state_is_named_only_where_the_solution_keeps_none(tmp_path):
    calls = Calls(tmp_path, ">>> total([1, 2])\n3\n>>> total([4])\n4\n", solution="def total(xs): return sum(xs)\n")
    assert "keeps-state" in findings(calls.grade("def total(xs, seen=[]):\n    seen += xs\n    return sum(seen)\n"))
    counts = Calls(tmp_path, ">>> count()\n1\n>>> count()\n2\n",
                   solution="def count(n=[]):\n    n.append(1)\n    return len(n)\n")
    assert "keeps-state" not in findings(counts.grade("def count(n=[0]):\n    n[0] += n[0] + 1\n    return n[0]\n"))


def test_state_that_instances_share_is_kept_state(tmp_path):
    bag = "class Bag:\n    {}\n    def add(self, x): self.items.append(x); return len(self.items)\n"
    calls = Calls(tmp_path, ">>> a = Bag()\n>>> a.add(1)\n1\n>>> b = Bag()\n>>> b.add(2)\n1\n",
                  solution=bag.format("def __init__(self): self.items = []"))
    assert "keeps-state" in findings(calls.grade(bag.format("items = []")))


def test_new_calls_keep_what_the_cases_share_most_of_the_time_and_shown_ones_always(tmp_path):
    calls = Calls(tmp_path, SEARCHES, solution=SEARCH, valid_calls="any")
    lists = [ast.literal_eval(line[len("search"):])[1]
             for line in json_lines(calls.judge("gen", "--seed", 3, "--count", 200).stdout)]
    assert 150 < sum(xs == sorted(set(xs)) for xs in lists) < 200
    # Right on sorted lists but for an equal value, and wrong on most others.
    example = calls.grade("from bisect import *\ndef search(x, seq): return bisect(seq, x)\n")["counterexample"]
    assert example["inputText"] == "search(0, [0])\n"


def test_a_file_says_which_calls_are_valid(tmp_path):
    calls = Calls(tmp_path, ">>> top_k([9, 3, 5, 4], 3)\n[9, 5, 4]\n",
                  {"valid.py": "def top_k(xs, k): return 2 <= k < len(xs) and min(xs) > 2\n"},
                  solution="def top_k(xs, k): return sorted(xs)[::-1][:k]\n", valid_calls="valid.py")
    shown = calls.grade("def top_k(xs, k): return sorted(xs)[:k]\n")["counterexample"]["inputText"]
    for line in [shown, *json_lines(calls.judge("gen", "--seed", 1, "--count", 10).stdout)]:
        xs, k = ast.literal_eval(line[len("top_k"):])
        assert 2 <= k < len(xs) and min(xs) > 2
    assert len(ast.literal_eval(shown[len("top_k"):])[0]) == 3


def test_no_call_is_shown_on_which_the_solution_fails_as_no_case_does(tmp_path):
    calls = Calls(tmp_path, ">>> share(12, -4)\n-3\n\n>>> share(9, 3)\n3\n",
                  solution="def share(a, b): return a // b\n",
                  valid_calls="any")
    assert all(", 0)" not in line for line in json_lines(calls.judge("gen", "--seed", 1, "--count", 60).stdout))


def test_a_sequence_is_shrunk_by_dropping_calls(tmp_path):
    solution = (LISTS / "solution.py").read_text()
    calls = Calls(tmp_path, (LISTS / "cases" / "sample.calls").read_text(), solution=solution, valid_calls="any",
                  files={"cases/secret.calls":
                         ">>> j = Jar(90)\n>>> j.deposit(40)\n>>> j.deposit(30)\n>>> j.size\n70\n"})
    example = calls.grade(solution.replace("self.size += n", "self.size = n"))["counterexample"]
    assert example["inputText"].count("\n") == 4 and not re.search("[3-9]", example["inputText"])
    assert "40" not in json.dumps(example)


@pytest.mark.parametrize("call", [">>> remove_extras([0, 1, 0])", ">>> xs = [0, 1, 0]\n>>> remove_extras(xs)",
                                  ">>> r = remove_extras([0, 1, 0])\n>>> r"])
def test_no_call_of_a_hidden_case_is_shown(tmp_path, call):
    hidden = f">>> remove_extras([4])\n[4]\n{call}\n[0, 1]\n"
    calls = Calls(tmp_path, SAMPLE, {"cases/secret.calls": hidden}, solution=EXTRAS, valid_calls="any")
    student = calls.submit({"a.py": KEEPS_LAST})
    calls.judge("grade", student, "--feedback-dir", "told", status=1)
    (told,) = [path.read_text() for path in (tmp_path / "told").iterdir()]
    assert "Smallest failing call" in told and "[0, 1, 0]" not in told and "[4]" not in told


def test_mistakes_are_named_and_students_are_grouped_across_languages(tmp_path):
    calls = Calls(tmp_path, SAMPLE, {"mistakes/last.py": KEEPS_LAST}, solution=EXTRAS, valid_calls="any",
                  mistakes={"last": "Keep the first."})
    other = calls.grade("const removeExtras = xs => xs.filter((x, i) => xs.lastIndexOf(x) == i);", name="a.js")
    assert other["diagnosis"]["mistakes"] == ["last"]
    assert other["behaviour"] == calls.grade(KEEPS_LAST)["behaviour"]
    assert calls.grade("def remove_extras(xs): return sorted(set(xs))\n")["diagnosis"]["mistakes"] == []
    assert calls.verdicts(KEEPS_LAST, "--accept", "last") == "AC"
    assert "sample/1" in calls.judge("mistakes").stdout


def test_strengthen_adds_a_file_that_catches_what_passed(tmp_path):
    calls = Calls(tmp_path, ">>> remove_extras([1, 2, 2, 9])\n[1, 2, 9]\n", solution=EXTRAS, valid_calls="any")
    wrong = "def remove_extras(xs): return sorted(set(xs))\n"
    calls.judge("strengthen", calls.submit({"a.py": wrong}), "--write", "ex/cases", status=1)
    assert (calls.path / "cases" / "found-1.calls").read_text().startswith(">>> remove_extras([")
    assert calls.verdicts(wrong) == "WA AC"
    calls.judge("check")


@pytest.mark.parametrize("form", ["html", "gradescope", "junit", "tap"])
def test_every_report_takes_calls(tmp_path, form):
    report = judge("grade", LISTS, LISTS / "class" / "ada.py", "--format", form, status=None).stdout
    assert "remove_extras([5, 2, 1, 2, 3])" in report


@pytest.mark.parametrize("cases, right, wrong", [
    (">>> next_id()\n1\n>>> next_id()\n2\n>>> reset()\n>>> next_id()\n1\n",
     "n = []\ndef next_id(): n.append(1); return len(n)\ndef reset(): n.clear()\n", ("n.clear()", "pass")),
    (">>> xs = [1]\n>>> push(xs)\n>>> pop(xs)\n>>> xs\n[1]\n",
     "def push(xs): xs.append(1)\ndef pop(xs): xs.pop()\n", ("xs.pop()", "pass")),
    (">>> far()\nfloat('inf')\n", "def far(): return 1e999\n", ("1e999", "-1"))],
                         ids=["state", "argument", "rounding"])
@pytest.mark.parametrize("has_solution", [True, False])
def test_no_finding_says_what_is_not_so(tmp_path, cases, right, wrong, has_solution):
    calls = Calls(tmp_path, cases, **({"solution": right} if has_solution else {}))
    assert findings(calls.grade(right.replace(*wrong))) == {}


def test_much_printing_hides_no_finding(tmp_path):
    calls = Calls(tmp_path, ">>> f()\n1\n")
    assert list(findings(calls.grade("def f():\n    print('debug\\n' * 5000)\n"))) == ["returns-nothing"]


def test_a_value_that_only_looks_like_the_right_one_is_survived(tmp_path):
    reply = "r - l1 o" + b'{"a": 1}'.hex() + " s s\\n"
    source = f"const f = () => require('fs').writeSync(3, '{reply}');"
    assert Calls(tmp_path, ">>> f()\n[{'a': 1}]\n").grade(source, name="a.js")["verdict"] == "WA"


def test_a_file_of_valid_calls_needs_no_class(tmp_path):
    calls = Calls(tmp_path, ">>> b = Box(2)\n>>> b.append(1)\n>>> len(b)\n3\n",
                  {"valid.py": "def Box(n): return n > 1\n"},
                  solution="def Box(n): return [0] * n\n", valid_calls="valid.py")
    lines = json_lines(calls.judge("gen", "--seed", 1, "--count", 20).stdout)
    assert len(lines) == 20 and not any("Box(1)" in line for line in lines)
