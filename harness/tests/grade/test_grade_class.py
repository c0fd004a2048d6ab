"""The sample class gets its intended verdicts, however the work is shared out."""
import os
import pty
import subprocess

from common import JUDGE, judge
from grading import CLASS, echo_cases, grade, grade_one, verdicts, without_measurements, write_files

INTENDED = {
    "buys-on-credit": "WA",
    "does-not-compile": "CE",
    "falls-off-the-board": "RTE",
    "keeps-the-rent": "WA",
    "own-wording": "PE",
    "plays-every-die": "WA",
    "prints-unsorted": "WA",
    "right-c": "AC",
    "right-java": "AC",
    "right-javascript": "AC",
    "right-python": "AC",
    "starts-on-the-board": "WA",
}


def submissions():
    return [path for path in sorted(CLASS.iterdir()) if path.name != "__pycache__"]


def test_each_submission_gets_its_intended_verdict():
    before = sorted(CLASS.rglob("*"))
    results = grade("business-house", "--no-diagnose", "--time-limit", 10, "--random", 10, "--seed", 1,
                    *submissions(), status=1)
    assert {name: result["verdict"] for name, result in results.items()} == INTENDED
    for name, result in results.items():
        assert set(verdicts(result).values()) <= {"AC", "PE", INTENDED[name]}, name
        assert (result["score"] == 100) == (INTENDED[name] == "AC"), name
    assert "Board" in results["does-not-compile"]["message"]
    crashes = [case for case in results["falls-off-the-board"]["cases"] if case["verdict"] == "RTE"]
    assert all("IndexError" in case["message"] for case in crashes)
    assert sorted(CLASS.rglob("*")) == before


def test_results_do_not_depend_on_jobs():
    chosen = [CLASS / name for name in ("right-c.c", "plays-every-die.c", "falls-off-the-board.py")]
    flags = ("business-house", "--case", "edge-*", "--random", 5, "--seed", 3, *chosen)
    one, five = (grade(*flags, "-j", jobs, status=1) for jobs in (1, 5))
    assert list(map(without_measurements, one.values())) == list(map(without_measurements, five.values()))


def meeting(folder, count):
    """A script that answers only once `count` copies of it are running together."""
    folder.mkdir()
    return f'touch {folder}/$$; while [ "$(ls {folder} | wc -l)" -lt {count} ]; do sleep 0.02; done; cat\n'


def test_one_submission_uses_every_slot(tmp_path):
    result = grade_one(echo_cases(tmp_path / "cases", 3), "-j", 3, "--", "sh", "-c", meeting(tmp_path / "met", 3))
    assert result["passed"] == 3


def test_a_class_uses_every_slot(tmp_path):
    script = meeting(tmp_path / "met", 3)
    write_files(tmp_path, {f"{name}.sh": script for name in "abc"})
    assert len(grade(echo_cases(tmp_path / "cases", 1), "-j", 3, "--no-sandbox", *tmp_path.glob("*.sh"))) == 3


def test_progress_bar_is_drawn_only_on_a_terminal(tmp_path):
    cases = echo_cases(tmp_path, 4)
    assert judge("grade", cases, "--", "cat").stderr == ""
    controller, terminal = pty.openpty()
    subprocess.run([JUDGE, "grade", cases, "--", "cat"], stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.close(terminal)
    drawn = b""
    while not drawn.endswith(b"\r\x1b[K"):
        drawn += os.read(controller, 4096)
    os.close(controller)
    assert b"0/4 cases" in drawn and b"4/4 cases" in drawn
