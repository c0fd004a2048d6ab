"""Cases too large to be kept in memory: the same results as small ones, from memory for the running case alone."""
import json
import subprocess

import pytest

from common import JUDGE, judge
from grading import grade_one, verdicts, write_files

LINES = 300_000
MIB = 1 << 20
COUNTS = "wc -l\n"


def lines_of(number, count=LINES):
    return f"{number}\n" * count


def counting_cases(folder, count=2):
    return write_files(folder, {f"{n}.{ending}": text for n in range(1, count + 1) for ending, text in
                                (("in", lines_of(n, LINES + n)), ("ans", f"{LINES + n}\n"))})


def peak_mebibytes(*arguments, cwd):
    """Through a small interpreter, since a process inherits the peak of the one that it was forked from."""
    report = 'import resource as r, subprocess as s, sys; code = s.call(sys.argv[1:], stdout=s.DEVNULL); ' \
             'print(code, r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)'
    done = subprocess.run(["/usr/bin/python3", "-S", "-c", report, JUDGE, *map(str, arguments)], cwd=cwd,
                          capture_output=True, text=True, check=True)
    status, kibibytes = map(int, done.stdout.split())
    return status, kibibytes / 1024


@pytest.fixture(scope="module")
def heavy(tmp_path_factory):
    """Eight cases whose inputs and answers have 12 MiB each, as a folder and as a package."""
    folder = tmp_path_factory.mktemp("heavy")
    cases = {f"{n}.{ending}": (str(n) * 1023 + "\n") * 12 * 1024 for n in range(8) for ending in ("in", "ans")}
    write_files(folder / "ex" / "cases", cases)
    write_files(folder, {"ex/exercise.yaml": "solution: right.sh\nvalidator: valid.sh\noutput-limit: 16\n"
                                             "mistakes:\n  first: It stops after one line.\n",
                         "ex/right.sh": "cat", "ex/valid.sh": "cat > /dev/null", "ex/mistakes/first.sh": "head -1",
                         "right.sh": "cat", "wrong.sh": "tr 1-7 2-8", "short.sh": "head -1",
                         "package/problem.yaml": "limits: {output: 16}\n"})
    (folder / "package" / "data").mkdir()
    (folder / "package" / "data" / "secret").symlink_to(folder / "ex" / "cases")
    return folder


@pytest.mark.parametrize("words, status", [
    (["grade", "ex", "right.sh", "--results", "r.jsonl"], 0), (["grade", "ex", "wrong.sh", "short.sh"], 1),
    (["grade", "package", "right.sh"], 0), (["check", "ex"], 0), (["check", "ex", "--", "tr", "1", "2"], 1)])
def test_memory_holds_the_running_case_only(heavy, words, status):
    ended, peak = peak_mebibytes(*words[:2], "-j", 1, "--time-limit", 30, *words[2:], cwd=heavy)
    assert ended == status
    assert peak < 8 * 24 * 0.75


def test_an_update_holds_one_new_golden_at_a_time(heavy, tmp_path):
    for path in (heavy / "ex" / "cases").glob("*.in"):
        (tmp_path / path.name).symlink_to(path)
    status, peak = peak_mebibytes("check", ".", "--update", "-j", 1, "--output-limit", 16, "--time-limit", 30, "--",
                                  "cat", cwd=tmp_path)
    assert (status, (tmp_path / "7.ans").read_bytes()) == (0, (tmp_path / "7.in").read_bytes())
    assert peak < 8 * 12 * 0.75


def test_the_end_of_a_large_answer_counts(tmp_path):
    write_files(tmp_path, {"ex/1.in": lines_of(1), "ex/1.ans": lines_of(1), "ex/2.in": lines_of(1),
                           "ex/2.ans": lines_of(1) + "2\n"})
    right, wrong = grade_one(tmp_path / "ex", "--", "cat", status=1)["cases"]
    assert (right["verdict"], wrong["verdict"]) == ("AC", "WA")
    assert wrong["message"] == f'line {LINES + 1}: expected "2", got the end of the output'
    assert wrong["inputNote"] == f"That is only the start of the input, which has {2 * LINES} bytes."


def test_a_program_that_prints_only_the_start_of_the_answer_is_wrong(tmp_path):
    write_files(tmp_path, {"ex/1.in": "", "ex/1.ans": "1\n" + "#" * MIB + "\n2\n"})
    result = grade_one(tmp_path / "ex", "--ignore", "#++", "--", "echo", "Sum: 1", status=1)
    assert (result["verdict"], result["cases"][0].get("rightValues")) == ("WA", None)


