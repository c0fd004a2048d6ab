"""No grade is lost or moved by what an instructor does next: docs/stored-results.md."""
import json
import os
import shutil
import subprocess

import pytest

from common import JUDGE, ROOT, json_lines, judge
from grading import echo_cases, grade_one, write_files
from results import lines, result

RELEASED = ROOT / "harness" / "formats" / "judge-result-1.jsonl"
# bob passes case 1 alone.
CLASS = {"ada.sh": "cat\n", "bob.sh": "echo 1\n", "cy.sh": "cat\n"}


@pytest.fixture
def here(tmp_path):
    echo_cases(tmp_path / "tests", 4)
    return write_files(tmp_path, CLASS)


def run(here, *arguments, exercise="tests", status=None, **options):
    return judge("grade", exercise, "--results", "r.jsonl", "--no-diagnose", *arguments, cwd=here, status=status,
                 **options)


def gradebook(here, *files):
    """The scores by exercise and submission, and the notes."""
    done = judge("report", *(files or ["r.jsonl"]), "--format", "jsonl", cwd=here, status=None)
    assert done.returncode < 2, done.stderr
    return {(row["exercise"], row["submission"]): row["score"] for row in json_lines(done.stdout)}, done.stderr


FULL = {("tests", "ada"): 100, ("tests", "bob"): 25, ("tests", "cy"): 100}


@pytest.mark.parametrize("more", [(), ("--rerun",), ("--time-limit", 9), ("--hide", "1"), ("--points", 3)])
def test_a_look_into_an_appeal_is_not_the_grade(here, more):
    run(here, *CLASS)
    look = run(here, "bob.sh", "--case", "1", *more, status=0)
    scores, notes = gradebook(here)
    assert scores == FULL and "full result is kept for bob" in notes and "full result is kept" in look.stderr
    assert "3 of 3 unchanged" in run(here, *CLASS).stderr


def test_a_look_into_an_appeal_changes_no_feedback_and_no_gradebook(here):
    write_files(here, {"roster.csv": "id,score\nbob,\n"})
    outputs = ("--feedback-dir", "out", "--roster", "roster.csv", "--format", "gradebook")
    assert run(here, "bob.sh", "--hide", "4", *outputs).stdout == "id,score\nbob,25\n"
    feedback = (here / "out" / "bob.txt").read_text()
    for case in "1", "4":
        assert run(here, "bob.sh", "--case", case, *outputs).stdout == "id,score\nbob,25\n"
        assert (here / "out" / "bob.txt").read_text() == feedback


def test_a_look_in_a_later_file_or_by_the_first_release_is_not_the_grade(here):
    look = result("bob", "AC", options={"case": ["core-1"]})
    write_files(here, {"a": lines(result("bob", "AC", "WA", options={})), "b": lines(look)})
    assert gradebook(here, "a", "b")[0] == gradebook(here, "b", "a")[0] == {("business-house", "bob"): 50}


def test_fewer_cases_are_a_regrade_if_the_exercise_changed(here):
    run(here, "bob.sh", "--case", "[1-4]")
    for path in here.glob("tests/4.*"):
        path.unlink()
    run(here, "bob.sh", "--case", "[1-4]")
    assert gradebook(here)[0] == {("tests", "bob"): 33.33}
    run(write_files(here, {"tests/exercise.yaml": "case: ['1', '2']\n"}), "bob.sh")
    assert gradebook(here)[0] == {("tests", "bob"): 50}


@pytest.mark.parametrize("flags, files, how", [
    (("--points", 10), {}, "with other points"), (("--weight", "1=3"), {}, "with other points"),
    (("--time-limit", 9), {}, "under other limits"), (("--compare", "tokens"), {}, "under other limits"),
    ((), {"tests/5.in": "5", "tests/5.ans": "5"}, "on other cases"),
    ((), {"tests/2.ans": "1"}, "on another version of the cases")])
def test_a_row_that_was_graded_otherwise_is_named(here, flags, files, how):
    run(here, *CLASS)
    assert gradebook(here)[1] == ""
    run(write_files(here, files), "bob.sh", *flags)
    assert f"bob was graded {how}" in gradebook(here)[1]
    run(here, *CLASS, *flags)
    assert gradebook(here)[1] == ""


