"""Feedback keeps the cause of a failure, and the way that cases were saved is never one."""
import json
import subprocess

import pytest

from common import FIXTURES, VARIANTS, judge
from grading import PYTHON, RENT_ANSWER, grade_one, verdicts, write_files

DOUBLING = {"c/1.in": "21\n", "c/1.ans": "42\n"}
LENGTH = [*PYTHON, "-c", "print(len(input()))"]


def feedback(here, *arguments, exercise="./c"):
    judge("grade", exercise, "--feedback-dir", "out", *arguments, cwd=here, status=1)
    (path,) = (here / "out").iterdir()
    return path.read_text()


def printed_by(note):
    return subprocess.run(["sh", "-c", note.partition(": ")[2]], capture_output=True, check=True).stdout


@pytest.mark.parametrize("fed, shown", [
    (b"21\r\n", "21\\r\n"), (b"\xef\xbb\xbf21\n", "\\ufeff21\n"),
    ("2\u00a01\u200b\n".encode(), "2\\u00a01\\u200b\n"),
    (b"21 \n", "21 \n"), (b" 21\n", " 21\n"), (b"21", "21"), (b"\n21\n\n", "\n21\n\n"), (b"2\t1\n", "2\t1\n"),
    (b"-1\x001 \xff\x1a", "-1\\x001 \\xff\\x1a"), ("it's 5% \\n $x `å`\r".encode(), "it's 5% \\n $x `å`\\r")])
def test_an_input_that_cannot_be_copied_comes_with_a_command(tmp_path, fed, shown):
    write_files(tmp_path, {**DOUBLING, "c/1.in": fed})
    (case,) = grade_one("./c", "--no-diagnose", "--compare", "exact", "--results", "r", "--", "true", cwd=tmp_path,
                        status=1)["cases"]
    assert case["input"] == shown and printed_by(case["inputNote"]) == fed
    assert case["inputNote"] in judge("report", "r", cwd=tmp_path, status=1).stdout


@pytest.mark.parametrize("fed, note", [("1\n  2\n\nå\n", None), ("", None), ("1\n" * 3000, "6000 bytes")])
def test_other_inputs_are_whole_or_say_that_they_are_not(tmp_path, fed, note):
    write_files(tmp_path, {**DOUBLING, "c/1.in": fed})
    (case,) = grade_one("./c", "--no-diagnose", "--", "true", cwd=tmp_path, status=1)["cases"]
    assert note in case["inputNote"] if note else case["input"] == fed and "inputNote" not in case


def test_a_counterexample_keeps_its_invisible_bytes(tmp_path):
    write_files(tmp_path, {"c/1.in": b"ab\r\n", "c/1.ans": "2\n", "a.py": "print(len(input()))\n"})
    result = grade_one("./c", "a.py", "--compare", "exact", cwd=tmp_path, status=1)
    assert printed_by(result["counterexample"]["inputNote"]) == b"ab\r\n"
    assert "Smallest failing input:  ab\\r" in feedback(tmp_path, "a.py", "--compare", "exact")


@pytest.mark.parametrize("ending, verdict", [("sleep 60", "TLE"), ("yes again", "OLE"), ("exit 1", "RTE")])
def test_the_output_so_far_is_shown(tmp_path, ending, verdict):
    write_files(tmp_path, {**DOUBLING, "a.sh": f"echo first; seq 5000; echo again; {ending}\n"})
    text = feedback(tmp_path, "a.sh", "--time-limit", 0.2, "--output-limit", 1, "--no-diagnose")
    so_far = text.partition("Output so far:\n")[2]
    assert f"a: {verdict}" in text and so_far.startswith("    first\n") and "    again\n" in so_far
    assert len(so_far) < 1000
    assert "first\n" not in feedback(tmp_path, "a.sh", "--time-limit", 0.2, "--hide", "1", "--no-diagnose")


@pytest.mark.parametrize("arguments", [
    ("printing.py",), ("crashing.py",), ("--", "sh", "-c", "echo {}; echo {} >&2; exit 1"),
    ("printing.py", "--checker", "sh tell.sh"), ("printing.py", "--checker", "cat missing")])
def test_no_message_holds_a_scratch_path(tmp_path, arguments):
    write_files(tmp_path, {**DOUBLING, "printing.py": "import os\nprint(__file__, os.getcwd())\n",
                           "crashing.py": "print(__file__)\n1 / 0\n", "scratch/.keep": "",
                           "tell.sh": 'echo "not as in $2" > "$3/teammessage.txt"; exit 43\n'})
    done = judge("grade", "./c", "--format", "jsonl", *arguments, cwd=tmp_path, status=None,
                 env={"PATH": "/usr/bin:/bin", "TMPDIR": str(tmp_path / "scratch")})
    assert json.loads(done.stdout)["verdict"] != "AC" and "/scratch/" not in done.stdout + done.stderr


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_built_in_case_is_fed_as_one_line(variant):
    result = grade_one(variant, "--no-diagnose", "--random", 2, "--", "sh", "-c", "wc -l >&2; exit 1", status=1)
    for case in result["cases"]:
        assert case["message"] == "exit status 1\n1"
        path = FIXTURES / variant / f"{case['name']}.json"
        if path.exists() and "inputNote" not in case:
            assert json.loads(case["input"]) == json.loads(path.read_text(encoding="utf-8-sig"))


