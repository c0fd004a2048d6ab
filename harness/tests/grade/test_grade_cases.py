"""Which cases are run and hidden, and any other exercise as a folder, with its comparisons and checkers."""
import json
import shlex

import pytest

from common import FIXTURES, judge
from grading import (PYTHON, RENT_ANSWER, RENT_GAME, RIGHT, echo_cases, grade_one, variant_suite, verdicts,
                     write_files)

SUM = ("sh", "-c", "read a b; echo $((a + b))")


def names(*flags):
    return list(verdicts(grade_one("business-house", "--no-diagnose", *flags, "--", "true", status=1)))


def inputs(*flags):
    result = grade_one("business-house", "--no-diagnose", "--case", "random-*", *flags, "--", "true", status=1)
    return result["seed"], [case["input"] for case in result["cases"]]


def test_extra_cases_are_skipped_unless_asked_for():
    plain = {path.stem for path in (FIXTURES / "business-house").iterdir() if not path.name.startswith("extra-")}
    assert set(names()) == set(names("--case", "*")) == plain
    assert names("--case", "extra-sample-as-strings") == ["extra-sample-as-strings"]


def test_case_may_repeat():
    assert names("--case", "edge-own-h?tel", "--case", "core-sample") == ["core-sample", "edge-own-hotel"]


def test_random_cases_are_added_and_follow_the_seed():
    assert names("--case", "core-sample", "--random", 2) == ["core-sample", "random-1", "random-2"]
    assert names("--case", "random-2", "--random", 3) == ["random-2"]
    seed, games = inputs("--random", 4)
    assert len(set(games)) == 4
    assert inputs("--random", 4, "--seed", seed) == (seed, games)
    assert inputs("--random", 4)[1] != games
    assert grade_one("business-house", "--case", "random-*", "--random", 15, "--", *RIGHT)["passed"] == 15


def test_points_and_weights(tmp_path):
    result = grade_one(echo_cases(tmp_path, 3), "--points", 10, "--weight", "2=3", "--", "echo", "2", status=1)
    assert (result["score"], result["passed"], result["total"], result["seed"]) == (6, 1, 3, None)


def test_a_folder_named_like_a_variant(tmp_path):
    echo_cases(tmp_path / "lotto", 2)
    assert grade_one("./lotto", "--", "cat", cwd=tmp_path)["total"] == 2
    assert "core-sample" in verdicts(grade_one("lotto", "--no-diagnose", "--", "cat", cwd=tmp_path, status=1))


@pytest.fixture
def package(tmp_path):
    return write_files(tmp_path / "sum", {
        "problem.yaml": "name: Sum\n",
        "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n",
        "data/secret/large.in": "70001 70002\n", "data/secret/large.ans": "140003\n"})


def test_kattis_package(package):
    result = grade_one(package, "--", *SUM)
    assert result["exercise"] == "sum"
    assert [(case["verdict"], case["hidden"]) for case in result["cases"]] == [("AC", False), ("AC", True)]
    assert all(case["hidden"] for case in grade_one(package, "--hide", "*sample*", "--", *SUM)["cases"])


def test_students_see_nothing_of_a_hidden_case(package, tmp_path):
    write_files(tmp_path, {"telltale.sh": "read line; echo $line; echo $line >&2; [ ${#line} = 3 ]\n"})
    done = judge("grade", package, tmp_path / "telltale.sh", "--format", "gradescope", "--feedback-dir",
                 tmp_path / "feedback")
    for text in (done.stdout, (tmp_path / "feedback" / "telltale.txt").read_text()):
        assert "1 2" in text and "RTE" in text
        assert not any(secret in text for secret in ("70001", "140003", "large"))
    assert [test["visibility"] for test in json.loads(done.stdout)["tests"]][-1] == "after_published"


@pytest.mark.parametrize("golden, output, flags, verdict", [
    ("a b\n", "a b  \r\n\n", (), "AC"),
    ("a b\n", "a  b\n", (), "WA"),
    ("a b\n", "a b", ("--compare", "exact"), "WA"),
    ("Yes 1\n", "YES\n1", ("--compare", "tokens"), "AC"),
    ("1.0\n", "1.004\n", ("--compare", "tokens"), "WA"),
    ("1.0\n", "1.004\n", ("--compare", "tokens", "--tolerance", "0.01"), "AC"),
    ("1.0\n", "1.02\n", ("--tolerance", "0.01"), "WA"),
    ("1.0\n", "1.004\n", ("--tolerance", "0.01"), "AC"),
    ('{"a": 1, "b": [2]}', '{"b":[2.0],"a":1}', ("--compare", "json"), "AC"),
    ('{"a": 1}', '{"a": 2}', ("--compare", "json"), "WA"),
])
def test_comparisons(tmp_path, golden, output, flags, verdict):
    write_files(tmp_path, {"a.in": output, "a.out": golden})
    assert grade_one(tmp_path, *flags, "--", "cat", status=int(verdict != "AC"))["verdict"] == verdict