def test_a_regrade_in_another_file_without_hide_gives_no_case_away(here):
    write_files(here, {"tests/2.in": "70001\n", "tests/2.ans": "70001\n"})
    run(here, *CLASS, "--hide", "2")
    judge("grade", "tests", "bob.sh", "--results", "later.jsonl", cwd=here, status=1)
    done = judge("report", "r.jsonl", "later.jsonl", "--feedback-dir", "out", cwd=here, status=1)
    assert "without the --hide" in done.stderr and "70001" not in (here / "out" / "bob.txt").read_text()


@pytest.fixture
def two(here):
    """The same inputs under the same names; in hw2 every answer is 1."""
    echo_cases(here / "hw1" / "tests", 4)
    write_files(echo_cases(here / "hw2" / "tests", 4), {f"{n}.ans": "1\n" for n in (2, 3, 4)})
    return here


BOTH = {("hw1/tests", "bob"): 25, ("hw2/tests", "bob"): 100}


def test_two_folders_of_one_name_are_both_kept(two):
    run(two, "bob.sh", exercise="hw1/tests")
    assert "both are kept" in run(two, "bob.sh", exercise="hw2/tests").stderr
    assert gradebook(two)[0] == BOTH
    merged = judge("report", "r.jsonl", "--format", "jsonl", cwd=two, status=1).stdout
    (two / "r.jsonl").write_text(merged)
    for exercise in ("hw1/tests", "hw2/tests"):
        assert "1 of 1 unchanged" in run(two, "bob.sh", exercise=exercise).stderr
    assert gradebook(two)[0] == BOTH


def test_two_folders_of_one_name_in_two_files(two):
    for name in ("hw1", "hw2"):
        judge("grade", f"{name}/tests", "bob.sh", "--results", f"{name}.jsonl", cwd=two, status=None)
    assert gradebook(two, "hw1.jsonl", "hw2.jsonl")[0] == BOTH


@pytest.mark.parametrize("paths, names", [
    (("x/main.sh", "y/main.sh"), ("x/main", "y/main")), (("a.bash", "a.sh"), ("a.bash", "a.sh")),
    (("x/hw/src/a.sh", "y/hw/src/a.sh"), ("x/hw/src/a", "y/hw/src/a"))])
def test_a_namesake_that_is_regraded_alone_keeps_its_row(here, paths, names):
    run(write_files(here, dict.fromkeys(paths, "echo 1\n")), *paths)
    assert "1 of 1 unchanged" in run(here, paths[0]).stderr
    write_files(here, {"o.json": json.dumps({names[1]: {"run": "cat"}})})
    run(here, paths[1], "--overrides", "o.json", status=0)
    assert gradebook(here)[0] == {("tests", names[0]): 25, ("tests", names[1]): 100}


def test_a_stated_name_is_the_identity(two):
    write_files(two, {f"{name}/tests/exercise.yaml": "name: echo\n" for name in ("hw1", "hw2")})
    for name in ("hw1", "hw2"):
        run(two, "bob.sh", exercise=f"{name}/tests")
    assert gradebook(two)[0] == {("echo", "bob"): 100}


def test_a_folder_that_is_copied_and_then_edited_is_one_exercise(here):
    run(here, "ada.sh", "bob.sh")
    shutil.copytree(here / "tests", here / "elsewhere" / "tests")
    assert "2 of 3 unchanged" in run(here, *CLASS, exercise="elsewhere/tests").stderr
    assert gradebook(here) == (FULL, "")
    write_files(here / "elsewhere" / "tests", {f"{n}.ans": "1\n" for n in (2, 3, 4)})
    run(here, *CLASS, exercise="elsewhere/tests")
    assert gradebook(here) == ({("tests", "ada"): 25, ("tests", "bob"): 100, ("tests", "cy"): 25}, "")


@pytest.mark.parametrize("count, changed, exercises", [(4, 1, 1), (4, 2, 2), (100, 5, 1), (100, 90, 2)])
def test_a_copy_is_the_same_exercise_while_most_cases_are(tmp_path, count, changed, exercises):
    echo_cases(tmp_path / "a" / "tests", count)
    write_files(echo_cases(tmp_path / "b" / "tests", count), {f"{n + 1}.ans": "x" for n in range(changed)})
    for place in "ab":
        run(tmp_path, "--case", "1", "--", "cat", exercise=f"{place}/tests")
    assert len(gradebook(tmp_path)[0]) == exercises


