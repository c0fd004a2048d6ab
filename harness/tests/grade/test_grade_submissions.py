"""Naming, feeding and limiting submissions: templates, overrides, includes, and each limit's verdict."""
import json
import shutil

import pytest

from common import judge
from grading import (PYTHON, RENT_ANSWER, RENT_GAME, echo_cases, grade, grade_one, variant_suite, verdicts,
                     write_files)

# Passes the rent game only if it is fed exactly these lines.
READS_LINES = f"[ \"$(cat $1)\" = \"$(printf '2\\nH\\n2 2')\" ] && printf '{RENT_ANSWER}'\n"
LINES = r"{numberOfPlayers}\n{cellsInput}\n{dice: }\n"


@pytest.fixture
def here(tmp_path):
    """A folder with `cases` that `cat` passes, and the rent game for --dir."""
    echo_cases(tmp_path / "cases", 2)
    return variant_suite(tmp_path, {"core-rent": (RENT_GAME, RENT_ANSWER)})


def test_names(here):
    write_files(here, {"a.b.sh": "cat\n", "My Files/c d.sh": "cat\n", "e.f/main.sh": "cat\n"})
    shutil.make_archive(here / "g", "gztar", here / "e.f")
    shutil.make_archive(here / "h", "zip", here / "e.f")
    assert list(grade("cases", "h.zip", "a.b.sh", "My Files/c d.sh", "e.f/", "g.tar.gz", cwd=here)) == [
        "a.b", "c d", "e.f", "g", "h"]
    assert list(grade("../cases", ".", cwd=here / "e.f")) == ["e.f"]


def test_name_pattern(here):
    write_files(here, {"in/s01_4711_main.sh": "cat\n", "one/main.sh": "cat\n", "two/main.sh": "cat\n"})
    assert list(grade("cases", "--name-pattern", "^([^_]+)_", "in/s01_4711_main.sh", cwd=here)) == ["s01"]
    both = ("cases", "one/main.sh", "two/main.sh")
    assert list(grade(*both, "--name-pattern", "([^/]+)/main", cwd=here)) == ["one", "two"]
    assert list(grade(*both, cwd=here)) == ["one/main", "two/main"]
    for flags, message in [(("one/main.sh",), 'one/main.sh and one/main.sh are both named "main"'),
                           (("--name-pattern", "(one)"), "captures nothing in two/main.sh"),
                           (("--name-pattern", "main"), "needs a group"),
                           (("--name-pattern", "("), "--name-pattern")]:
        assert message in judge("grade", *both, *flags, cwd=here, status=2).stderr


def test_input_template(here):
    write_files(here, {"lines.sh": READS_LINES})
    flags = ("business-house", "--dir", ".", "--no-diagnose")
    assert grade_one(*flags, "lines.sh", cwd=here, status=1)["verdict"] == "RTE"
    assert grade_one(*flags, "--input-template", LINES, "lines.sh", cwd=here)["verdict"] == "AC"
    assert grade_one(*flags, "--input-template", LINES, "--", "sh", "lines.sh", "{}", cwd=here)["verdict"] == "AC"
    wrong = grade_one(*flags, "--input-template", r"{#dice}\t{dice}", "--", "true", cwd=here, status=1)
    assert wrong["cases"][0]["input"] == "2\t2,2"


def test_bad_templates(here):
    write_files(here, {"words/a.in": "not JSON\n", "words/a.ans": ""})
    for exercise, template, message in [("business-house", "{dise}", "dice"), ("business-house", "{dice", "{KEY}"),
                                        ("words", "{a}", "the case a is not JSON")]:
        done = judge("grade", exercise, "--input-template", template, "--", "cat", cwd=here, status=2)
        assert message in done.stderr


def test_build_run_and_include(here):
    write_files(here, {"odd/source.txt": "sh driver.sh\n", "kit/driver.sh": "cat\n"})
    flags = ("cases", "odd", "--build", "cp source.txt built.sh", "--run", "sh built.sh")
    assert grade_one(*flags, "--include", "kit", cwd=here)["verdict"] == "AC"
    assert grade_one(*flags, cwd=here, status=1)["verdict"] == "RTE"
    assert [path.name for path in (here / "odd").iterdir()] == ["source.txt"]
    failed = grade_one("cases", "odd", "--build", "echo no luck; false", "--run", "cat", cwd=here, status=1)
    assert set(verdicts(failed).values()) == {"CE"} and "no luck" in failed["message"]


