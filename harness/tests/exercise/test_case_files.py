"""Which files are a case, however they were named and saved, and that writing cases never leaves half of one."""
import json
import os
import shutil
import subprocess

import pytest

from common import JUDGE, judge
from grading import RENT_ANSWER, RENT_GAME, RIGHT, grade_one, variant_suite, verdicts, write_files

ONE = {"1.in": "1\n", "1.ans": "1\n"}
MIB = 1 << 20


def cat(folder, *flags, status=0):
    return verdicts(grade_one(folder, "--no-diagnose", *flags, "--", "cat", status=status))


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("input, answer, name", [
    ("2.in.txt", "2.ans.txt", "2"), ("2.in", "2.out.txt", "2"), ("2.IN.TXT", "2.ans", "2"),
    ("2.json.txt", "2.txt", "2"), ("in/2.in", "out/2.out", "in/2"),
    ("Input/a/2.in.txt", "expected/a/2.txt", "Input/a/2")])
def test_a_pair_is_a_case_and_an_update_writes_into_its_own_answer(tmp_path, input, answer, name):
    before = contents(write_files(tmp_path, {**ONE, input: "2\n", answer: "3\n"}))
    assert cat(tmp_path, status=1) == {"1": "AC", name: "WA"}
    judge("check", tmp_path, "--update", "--", "cat")
    assert contents(tmp_path) == {**before, answer: b"2\n"}


def test_a_new_answer_joins_those_that_are_kept_apart(tmp_path):
    before = contents(write_files(tmp_path, {"in/1.in": "1\n", "in/2.in": "2\n", "out/1.out": "1\n"}))
    judge("check", tmp_path, "--update", "--", "cat")
    assert contents(tmp_path) == {**before, "out/2.out": b"2\n"}


@pytest.mark.parametrize("half", [
    "2.ans", "2.out", "2.ans.txt", "2.stderr", "2.input", "big.expected", "2.sol", "2.in.rtf", "input2.txt",
    "secret/output/output02.txt", "test_2_out.txt", "IN2", "output.2", "2.txt", "2.json", "elsewhere/1.out"])
def test_half_of_a_case_stops_grading_and_is_never_touched(tmp_path, half):
    before = contents(write_files(tmp_path, {**ONE, half: "2\n"}))
    assert f"{half} looks like half of a case" in judge("grade", tmp_path, "--", "cat", status=2).stderr
    assert "half of a case" in judge("check", tmp_path, "--update", "--", "cat", status=1).stdout
    assert contents(tmp_path) == before


def test_other_files_among_the_cases_are_no_halves(tmp_path):
    names = ["README.txt", "output.txt", "notes2.txt", "main2.txt", "2.in~", "2.in_old", "2.ans.orphan", "1.out",
             "1.expected", "a.out", "slurm-12_3.out", "sol2.py", "input2.py", "input7.txt", "input8.txt",
             "feedback/17.txt", "class/ann/main.py", "class/ann/runs/output1.txt", "hw1.tex", "hw1.out"]
    write_files(tmp_path, {**ONE, **dict.fromkeys(names, "x"), "solution.out": b"\x7fELF", "3.in": "input7.txt",
                           "3.ans": "input7.txt", "4.yaml": "args: ['-', input8.txt]", "4.ans": "x"})
    assert verdicts(grade_one(".", "--", "cat", cwd=tmp_path)) == {"1": "AC", "3": "AC", "4": "AC"}


def test_two_spellings_of_one_file_must_agree(tmp_path):
    assert cat(write_files(tmp_path, {**ONE, "1.in.txt": "1\r\n"})) == {"1": "AC"}
    write_files(tmp_path, {"1.ans.txt": "2\n"})
    assert "1.ans.txt differ" in judge("grade", tmp_path, "--", "cat", status=2).stderr


def test_a_variants_golden_with_no_fixture_stops_grading(tmp_path):
    variant_suite(tmp_path, {"core-a": (RENT_GAME, RENT_ANSWER), "core-b": (RENT_GAME, RENT_ANSWER)})
    fixture = tmp_path / "fixtures/business-house/core-b.json"
    fixture.rename(fixture.with_suffix(".json.txt"))
    assert grade_one("business-house", "--dir", tmp_path, "--", *RIGHT)["passed"] == 2
    fixture.with_suffix(".json.txt").unlink()
    assert "core-b.txt looks like half" in judge("grade", "business-house", "--dir", tmp_path, "--", *RIGHT,
                                                 status=2).stderr


@pytest.mark.parametrize("folder", ["cases/secret", "cases/sample"])
def test_an_included_folder_of_cases_is_still_graded(tmp_path, folder):
    write_files(tmp_path, {"exercise.yaml": f"include: {folder}",
                           **{f"cases/{part}/{name}": text for part in ("sample", "secret")
                              for name, text in ONE.items()}})
    assert list(cat(tmp_path)) == ["sample/1", "secret/1"]


SAVED = {
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig") + b"\x1a",
}
EQUAL_BYTES = 'cmp -s - "$2" && exit 42; exit 43'
SETTINGS = {"plain": {}, "tokens": {"exercise.yaml": "compare: tokens"}, "package": {"problem.yaml": "name: x"},
            "checker": {"exercise.yaml": "checker: same.sh", "same.sh": EQUAL_BYTES}}


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("save", SAVED)
def test_a_case_reads_as_the_clean_file(tmp_path, save, settings):
    """The program echoes only the clean input. The second case is too large to be kept in memory."""
    texts = {"1": "é\nb\n", "2": "é\nb\n" * 200_000, "3": "b\né\n"}
    write_files(tmp_path, {**SETTINGS[settings], **{
        f"data/sample/{name}.{ending}": SAVED[save](text + "c\n" * (ending == "ans" and name == "3"))
        for name, text in texts.items() for ending in ("in", "ans")}})
    result = grade_one(tmp_path, "--no-diagnose", "--", "grep", "-x", "-e", "é", "-e", "b", status=1)
    assert list(verdicts(result).values()) == ["AC", "AC", "WA"]