def test_results_of_the_first_release_are_regraded_in_place(here):
    old = [{**result(name, {"name": case, "verdict": "WA"}), "exercise": "tests"}
           for name, case in (("ada", "1"), ("bob", "1"))]
    run(write_files(here, {"r.jsonl": lines(*old)}), "bob.sh")
    assert gradebook(here)[0] == {("tests", "ada"): 0, ("tests", "bob"): 25}


def test_a_file_of_the_first_release_takes_more_results(here):
    shutil.copy(RELEASED, here / "r.jsonl")
    run(here, "ada.sh", status=0)
    assert (here / "r.jsonl").read_text().startswith(RELEASED.read_text())
    assert len(json_lines(judge("report", "r.jsonl", "--format", "jsonl", cwd=here, status=3).stdout)) == 5


@pytest.mark.parametrize("regraded", ["ada", "bob"])
def test_a_regrade_with_another_seed_moves_nobody(here, regraded):
    def seeds(*arguments):
        run(here, "--random", 1, "--case", "random-1", *arguments, exercise="lotto")
        rows = json_lines(judge("report", "r.jsonl", "--format", "jsonl", cwd=here, status=1).stdout)
        return {row["submission"]: row["seed"] for row in rows}

    seeds("ada.sh", "bob.sh", "--seed", 1)
    seeds(f"{regraded}.sh", "--seed", 2)
    assert seeds(*CLASS) == {"ada": 1, "bob": 1, "cy": 1, regraded: 2}
    assert f"{'bob' if regraded == 'ada' else 'ada'} and 1 more" in gradebook(here)[1]


def test_rerun_runs_what_no_fingerprint_can_see(here):
    write_files(here, {"a.sh": f"cat {here}/word\n", "word": "0\n"})
    flags = ("a.sh", "--no-sandbox", "--case", "1")
    run(here, *flags, status=1)
    run(write_files(here, {"word": "1\n"}), *flags, status=1)
    run(here, *flags, "--rerun", status=0)
    assert gradebook(here)[0] == {("tests", "a"): 100}


@pytest.mark.parametrize("link, target", [("kit/lib.sh", "shared/lib.sh"), ("kit/more", "shared")])
def test_a_linked_include_is_fingerprinted(here, link, target):
    write_files(here, {"shared/lib.sh": "echo 0\n", "a/main.sh": "sh lib.sh || sh more/lib.sh\n"})
    (here / "kit").mkdir()
    (here / link).symlink_to(here / target)
    flags = ("a", "--include", "kit", "--run", "sh main.sh")
    run(here, *flags, status=1)
    run(write_files(here, {"shared/lib.sh": "cat\n"}), *flags, status=0)


def with_tool(here, name, script):
    write_files(here, {f"bin/{name}": f"#!/bin/sh\n{script}\n"})
    (here / "bin" / name).chmod(0o755)
    return {**os.environ, "PATH": f"{here / 'bin'}:{os.environ['PATH']}"}


@pytest.mark.parametrize("flags, broken, mended", [
    (("ada.sh", "--checker", "tool"), "exit 43", "true; exit 42"),
    (("ada.sh", "--run", "tool"), "echo 0", "cat"), (("--", "tool"), "echo 0", "cat")])
def test_a_tool_on_the_path_is_fingerprinted(here, flags, broken, mended):
    run(here, *flags, env=with_tool(here, "tool", broken), status=1)
    run(here, *flags, env=with_tool(here, "tool", mended), status=0)


def test_an_installed_python_package_is_fingerprinted(here):
    subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", here / "env"], check=True)
    write_files(here, {"a.py": "import echoing\n"})
    environment = {**os.environ, "PATH": f"{here / 'env' / 'bin'}:{os.environ['PATH']}"}
    run(here, "a.py", env=environment, status=1)
    write_files(next((here / "env" / "lib").glob("*/site-packages")), {"echoing.py": "print(input())\n"})
    run(here, "a.py", env=environment, status=0)


