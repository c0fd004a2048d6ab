"""Diagnosis, on programs that have the mistakes in their own code. accuracy.py measures the same at length."""
import json
import sys

import pytest

import mutants
import strangers
from accuracy import diagnose, outcome_of, seeded_set
from common import FIXTURES, VARIANTS, json_lines, judge
from grading import RENT_ANSWER, RENT_GAME, variant_suite, verdicts
from strangers import before_solving

HOUSE = "business-house"
TWO = ["no-turn-limit", "rent-not-paid-to-owner"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_shipped_suite_catches_every_mistake(variant):
    audit = judge("mistakes", variant).stdout
    count = len(mutants.LISTED[variant]) if variant in mutants.LISTED else audit.count("\n    caught by ")
    assert audit.endswith(f"\n{count} of {count} mistakes are caught\n")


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


@pytest.mark.parametrize("variant, number", [(variant, number) for variant in mutants.LISTED for number in (1, 4)])
def test_a_set_of_mistakes_is_named_and_proved(variant, number):
    mistakes, wording = seeded_set(variant, number)
    trial = diagnose(variant, mistakes, wording)
    assert outcome_of(variant, trial) in ("exact", "alike") and trial.extra_runs <= 60
    proof = trial.result["counterexample"]
    assert proof["expected"] == mutants.solver(variant)(proof["input"])
    assert proof["actual"] == mutants.solver(variant, mistakes, wording)(proof["input"])
    assert proof["expected"] != mutants.solver(variant, mistakes)(proof["input"])


@pytest.mark.parametrize("variant, listed, slip", [
    (HOUSE, ["shared-position", "buys-without-cash"], "treasure-found-once"),
    ("bankerless", ["level-rises-before-rent"], "mortgage-resets-level"),
    ("lotto", ["one-wheel-paid"], "terno-pays-4250")])
def test_mistakes_are_named_beside_a_slip_that_is_in_no_list(variant, listed, slip):
    trial = diagnose(variant, [*listed, slip])
    diagnosis = trial.result["diagnosis"]
    program, model = mutants.solver(variant, [*listed, slip]), mutants.solver(variant, listed)
    cases = [json.loads((FIXTURES / variant / f"{name}.json").read_bytes()) for name in verdicts(trial.result)]
    assert trial.named == set(listed) and not diagnosis["explained"] and trial.extra_runs <= 300
    assert diagnosis["unexplained"] == sum(program(case) != model(case) for case in cases)
    left = diagnosis["unexplainedExample"]["input"]
    assert program(left) != model(left)


@pytest.mark.parametrize("variant, name", [
    (HOUSE, "first-hotel-counts-twice"), (HOUSE, "twelve-turns"), (HOUSE, "eleventh-turn-for-player-1"),
    (HOUSE, "poorest-first"), (HOUSE, "last-player-first"), (HOUSE, "keeps-a-reserve"),
    ("bankerless", "first-player-gets-no-rent"), ("lotto", "tax-above-1000-only")])
def test_a_near_miss_is_not_named(variant, name):
    trial = diagnose(variant, [], edit=strangers.NEAR_MISSES[variant][name])
    assert (trial.result["diagnosis"]["explained"], trial.named) == (False, set())
    assert trial.extra_runs <= 300 and trial.result["counterexample"]["passingText"]


@pytest.mark.parametrize("variant, limit, mistakes", [
    (HOUSE, "one-board-size", TWO), ("bankerless", "two-commands", ["level-never-rises", "rent-not-paid-to-owner"]),
    ("lotto", "no-total", ["no-tax", "one-wheel-paid"])])
def test_mistakes_are_named_within_what_a_program_handles(variant, limit, mistakes):
    trial = diagnose(variant, mistakes, edit=strangers.LIMITS[variant][limit])
    proof = trial.result["counterexample"]
    assert trial.named == set(mistakes) and "Traceback" not in proof["message"]
    assert mutants.solver(variant, mistakes)(proof["input"]) != proof["expected"]


def test_lost_cents_are_wrong_but_hide_no_mistake():
    low = strangers.replacing("(100 - tax_percent) // 100", "(100 - tax_percent) // 100 - 2 * bool(self.gross)")
    trial = diagnose("lotto", [], edit=low)
    assert ({case["verdict"] for case in trial.result["cases"]}, trial.named) == ({"AC", "WA"}, set())
    assert diagnose("lotto", ["not-divided-by-wheels"], edit=low).named == {"not-divided-by-wheels"}


def test_the_neighbour_passes_and_the_events_are_cut_to_the_difference():
    proof = diagnose(HOUSE, ["eleven-turns"]).result["counterexample"]
    failing, passing = json.loads(proof["inputText"]), json.loads(proof["passingText"])
    assert failing == proof["input"] and len(failing["dice"]) == 21
    assert passing == {**failing, "dice": failing["dice"][:20]}
    assert proof["events"].startswith("…\n") and len(proof["events"].splitlines()) <= 6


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


def test_a_program_that_never_answers_names_nothing_and_the_crash_is_shrunk():
    trial = diagnose(HOUSE, TWO, edit=before_solving("assert len(case['dice']) < 2"))
    assert trial.named == set()
    assert trial.result["counterexample"]["input"] == {"numberOfPlayers": 2, "cellsInput": ["E"], "dice": [2, 2]}


def test_a_failure_that_no_generated_case_shows_is_shrunk_from_a_visible_case_only():
    crash = before_solving("assert case['numberOfPlayers'] != 12")
    proof = diagnose(HOUSE, [], edit=crash).result["counterexample"]
    assert [proof["input"]["numberOfPlayers"], len(proof["input"]["cellsInput"])] == [12, 1]
    assert len(proof["input"]["dice"]) == 1 and json.loads(proof["passingText"])["numberOfPlayers"] == 11
    assert not diagnose(HOUSE, [], options=["--hide", "edge-twelve*"], edit=crash).result.get("counterexample")


def test_a_hidden_answer_is_counted_but_not_shown():
    slip = before_solving("text = json.dumps({**case, 'dice': []}) if case['numberOfPlayers'] == 12 else text")
    trial = diagnose(HOUSE, TWO, options=["--hide", "edge-twelve*"], edit=slip)
    diagnosis = trial.result["diagnosis"]
    assert trial.named == set(TWO) and (diagnosis["explained"], diagnosis["unexplained"]) == (False, 1)
    assert "unexplainedExample" not in diagnosis
    assert diagnose(HOUSE, TWO, options=["--hide", "*"]).named == set(TWO)


def test_goldens_under_other_rules_blame_nobody(tmp_path):
    variant_suite(tmp_path, {"core-rent": (RENT_GAME, RENT_ANSWER.replace("950", "900"))})
    program = tmp_path / "solution.py"
    program.write_text(mutants.source(HOUSE, TWO))
    done = judge("grade", HOUSE, "--dir", tmp_path, "--format", "jsonl", "--", sys.executable, program, status=1)
    diagnosis = json.loads(done.stdout)["diagnosis"]
    assert diagnosis["mistakes"] == [] and "disagree" in diagnosis["note"]
