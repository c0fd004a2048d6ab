"""Every command that starts threads is clean under ThreadSanitizer, and gives what one thread gives."""
import os

import pytest

from common import ROOT, VARIANTS, json_lines, judge
from grading import CLASS, echo_cases, write_files

THREADS = ROOT / "build" / "judge-threads"


def watched(*arguments, **options):
    # gcc 12's runtime cannot start where addresses are randomised as widely as newer kernels do.
    done = judge("-R", THREADS, arguments[0], "-j", 4, *arguments[1:], binary="setarch",
                 env={**os.environ, "TSAN_OPTIONS": "halt_on_error=1"}, **options)
    assert "ThreadSanitizer" not in done.stderr
    return done


@pytest.mark.parametrize("variant", VARIANTS)
def test_json_lines(variant, tmp_path):
    cases = judge("gen", variant, "--seed", 1, "--count", 200).stdout.splitlines() + ["not JSON"]
    # Long lines make many batches out of little work, so that every thread gets some.
    path = tmp_path / "cases.jsonl"
    path.write_text("".join(case.ljust(8000) + "\n" for case in cases))
    arguments = [variant, path, "--jsonl", "--trace"]
    assert watched(*arguments, status=2).stdout == judge(*arguments, "-j", 1, status=2).stdout


@pytest.mark.parametrize("variant", ["monopoly", "matador"])
def test_simulate(variant):
    arguments = ["simulate", variant, "--games", 600, "--max-rounds", 30, "--seed", 1, "--format", "json"]
    assert watched(*arguments).stdout == judge(*arguments, "-j", 1).stdout


def test_a_class_with_diagnosis(tmp_path):
    wrong = (CLASS / "plays-every-die.c").read_text()
    write_files(tmp_path, {"a.c": wrong, "b.c": wrong + "\n", "broken.c": "?", "silent.c": "int main() {}",
                           "right.c": (CLASS / "right-c.c").read_text()})
    done = watched("grade", "business-house", *sorted(tmp_path.glob("*.c")), "--random", 10, "--seed", 1,
                   "--format", "jsonl", "--results", tmp_path / "results.jsonl", status=1)
    results = json_lines(done.stdout)
    assert [result["verdict"] for result in results] == ["WA", "WA", "CE", "AC", "WA"]
    for result in results[:2]:
        assert result["diagnosis"]["mistakes"] == ["no-turn-limit"] and result["counterexample"]


def test_one_program_with_a_checker(tmp_path):
    write_files(tmp_path, {"checker": "#!/bin/sh\nexit 42\n"})
    (tmp_path / "checker").chmod(0o755)
    done = watched("grade", echo_cases(tmp_path / "cases", 30), "--checker", tmp_path / "checker",
                   "--format", "jsonl", "--", "cat")
    assert [case["verdict"] for case in json_lines(done.stdout)[0]["cases"]] == ["AC"] * 30


def test_a_class_whose_results_cannot_be_stored(tmp_path):
    write_files(tmp_path, {f"{number}.py": "print(input())" for number in range(6)})
    done = watched("grade", echo_cases(tmp_path / "cases", 2), *sorted(tmp_path.glob("*.py")), "--results",
                   "/dev/full", status=3)
    assert "No space left" in done.stderr