def test_the_shortest_failing_case_is_the_one_shown(tmp_path):
    write_files(tmp_path, {"ex/1.in": lines_of(1, LINES + 5), "ex/1.ans": "5",
                           "ex/2.in": lines_of(2), "ex/2.ans": "0"})
    example = grade_one(tmp_path / "ex", "--", "wc", "-l", status=1)["counterexample"]
    assert (example["expected"], example["actual"]) == ("0", f"{LINES}\n")


@pytest.mark.parametrize("start, end", [("", "\r\n"), ("\ufeff", "\r\n"), ("\ufeff", "\n"), ("", "\r")])
def test_a_large_input_is_mended_as_a_small_one_is(tmp_path, start, end):
    """Lines of three characters put every kind of byte at the end of some block."""
    clean = "€éa\n" * LINES
    write_files(tmp_path, {"ex/exercise.yaml": "compare: exact\n", "ex/1.in": start + clean.replace("\n", end),
                           "ex/1.ans": clean, "ex/2.in": start + clean.replace("\n", end), "ex/2.ans": ""})
    right, wrong = grade_one(tmp_path / "ex", "--no-diagnose", "--", "cat", status=1)["cases"]
    assert right["verdict"] == "AC"
    assert f"has {7 * LINES} bytes" in wrong["inputNote"]


def test_notes_on_how_a_file_was_saved_see_all_of_it(tmp_path):
    write_files(tmp_path, {"ex/1.in": lines_of(1) + "\r\n", "ex/1.ans": "é".encode() * MIB + b"\xe5\n"})
    notes = judge("grade", tmp_path / "ex", "--no-diagnose", "--", "true", status=1).stderr
    assert "1.in is saved with CRLF line ends" in notes
    assert f"1.ans is not UTF-8 (byte 0xe5 at offset {2 * MIB})" in notes


@pytest.mark.parametrize("change, verdict", [
    ("rm ex/2.in", "JE"), ("echo 2 >> ex/2.in", "JE"), (": > ex/2.in", "JE"), ("sed -i '$s/2/3/' ex/2.in", "JE"),
    ("cp ex/2.in copy && mv copy ex/2.in", "AC")])
def test_a_file_that_changes_during_the_run_gives_no_verdict(tmp_path, change, verdict):
    counting_cases(tmp_path / "ex")
    result = grade_one("ex", "-j", 1, "--", "sh", "-c", f"[ -e done ] || {{ {change}; }}; : > done; wc -l",
                       cwd=tmp_path, status=3 if verdict == "JE" else 0)
    assert verdicts(result) == {"1": "AC", "2": verdict}


def test_a_regrade_notices_a_change_at_the_very_end(tmp_path):
    counting_cases(tmp_path / "ex")
    write_files(tmp_path, {"a.sh": COUNTS})
    command = ("grade", "ex", "a.sh", "--results", "r.jsonl")
    judge(*command, cwd=tmp_path)
    write_files(tmp_path, {"ex/2.in": lines_of(2, LINES + 1) + "22"})
    assert "1 of 2 cases reused" in judge(*command, cwd=tmp_path, status=1).stderr


def test_a_template_and_json_answers_get_all_of_a_large_file(tmp_path):
    numbers = list(range(150_000))
    write_files(tmp_path, {"ex/1.json": json.dumps({"list": numbers}), "ex/1.txt": json.dumps(numbers)})
    flags = ("--input-template", "[{list:,}]", "--compare", "json")
    assert grade_one(tmp_path / "ex", *flags, "--", "cat")["verdict"] == "AC"


def test_large_goldens_are_updated_and_handed_out_whole(tmp_path):
    write_files(tmp_path, {"ex/exercise.yaml": "solution: a.sh\nmistakes:\n  cut: It drops a line.\n",
                           "ex/a.sh": "cat", "ex/mistakes/cut.sh": "sed '$d'", "ex/cases/1.in": lines_of(1),
                           "ex/cases/1.ans": lines_of(1, LINES - 1)})
    judge("check", "ex", "--update", cwd=tmp_path)
    judge("export", "ex", "handout", cwd=tmp_path)
    for folder in ("ex", "handout"):
        assert (tmp_path / folder / "cases" / "1.ans").read_text() == lines_of(1)
