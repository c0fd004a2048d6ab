"""--results: what is run again and what is not, and a run that is killed halfway."""
import os
import subprocess
from pathlib import Path

import pytest

from common import JUDGE, json_lines, judge
from grading import CLASS, echo_cases, grade, grade_one, write_files
from site_under_test import wait_until


@pytest.fixture
def here(tmp_path):
    echo_cases(tmp_path / "cases", 1)
    logged = f"echo %s >> {tmp_path}/log; cat\n"
    return write_files(tmp_path, {"a.sh": logged % "a", "b/main.sh": logged % "b", "kit/data": "1", "log": ""})


def ran(here, *flags, entrants=("--no-sandbox", "a.sh", "b"), status=0):
    """Grades into one results file, and returns who was run."""
    (here / "log").write_text("")
    judge("grade", "cases", "--results", "results.jsonl", *flags, *entrants, cwd=here, status=status)
    return "".join(sorted(set((here / "log").read_text().split())))


def stored(here):
    return json_lines((here / "results.jsonl").read_text())


def test_what_is_unchanged_is_not_run_again(here):
    assert ran(here) == "ab"
    os.utime(here / "a.sh", (0, 0))
    assert ran(here, "-j", 3, "--format", "csv") == ""
    assert len(stored(here)) == 2


@pytest.mark.parametrize("files, who", [
    ({"b/notes.txt": "new"}, "b"), ({"cases/2.in": "2", "cases/2.ans": "2"}, "ab"), ({"cases/1.ans": "1"}, "ab"),
    ({"kit/data": "2"}, "ab"), ({"overrides.json": '{"a": {"run": "sh a.sh"}}'}, "a")])
def test_changed_files_are_run_again(here, files, who):
    flags = ("--include", "kit", "--overrides", "overrides.json")
    assert ran(write_files(here, {"overrides.json": "{}"}), *flags) == "ab"
    assert ran(write_files(here, files), *flags) == who


@pytest.mark.parametrize("flags", [
    ("--time-limit", 3), ("--memory-limit", 100), ("--output-limit", 1), ("--total-time", 99),
    ("--compare", "exact"), ("--checker", "sh -c 'exit 42'")])
def test_changed_options_are_run_again(here, flags):
    assert (ran(here), ran(here, *flags), ran(here, *flags)) == ("ab", "ab", "")


def test_other_scoring_is_stored_without_running(here):
    assert (ran(here), ran(here, "--points", 7)) == ("ab", "")
    report = judge("report", here / "results.jsonl", "--format", "jsonl").stdout
    assert [result["score"] for result in json_lines(report)] == [7, 7]


@pytest.mark.parametrize("command, changed", [(("sh", "a.sh"), "a.sh"), (("sh", "-c", "sh a.sh;"), "a.sh"),
                                              (("sh", "-c", "sh $0/main.sh", "b"), "b/main.sh")])
def test_a_command_is_run_again_when_a_file_that_it_names_changes(here, command, changed):
    entrants = ("--", *command)
    assert ran(here, entrants=entrants) and not ran(here, entrants=entrants)
    write_files(here, {changed: "# edited\n" + (here / changed).read_text()})
    assert ran(here, entrants=entrants)


def test_a_changed_checker_is_run_again(here):
    flags = ("--checker", "sh check.sh")
    assert ran(write_files(here, {"check.sh": "exit 42"}), *flags) == "ab"
    assert ran(write_files(here, {"check.sh": "exit 43"}), *flags, status=1) == "ab"


def test_results_inside_the_submission_do_not_change_it(here):
    flags = ("grade", "../cases", ".", "--results", "results.jsonl", "-o", "report.txt")
    judge(*flags, cwd=here / "b", status=None)
    assert "not run again" in judge(*flags, cwd=here / "b", status=None).stderr


def test_a_judge_error_is_run_again(here):
    assert [ran(here, "--checker", "false", status=3) for _ in range(2)] == ["ab", "ab"]


def test_a_half_written_line_is_run_again(here):
    ran(here, "-j", 1)
    whole = (here / "results.jsonl").read_bytes()
    (here / "results.jsonl").write_bytes(whole[:-20])
    assert (ran(here), ran(here)) == ("b", "")


def test_the_seed_is_reused(tmp_path):
    flags = ("business-house", "--random", 3, "--results", tmp_path / "r.jsonl", "--no-diagnose")
    first = grade_one(*flags, CLASS / "right-c.c")
    later = grade(*flags, CLASS / "right-c.c", CLASS / "plays-every-die.c", status=1)
    assert later["right-c"] == first and later["plays-every-die"]["seed"] == first["seed"]
    assert grade_one(*flags, "--seed", 2 ** 40, CLASS / "right-c.c")["fingerprint"] != first["fingerprint"]


def living():
    """The name and the parent of each process that has not ended."""
    processes = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            head, _, tail = path.read_text(errors="replace").rpartition(") ")
        except OSError:
            continue
        if tail and tail[0] != "Z":
            processes[int(path.parent.name)] = (head.partition("(")[2], int(tail.split()[1]))
    return processes


def descendants(ancestor):
    processes, found, generation = living(), {}, {ancestor}
    while generation := {pid for pid, (_, parent) in processes.items() if parent in generation}:
        found.update({pid: processes[pid][0] for pid in generation})
    return found


def test_a_killed_run_leaves_no_process_and_resumes_to_the_same_gradebook(tmp_path):
    echo_cases(tmp_path / "cases", 2)
    slow = "(sleep 300 &); sleep 1; cat\n"
    scripts = {"s1.sh": "cat\n", "s2.sh": "echo 1\n", "s3.sh": slow, "s4.sh": slow, "s5.sh": "exit 1\n",
               "s6.sh": "cat\n"}
    write_files(tmp_path, scripts)
    flags = ["grade", "cases", *scripts, "-j", "2", "--time-limit", "20", "--format", "csv"]
    (tmp_path / "scratch").mkdir()
    killed = subprocess.Popen([JUDGE, *flags, "--results", "results.jsonl"], cwd=tmp_path,
                              stdout=subprocess.DEVNULL, env={**os.environ, "TMPDIR": str(tmp_path / "scratch")})

    def halfway():
        family = descendants(killed.pid)
        return list(family.values()).count("sleep") == 4 and family

    try:
        family = wait_until(halfway)
    finally:
        killed.kill()
        killed.wait()
    wait_until(lambda: not family.keys() & living().keys())
    assert not list((tmp_path / "scratch").iterdir())
    before = stored(tmp_path)
    assert 2 <= len(before) < 6
    resumed = judge(*flags, "--results", "results.jsonl", cwd=tmp_path, status=1)
    assert stored(tmp_path)[:len(before)] == before and len(stored(tmp_path)) == 6
    assert resumed.stdout == judge(*flags, cwd=tmp_path, status=1).stdout


@pytest.mark.parametrize("flags", [("-o", "nowhere/grades.csv"), ("--results", "nowhere/r.jsonl"),
                                   ("--feedback-dir", "a.sh/feedback")])
def test_nothing_is_run_if_there_is_nowhere_to_write(here, flags):
    assert ran(here, *flags, status=3) == ""