def test_bytes_that_are_meant_still_count(tmp_path):
    write_files(tmp_path / "bar", {"1.in": "10%\r20%\r\x1a", "1.ans": "10%\r20%\r\x1a"})
    assert cat(tmp_path / "bar") == cat(tmp_path / "bar", "--compare", "exact") == {"1": "AC"}
    judge("grade", tmp_path / "bar", "--compare", "exact", "--", "printf", r"10%%\n20%%\n", status=1)
    write_files(tmp_path / "count", {"1.in": "a\r\n", "1.ans": "3\n"})
    judge("grade", tmp_path / "count", "--", "wc", "-c")
    assert "updated" not in judge("check", tmp_path / "count", "--update", "--", "wc", "-c").stdout


def test_a_case_in_another_encoding_costs_a_right_program_nothing(tmp_path):
    write_files(tmp_path, {"1.in": "blå\r\n".encode("utf-16"), "1.ans": "blå\r\n".encode("cp1252"),
                           "2.in": "bla\n", "2.ans": "blå\n".encode("cp1252")})
    assert cat(tmp_path, status=1) == {"1": "AC", "2": "WA"}


@pytest.mark.parametrize("save", SAVED)
def test_a_variants_files_read_as_the_clean_ones(tmp_path, save):
    fixture, golden = "fixtures/business-house/core-a.json", "expected/business-house/core-a.txt"
    write_files(tmp_path, {fixture: SAVED[save](json.dumps(RENT_GAME, indent=1)), golden: SAVED[save](RENT_ANSWER)})
    assert "disagree" not in judge("grade", "business-house", "--dir", tmp_path, "--", *RIGHT).stderr
    judge("check", "--dir", tmp_path)
    judge("check", "--dir", tmp_path, "--exact", status=1)
    judge("business-house", "--expect", tmp_path / golden, input=RENT_GAME)


LONG = "read n; head -c $n /dev/zero | tr '\\0' x\n"


def test_the_default_output_limit_leaves_room_for_each_answer(tmp_path):
    folder = write_files(tmp_path / "ex", {"exercise.yaml": "solution: a.sh\ngenerator: g.sh", "a.sh": LONG,
                                           "g.sh": "echo $((9000000 + $1 % 1000))", "cases/1.in": "9600000\n",
                                           "cases/2.in": "1\n"})
    judge("check", folder, "--update", "--case", "?", "--time-limit", 20)
    assert (folder / "cases/1.ans").stat().st_size == 9_600_000
    assert grade_one(folder, folder / "a.sh", "--random", 1, "--time-limit", 20)["passed"] == 3
    flood = grade_one(folder, "--no-diagnose", "--time-limit", 20, "--", "yes", status=1)
    assert [case["message"] for case in flood["cases"]] == ["printed more than 19 MiB", "printed more than 8 MiB"]


def test_a_given_output_limit_that_cannot_be_met_is_refused(tmp_path):
    write_files(tmp_path, {"1.in": "x\n" * (MIB // 2), "1.ans": "x \r\n" * (MIB // 2)})
    assert cat(tmp_path, "--output-limit", 1) == {"1": "AC"}
    write_files(tmp_path, {"1.ans": "x\n" * (MIB // 2 + 1)})
    for command in ("grade", "check"):
        errors = judge(command, tmp_path, "--output-limit", 1, "--", "cat", status=2).stderr
        assert "1.ans is longer than the output limit of 1 MiB" in errors


KILLS_AT_RENAME = r"""#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int rename(const char *from, const char *to) {
    static int count;
    if (strstr(to, "/written/") && ++count == atoi(getenv("KILL_AT"))) raise(SIGKILL);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
"""
WRITERS = {
    "strengthen": ["strengthen", "ex", "wrong.sh", "--write", "ex/cases/written"],
    "gen": ["gen", "ex", "--seed", "1", "--dir", "ex/cases/written"],
    "gen variant": ["gen", "business-house", "--seed", "1", "--dir", "./written"],
}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_kill_at_any_step_of_writing_a_case_leaves_an_exercise_that_grades(tmp_path, writer):
    subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-o", tmp_path / "kill.so", "-"], check=True,
                   input=KILLS_AT_RENAME.encode())
    start = write_files(tmp_path / "start", {
        "ex/exercise.yaml": "solution: a.sh\ngenerator: g.sh", "ex/a.sh": "cat", "ex/g.sh": "echo $(($1 % 7 + 2))",
        "ex/cases/1.in": "1\n", "ex/cases/1.ans": "1\n", "wrong.sh": "echo 1"})
    variant_suite(start / "written", {"core-a": (RENT_GAME, RENT_ANSWER)})
    graded = ["business-house", "--dir", "written", "--", *RIGHT] if "variant" in writer else ["ex", "--", "cat"]
    for step in range(1, 5):
        place = shutil.copytree(start, tmp_path / str(step))
        killed = subprocess.run([JUDGE, *WRITERS[writer]], cwd=place, capture_output=True,
                                env={**os.environ, "LD_PRELOAD": tmp_path / "kill.so", "KILL_AT": str(step)})
        assert killed.returncode == -9
        assert grade_one(*graded, cwd=place)["passed"] == 1
    judge(*WRITERS[writer], cwd=place, status=None)
    assert grade_one(*graded, cwd=place)["passed"] == 2
    assert len(contents(place)) == len(contents(start)) + 2