def test_a_package_is_resumed_under_the_limit_that_its_results_have(here):
    write_files(here, {"p/problem.yaml": "name: Echo\n", "p/data/secret/1.in": "1\n", "p/data/secret/1.ans": "1\n",
                       "p/submissions/accepted/a.py": "print(input())\n"})

    def limit(*flags):
        return grade_one("p", "--results", "r.jsonl", "--no-diagnose", *flags, cwd=here)["options"]["timeLimit"]

    assert [limit("ada.sh", "--time-limit", 77), limit("bob.sh", "--time-limit", 88)] == [77, 88]
    assert limit("cy.sh") == 77
    assert "1 of 1 unchanged" in run(here, "cy.sh", exercise="p").stderr
    write_files(here, {"p/data/secret/2.in": "2\n", "p/data/secret/2.ans": "2\n"})
    assert "inferred" in run(here, "cy.sh", exercise="p").stderr


ADA, BOB = (json.dumps(result(name, "AC", "WA", points=99.5), separators=(",", ":"))
            for name in ("ada", "bob"))


@pytest.mark.parametrize("old, new", [("99.5", "99,5"), ('"ada"', '"ada'), ('"ada"', 'ada"'), ("],", ","),
                                      ('"cases":', '"cases"'), ("weight", "we\0\0\0t"), ("99.5}", "99.5}}")])
def test_a_damaged_line_is_refused(here, old, new):
    write_files(here, {"r.jsonl": f"{BOB}\n{ADA.replace(old, new, 1)}\n"})
    for done in (judge("report", "r.jsonl", cwd=here, status=2), run(here, "ada.sh", status=2)):
        assert "line 2" in done.stderr and not done.stdout


def test_a_line_that_is_cut_anywhere_costs_only_itself(here):
    cuts = [ADA[:length] for length in range(1, len(ADA))]
    for joint in ("", "\n", "\0\0"):
        text = "".join(f"{cut}{joint}{BOB.replace('bob', f'bob{n}')}\n" for n, cut in enumerate(cuts))
        scores, notes = gradebook(write_files(here, {"r.jsonl": text}))
        assert len(scores) == notes.count("half written") == len(cuts)


def test_whole_lines_that_are_joined_are_both_kept(here):
    assert len(gradebook(write_files(here, {"r.jsonl": ADA + BOB}))[0]) == 2


@pytest.mark.parametrize("meddling", ["rm r.jsonl", "mv r.jsonl old", ": > r.jsonl",
                                      "cp r.jsonl new; mv new r.jsonl"])
def test_nothing_is_lost_if_the_file_goes_during_the_run(here, meddling):
    write_files(here, {"cy.sh": f"read n; [ $n = 1 ] && (cd {here}; {meddling}); echo $n\n"})
    run(here, "ada.sh", "--no-sandbox")
    run(here, *CLASS, "--no-sandbox", "-j", 1, status=1)
    assert gradebook(here)[0] == FULL and len(json_lines((here / "r.jsonl").read_text())) == 3


def test_another_kind_of_file_in_its_place_is_a_failure(here):
    write_files(here, {"a.sh": f"cd {here}; echo name,score > new; mv new r.jsonl; cat\n"})
    assert "changed during the run" in run(here, "a.sh", "--no-sandbox", "-j", 1, status=3).stderr
    assert (here / "r.jsonl").read_text() == "name,score\n"


@pytest.mark.parametrize("redirection, status", [(">&-", 3), ("2>&-", 1), ("<&- >&- 2>&-", 3), (">> r.jsonl", 2)])
def test_nothing_but_results_lands_in_the_file(here, redirection, status):
    run(here, *CLASS)
    command = f"{JUDGE} grade tests *.sh --no-diagnose --results r.jsonl {redirection}"
    assert subprocess.run(["sh", "-c", command], cwd=here, capture_output=True).returncode == status
    assert gradebook(here) == (FULL, "")


def test_update_keeps_a_golden_whose_replacement_the_checker_rejects(here):
    judge("check", "./tests", "--update", "--checker", "sh -c 'exit 43'", "--", "echo", "no", cwd=here, status=1)
    assert (here / "tests" / "1.ans").read_text() == "1\n"