def test_overrides(here):
    overrides = {"lines": {"inputTemplate": "{numberOfPlayers}\n{cellsInput}\n{dice: }\n"},
                 "caf\u00e9": {"build": "cp notes.txt answer", "run": "cat answer"}, "absent": {"run": "true"}}
    write_files(here, {"lines.sh": READS_LINES, "untouched.sh": READS_LINES, "cafe\u0301/notes.txt": RENT_ANSWER,
                       "overrides.json": "\ufeff" + json.dumps(overrides)})
    done = judge("grade", "business-house", "--dir", ".", "--no-diagnose", "--overrides", "overrides.json",
                 "--format", "jsonl", "lines.sh", "untouched.sh", "cafe\u0301", cwd=here, status=1)
    assert [json.loads(line)["verdict"] for line in done.stdout.splitlines()] == ["AC", "AC", "RTE"]
    assert 'names 1 submission not in this run, first "absent"' in done.stderr


@pytest.mark.parametrize("text, message", [
    ('{"a": {"rnu": "x"}}', "a.rnu: unknown key"), ('{"a": {"run": 1}}', "a.run: expected"), ("[]", "an object"),
    ('{"a": {"inputTemplate": "{"}}', "a.inputTemplate: expected {KEY}"), ('{"a": ', "line 1")])
def test_bad_overrides(here, text, message):
    write_files(here, {"a.sh": "cat\n", "o.json": text})
    error = judge("grade", "cases", "a.sh", "--overrides", "o.json", cwd=here, status=2).stderr
    assert "o.json: " in error and message in error


@pytest.mark.parametrize("flags, command, verdict, message", [
    (("--time-limit", 0.1), ("sh", "-c", "while :; do :; done"), "TLE", " s"),
    (("--time-limit", 0.1), ("sleep", "5"), "TLE", "was still running after 0.3 s"),
    (("--memory-limit", 50), (*PYTHON, "-c", "x = b'x' * (90 << 20)"), "MLE", "used more than 50 MiB of memory"),
    (("--output-limit", 1), ("yes",), "OLE", "printed more than 1 MiB"),
    ((), ("sh", "-c", "kill -SEGV $$"), "RTE", "SIGSEGV"),
    ((), ("sh", "-c", "seq 100000 >&2; exit 3"), "RTE", "\n99999\n100000"),
])
def test_limits_and_crashes(here, flags, command, verdict, message):
    (case,) = grade_one("cases", "--case", "1", *flags, "--", *command, cwd=here, status=1)["cases"]
    assert case["verdict"] == verdict and message in case["message"]


def test_a_missing_command_is_the_judges_failure(here):
    result = grade_one("cases", "--", "./no-such-program", cwd=here, status=3)
    assert (result["verdict"], result["score"]) == ("JE", None) and "no-such-program" in json.dumps(result)


@pytest.mark.parametrize("jobs", [1, 4])
def test_total_time_is_spent_in_the_order_of_the_cases(tmp_path, jobs):
    result = grade_one(echo_cases(tmp_path, 4), "--total-time", 1.5, "--time-limit", 20, "-j", jobs, "--",
                       "sh", "-c", "read n; [ $n = 2 ] && sleep 50; echo $n", status=1, timeout=30)
    assert [(case["verdict"], case.get("message", "").split(":")[0]) for case in result["cases"]] == [
        ("AC", ""), ("TLE", "stopped"), ("TLE", "not run"), ("TLE", "not run")]


def test_gradescope_has_a_total_time_by_default(here):
    judge("grade", "cases", "--format", "gradescope", "--results", "r.jsonl", "--", "cat", cwd=here)
    assert json.loads((here / "r.jsonl").read_text())["options"]["totalTime"] == 540


def test_only_submissions_are_confined_by_default(here):
    cheat = f"cat {here}/cases/1.ans"
    write_files(here, {"cheat.sh": cheat})
    for flags, verdict in [(("cheat.sh",), "RTE"), (("--no-sandbox", "cheat.sh"), "AC"),
                           (("--", "sh", "-c", cheat), "AC"), (("--sandbox", "--", "sh", "-c", cheat), "RTE")]:
        assert grade_one("cases", "--case", "1", *flags, cwd=here, status=None)["verdict"] == verdict, flags