def test_one_line_keeps_long_numbers_and_the_spaces_in_strings(tmp_path):
    game = ('\ufeff{\r\n "numberOfPlayers": 2, "cellsInput": ["H"],\r\n "dice": [2, 2], '
            '"a  b": 12345678901234567891\r\n}')
    write_files(tmp_path, {"fixtures/business-house/core-a.json": game,
                           "expected/business-house/core-a.txt": RENT_ANSWER})
    (case,) = grade_one("business-house", "--dir", tmp_path, "--no-diagnose", "--", "true", status=1)["cases"]
    assert case["input"] == '{"numberOfPlayers":2,"cellsInput":["H"],"dice":[2,2],"a  b":12345678901234567891}\n'


@pytest.mark.parametrize("names", [("2.IN", "2.ANS"), ("2.In", "2.out"), ("2.in", "2.OUT"), ("2.JSON", "2.TXT")])
def test_endings_may_be_in_capitals(tmp_path, names):
    write_files(tmp_path, {**{f"c/{name}": "2\n" for name in names}, "c/1.in": "1\n", "c/1.ans": "1\n"})
    assert verdicts(grade_one("./c", "--", "cat", cwd=tmp_path)) == {"1": "AC", "2": "AC"}


@pytest.mark.parametrize("saved, cause", [(b"ab\r\n", "CRLF"), (b"\xef\xbb\xbfab\n", "byte order mark"),
                                          (b"ab\r", "CR line ends")])
def test_inputs_saved_on_other_systems(tmp_path, saved, cause):
    write_files(tmp_path, {"c/1.in": saved, "c/1.ans": b"\xef\xbb\xbf2\r\n"})
    assert cause in judge("check", "./c", "--", *LENGTH, cwd=tmp_path, status=1).stderr
    judge("grade", "./c", "--", *LENGTH, cwd=tmp_path)
    assert grade_one("./c", "--", "true", cwd=tmp_path, status=1)["cases"][0]["input"] == "ab\n"
    write_files(tmp_path, {"c/exercise.yaml": ""})
    assert judge("grade", "./c", "--", *LENGTH, cwd=tmp_path).stderr == ""


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_is_named_as_the_cause(tmp_path, encoding):
    write_files(tmp_path, {"c/1.in": "\ufeffab\n".encode(encoding), "c/1.ans": "2\n"})
    assert "UTF-16" in judge("check", "./c", "--", *LENGTH, cwd=tmp_path, status=1).stderr
    write_files(tmp_path, {"c/exercise.yaml": ""})
    assert "UTF-16" in judge("grade", "./c", "--", *LENGTH, cwd=tmp_path, status=2).stderr
    write_files(tmp_path, {"c/1.in": "ab\n", "c/1.ans": "\ufeff2\n".encode(encoding)})
    assert "UTF-16" in judge("grade", "./c", "--", *LENGTH, cwd=tmp_path, status=2).stderr


def test_a_golden_in_another_encoding_is_named_as_the_cause(tmp_path):
    write_files(tmp_path, {"c/1.in": "blå\n", "c/1.ans": "blå\n".encode("cp1252")})
    notes = judge("grade", "./c", "--", "cat", cwd=tmp_path).stderr
    assert "1.ans" in notes and "UTF-8" in notes


@pytest.mark.parametrize("golden", ["[1, 2", "[01, 2]", "[1] [2]", "", "{'a': 1}"])
@pytest.mark.parametrize("flags", [(), ("--ignore", "took.*")])
def test_a_golden_that_is_not_json_is_never_the_students_fault(tmp_path, golden, flags):
    write_files(tmp_path, {"c/1.in": "", "c/1.ans": golden})
    done = judge("grade", "./c", "--compare", "json", *flags, "--", "echo", "[1,2]", cwd=tmp_path, status=None)
    assert done.returncode in (2, 3) and "JSON" in done.stderr + done.stdout


@pytest.mark.parametrize("output, verdict", [
    ("[01,2.]", "WA"), ("[1,2.]", "WA"), ("[+1,2]", "WA"), ("[1,2,]", "WA"), ("[1,2] 3", "WA"), ("[1,\f2]", "WA"),
    ("[1.0, 2e0]", "AC")])
def test_only_json_passes_as_json(tmp_path, output, verdict):
    write_files(tmp_path, {"c/1.in": output, "c/1.ans": "[1,2]"})
    assert grade_one("./c", "--compare", "json", "--", "cat", cwd=tmp_path, status=None)["verdict"] == verdict


def test_what_is_ignored_need_not_be_json_in_a_generated_case_either(tmp_path):
    write_files(tmp_path, {"c/1.in": "1\n", "c/1.ans": "[1]\n", "c/a.sh": "echo [1]; echo took 3 ms\n",
                           "c/make.sh": "echo 2\n", "c/exercise.yaml": "solution: a.sh\ngenerator: make.sh\n"})
    flags = ("--compare", "json", "--ignore", "took.*", "--random", 1)
    assert verdicts(grade_one("./c", *flags, "--", "echo", "[1]", cwd=tmp_path)) == {"1": "AC", "random-1": "AC"}
