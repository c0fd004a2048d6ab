"""Diagnosis, on programs that have the mistakes in their own code. accuracy.py measures the same at length."""
import json
import sys

import pytest

import mutants
from accuracy import diagnose, outcome_of, seeded_set
from common import VARIANTS, json_lines, judge
from grading import RENT_ANSWER, RENT_GAME, variant_suite

HOUSE = "business-house"
TWO = ["no-turn-limit", "rent-not-paid-to-owner"]


def before_solving(statement):
    """An edit that runs a statement on the parsed `case` first."""
    return lambda source: ("import io, json, sys\ntext = sys.stdin.read()\ncase = json.loads(text)\n"
                           f"{statement}\nsys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n{source}")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_shipped_suite_catches_every_mistake(variant):
    count = len(mutants.LISTED[variant])
    assert judge("mistakes", variant).stdout.endswith(f"\n{count} of {count} mistakes are caught\n")


def test_a_weak_suite_fails_the_audit(tmp_path):
    variant_suite(tmp_path, {"core-rent": (RENT_GAME, RENT_ANSWER)})
    report = judge("mistakes", HOUSE, "--dir", tmp_path, status=1).stdout
    assert "must also reach the owner.\n    caught by 1 case: core-rent\n" in report
    assert "tenth turn must be ignored.\n    caught by no case\n" in report


@pytest.mark.parametrize("variant", VARIANTS)
def test_generated_cases_repeat_by_seed_and_are_valid(variant, tmp_path):
    lines = judge("gen", variant, "--seed", 3, "--count", 50).stdout
    assert lines.startswith(judge("gen", variant, "--seed", 3, "--count", 5).stdout)
    assert len(set(lines.splitlines())) == 50 and judge("gen", variant, "--seed", 4).stdout not in lines
    assert len(json_lines(judge(variant, "--jsonl", input=lines).stdout)) == 50
    judge("gen", variant, "--seed", 3, "--count", 4, "--dir", tmp_path)
    assert judge("check", "--dir", tmp_path).stdout.endswith("4 passed, 0 failed\n")


@pytest.mark.parametrize("variant, number", [(variant, number) for variant in VARIANTS for number in (1, 4)])
def test_a_set_of_mistakes_is_named_and_proved(variant, number):
    mistakes, wording = seeded_set(variant, number)
    trial = diagnose(variant, mistakes, wording)
    assert outcome_of(variant, trial) in ("exact", "alike") and trial.extra_runs <= 30
    proof = trial.result["counterexample"]
    assert proof["expected"] == mutants.solver(variant)(proof["input"])
    assert proof["actual"] == mutants.solver(variant, mistakes, wording)(proof["input"])
    assert proof["expected"] != mutants.solver(variant, mistakes)(proof["input"])


@pytest.mark.parametrize("variant, name", [(variant, name) for variant in (HOUSE, "bankerless", "lotto")
                                           for name in sorted(mutants.UNLISTED[variant])[:2]])
def test_a_mistake_in_no_list_gets_no_name_even_beside_a_listed_one(variant, name):
    listed = next(iter(mutants.LISTED[variant]))
    trial = diagnose(variant, [name, listed], options=["--random", "40", "--seed", "1"])
    assert (trial.result["diagnosis"]["explained"], trial.named) == (False, set())
    assert trial.extra_runs <= 300 and trial.result["counterexample"]


@pytest.mark.parametrize("mistake", ["exact-cash-does-not-buy", "rent-on-unowned-hotel", "eleven-turns"])
def test_the_longest_house_proofs_are_small(mistake):
    trial = diagnose(HOUSE, [mistake])
    assert trial.named == {mistake} and trial.counterexample_bytes <= 130


def test_a_right_program_or_no_diagnose_costs_no_extra_run():
    assert diagnose(HOUSE, []).extra_runs == 0
    trial = diagnose(HOUSE, TWO, options=["--no-diagnose"])
    assert trial.extra_runs == 0 and "diagnosis" not in trial.result


def test_an_accepted_reading_is_not_named():
    assert diagnose(HOUSE, TWO, options=["--accept", "no-turn-limit"]).named == {"rent-not-paid-to-owner"}


def test_a_program_that_cannot_play_short_games_is_shown_a_game_that_it_plays():
    trial = diagnose(HOUSE, TWO, edit=before_solving("assert len(case['dice']) >= 10 * case['numberOfPlayers']"))
    assert trial.named == set(TWO) and trial.result["diagnosis"]["crashed"] > 0
    assert len(trial.result["counterexample"]["input"]["dice"]) == 20
    assert "has total worth" in trial.result["counterexample"]["actual"]


def test_too_few_answers_name_nothing_and_the_crash_is_shrunk():
    trial = diagnose(HOUSE, TWO, edit=before_solving("assert len(case['dice']) < 3"))
    assert trial.named == set() and "half" in trial.result["diagnosis"]["note"]
    assert trial.result["counterexample"]["input"] == {"numberOfPlayers": 2, "cellsInput": ["E"], "dice": [2, 2, 2]}


def test_a_failure_that_no_generated_case_shows_falls_back_to_a_visible_case_only():
    crash = before_solving("assert case['numberOfPlayers'] != 12")
    assert diagnose(HOUSE, [], edit=crash).result["counterexample"]["input"]["numberOfPlayers"] == 12
    assert not diagnose(HOUSE, [], options=["--hide", "edge-twelve*"], edit=crash).result.get("counterexample")


def test_a_hidden_answer_can_veto_a_diagnosis():
    cheat = before_solving("text = json.dumps({**case, 'dice': []}) if case['numberOfPlayers'] == 12 else text")
    assert diagnose(HOUSE, TWO, options=["--hide", "edge-twelve*"], edit=cheat).named == set()
    assert diagnose(HOUSE, TWO, options=["--hide", "*"]).named == set(TWO)


def test_goldens_under_other_rules_blame_nobody(tmp_path):
    variant_suite(tmp_path, {"core-rent": (RENT_GAME, RENT_ANSWER.replace("950", "900"))})
    program = tmp_path / "solution.py"
    program.write_text(mutants.source(HOUSE, TWO))
    done = judge("grade", HOUSE, "--dir", tmp_path, "--format", "jsonl", "--", sys.executable, program, status=1)
    diagnosis = json.loads(done.stdout)["diagnosis"]
    assert diagnosis["mistakes"] == [] and "disagree" in diagnosis["note"]