VALIDATOR = """
import sys
given, answer, feedback = sys.argv[1:]
number, divisor = int(open(given).read()), int(input())
assert number % int(open(answer).read()) == 0
if 1 < divisor < number and number % divisor == 0:
    sys.exit(42)
if divisor != 1:
    open(feedback + "judgemessage.txt", "w").write(f"{divisor} does not divide {number}\\n")
sys.exit(43)
"""


def test_checker(tmp_path):
    write_files(tmp_path, {"my validator.py": VALIDATOR, "cases/1.in": "12\n", "cases/1.ans": "2\n",
                           "cases/2.in": "10\n", "cases/2.ans": "2\n", "cases/3.in": "8\n", "cases/3.ans": "2\n"})
    checker = shlex.join([*PYTHON, "my validator.py"])
    result = grade_one("cases", "-j", 1, "--checker", checker, "--", "sh", "-c", "read n; echo $((n == 8 ? 1 : 3))",
                       cwd=tmp_path, status=1)
    assert [(case["verdict"], case.get("message")) for case in result["cases"]] == [
        ("AC", None), ("WA", "3 does not divide 10"), ("WA", "rejected by the checker")]


@pytest.mark.parametrize("checker", ["true", "false", "no-such-checker", "sh -c 'kill -ABRT $$'"])
def test_a_failed_checker_is_the_judges_failure(tmp_path, checker):
    result = grade_one(echo_cases(tmp_path, 1), "--checker", checker, "--", "cat", status=3)
    assert (result["verdict"], result["score"]) == ("JE", None)


def test_a_crash_outranks_the_checker_and_the_right_answer(tmp_path):
    for flags in ((), ("--checker", "sh -c 'exit 42'")):
        result = grade_one(echo_cases(tmp_path, 1), *flags, "--", "sh", "-c", "cat; echo oops >&2; exit 7",
                           status=1)
        assert (result["verdict"], result["cases"][0]["message"]) == ("RTE", "exit status 7\noops")


def test_a_case_without_a_golden_stops_the_run(tmp_path):
    write_files(echo_cases(tmp_path / "cases", 1), {"2.in": "2\n"})
    assert "2.in has no golden" in judge("grade", tmp_path / "cases", "--", "cat", status=2).stderr
    suite = variant_suite(tmp_path, {"core-a": (RENT_GAME, RENT_ANSWER)})
    (suite / "expected" / "business-house" / "core-a.txt").unlink()
    assert "core-a.txt is missing" in judge("grade", "business-house", "--dir", suite, "--", "cat", status=2).stderr


@pytest.mark.parametrize("arguments, message", [
    ("busines-house -- cat", "business-house"),
    ("./nowhere -- cat", "nowhere"),
    ("empty -- cat", "no cases in empty"),
    ("business-house", "nothing to grade"),
    ("business-house a.sh -- cat", "not both"),
    ("business-house b.sh", "cannot find the submission b.sh"),
    ("business-house --case nothing -- cat", '--case "nothing" matches no case'),
    ("business-house --hide egde-* -- cat", '--hide "egde-*" matches no case'),
    ("business-house --accept no-turn-limt -- cat", "no-turn-limit"),
    ("business-house --random 10001 -- cat", "10,000"),
    ("business-house --time-limit 0 -- cat", "--time-limit"),
    ("business-house --run cat -- cat", "--run is for submissions"),
    ("business-house --include nowhere a.sh", "not a folder"),
    ("business-house --sandbox --no-sandbox a.sh", "cannot be used together"),
    ("cases --random 1 -- cat", "--random needs a variant"),
    ("cases --trace -- cat", "--trace needs a variant"),
    ("cases --compare exact --tolerance 1 -- cat", "--tolerance needs --compare tokens"),
    ("cases --results r.jsonl -o ./r.jsonl -- cat", "the same file"),
])
def test_bad_usage(tmp_path, arguments, message):
    echo_cases(write_files(tmp_path, {"a.sh": "cat\n", "empty/README": ""}) / "cases", 1)
    done = judge("grade", *arguments.split(), cwd=tmp_path, status=2)
    assert message in done.stderr and done.stdout == ""
