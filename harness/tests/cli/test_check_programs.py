"""`judge check` on command-line programs: arguments, files, the exit status, standard error, and the diffs."""
import json

import pytest

from common import judge
from grading import grade_one, verdicts, write_files

TOOL = '#!/bin/sh\nfor name; do cat "$name" 2>/dev/null || { echo "no $name" >&2; exit 2; }; rm "$name"; done\n'


@pytest.fixture(name="here")
def tool_with_cases(tmp_path):
    write_files(tmp_path, {
        "tool.sh": TOOL,
        "cases/two.yaml": "args: [a.in, 'b $c {}']", "cases/two.ans": "A\nB\n",
        "cases/two.files/a.in": "A\n", "cases/two.files/b $c {}": "B\n",
        "cases/lost.yaml": "args: [x]\nstatus: 2\nhint: Say which file.", "cases/lost.ans": "",
        "cases/lost.stderr": "no x\n", "cases/compose.yaml": "services: {}", "cases/broken.yaml": "{{ template",
    })
    (tmp_path / "tool.sh").chmod(0o755)
    return tmp_path


def check(here, *flags, status=0):
    return judge("check", "cases", *flags, "--", "./tool.sh", cwd=here, status=status)


def test_arguments_files_status_and_standard_error(here):
    for flags in ([], [], ["--sandbox"]):
        assert check(here, *flags).stdout.endswith("2 passed, 0 failed\n")
    assert verdicts(grade_one("cases", "tool.sh", cwd=here)) == {"lost": "AC", "two": "AC"}


def test_update_rewrites_only_the_golden_that_differs(here):
    write_files(here, {"cases/lost.stderr": "old\n", "cases/lost.ans": "\r\n"})
    failure = check(here, status=1).stdout
    assert 'standard error: line 1: expected "old", got "no x"' in failure and "-old\n+no x\n" in failure
    assert "Arguments: x\n" in failure and "Hint: Say which file.\n" in failure
    assert check(here, "--update").stdout.startswith("updated cases/lost.stderr\nok")
    assert [(here / f"cases/lost.{ending}").read_bytes() for ending in ("stderr", "ans")] == [b"no x\n", b"\r\n"]


def test_a_wrong_status_fails_and_saves_nothing(here):
    write_files(here, {"cases/lost.yaml": "args: [x]\nstatus: 1", "cases/lost.stderr": "old\n"})
    for flags in (["--update"], ["--ignore-status"]):
        assert "exit status: expected 1, got 2" in check(here, *flags, status=1).stdout
    assert (here / "cases/lost.stderr").read_text() == "old\n"


@pytest.mark.parametrize("text, message", [
    ("args: [x]\nstaus: 2", 'line 2: staus: unknown key; did you mean "status"?'),
    ("args: -n 3", "line 1: args: expected a list"), ("args: [x", "invalid YAML"),
    ("args: []\nstatus: 256", "line 2: status: expected a whole number from 0 to 255")])
def test_wrong_settings_of_a_case(here, text, message):
    write_files(here, {"cases/lost.yaml": text})
    assert message in check(here, status=2).stderr


def test_an_err_file_gets_a_note(here):
    write_files(here, {"cases/two.err": "never read\n"})
    assert "two.err is not read" in check(here).stderr


def failure_of(folder, expected, actual, *flags):
    write_files(folder, {"1.in": actual, "1.ans": expected})
    done = judge("check", folder, "--format", "jsonl", *flags, "--", "cat", status=None)
    (case,) = json.loads(done.stdout)["cases"]
    return case.get("message"), [line for line in case.get("diff", "").split("\n")[2:] if line[:1] in ("+", "-")]


@pytest.mark.parametrize("actual, message, marked", [
    ('{"b": [1.001, {"c": "x"}], "a": 100.5}', None, []),
    ('{"a": 100, "b": [1.1, {"c": "y"}]}', "b[0]: expected 1, got 1.1",
     ["-b[0]: 1", '-b[1].c: "x"', "+b[0]: 1.1", '+b[1].c: "y"']),
    ('{"a": 100, "b": [1]}', "b[1]: expected an object with 1 key, got nothing", ["-b[1]: an object with 1 key"]),
    ('{"a": "100", "b": [1, {"c": "x"}]}', 'a: expected 100, got "100"', ["-a: 100", '+a: "100"']),
    ('{"a": 100, "b": [1, {"c": "x"}], "d": null}', "d: expected nothing, got null", ["+d: null"]),
])
def test_json_names_the_path(tmp_path, actual, message, marked):
    flags = ("--compare", "json", "--tolerance", 0.01)
    assert failure_of(tmp_path, '{"a": 100,\n "b": [1, {"c": "x"}]}', actual, *flags) == (message, marked)


@pytest.mark.parametrize("expected, actual, marked", [
    ("1.0\n" * 500 + "2.0\n3.0\n", "1.001\n" * 500 + "5\n3.001\n", ["-2.0", "+5"]),
    ("YES 1 2\n3 4\n", "yes\n1\n2\n9\n4\n", ["-3", "+9"]),
    ("a\nb\nc\nd\n", "A\nC\nD\n", ["-b"]),
    ("a\nb\n", "A\nx\ny z\nB\n", ["+x", "+y z"]),
    ("a b c\nd\n", "A c\nD\n", ["-a b c", "+A c"]),
    ("a\nb\n", "A\n", ["-b"]),
])
def test_a_diff_of_tokens_marks_only_what_was_rejected(tmp_path, expected, actual, marked):
    assert failure_of(tmp_path, expected, actual, "--tolerance", 0.01)[1] == marked


def test_a_diff_leaves_out_what_is_ignored(tmp_path):
    flags = ("--ignore", r"\d+", "--ignore", "^#.*$")
    found = failure_of(tmp_path, "took 1 ms\n# a\nok\n", "took 22 ms\n# b\nno\n", *flags)
    assert found == ('line 3: expected "ok", got "no"', ["-ok", "+no"])


def test_yaml_that_makes_no_case_gets_a_note_if_it_looks_meant_to(here):
    write_files(here, {"cases/slip.yaml": "arg: [x]", "cases/short.yml": "args: []", "cases/short.ans": "",
                       "cases/1.in": "", "cases/1.ans": "", "cases/1.yaml": "description: another tool's"})
    done = check(here)
    assert done.stdout.endswith("4 passed, 0 failed\n") and "compose" not in done.stderr
    for note in "slip.yaml is not read", "1.yaml has none":
        assert note in done.stderr
