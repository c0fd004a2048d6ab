"""A mistake is named beside other faults, and the instructor is told of one that never can be."""
import pytest

import parking
from accuracy import company_for, diagnose
from calling import EXTRAS, Calls
from common import judge
from grading import grade_one, write_files
from parking import MISTAKES, program
from strangers import HOUSE, NEAR_MISSES, replacing
from unit_tests import CALC, SECRET, SECRET_WORDS, SIMPLE, python_exercise

NEVER = "can never be named to a student: "
ROUNDS_DOWN, NO_CAP, ONE_RATE = (MISTAKES[name] for name in ("rounds-down", "no-cap", "one-rate"))
KEEPS_LAST = "def remove_extras(xs):\n    return [x for i, x in enumerate(xs) if x not in xs[i + 1:]]\n"


def named(folder, *edits, **exercise):
    (submission,) = parking.submissions(folder, {"ada": program(*edits)})
    return grade_one(parking.exercise(folder, **exercise), submission, status=1)["diagnosis"]["mistakes"]


def warning_of(exercise):
    """Both commands give it, and both still pass."""
    warning = judge("check", exercise).stderr
    assert judge("mistakes", exercise).stderr == warning
    return warning


def test_a_near_miss_takes_no_other_mistake_down_with_it():
    listed = ["no-tax", "stake-ignored", "not-divided-by-wheels", "no-cap"]
    one_wheel_unless_all = replacing("extraction[city])\n", "extraction[city])\n"
                                     "            if self.wins and len(self.wheels) < 10:\n                break\n")
    trial = diagnose("lotto", listed, edit=one_wheel_unless_all)
    assert trial.named == set(listed) and not trial.result["diagnosis"]["explained"]


def test_five_mistakes_are_named_beside_a_bug_above_a_million():
    listed = ["taxed-twice", "stake-ignored", "whole-euro-rounding", "tax-above-500-only", "one-wheel-paid"]
    halves = replacing("won = parts // PARTS", "won = parts // PARTS\n        won //= 1 + (won > 10 ** 8)")
    assert diagnose("lotto", listed, edit=halves).named == set(listed)


@pytest.mark.parametrize("in_debt", ["player.cash < 0", "player.cash < fine"])
def test_mistakes_that_change_every_game_are_named_beside_double_fines(in_debt):
    listed = ["starts-on-first-cell", "not-sorted"]
    doubles = replacing("player.pay(fine)", f"player.pay(fine * (1 + ({in_debt})))")
    assert diagnose(HOUSE, listed, edit=doubles).named == set(listed)


@pytest.mark.parametrize("variant, name, number", [(HOUSE, "keeps-a-reserve", 0), (HOUSE, "keeps-a-reserve", 1),
                                                   (HOUSE, "buys-with-any-cash", 0),
                                                   ("lotto", "tax-above-1000-only", 0)])
def test_a_near_miss_is_not_named_among_other_mistakes(variant, name, number):
    listed = company_for(variant, name, number)
    assert diagnose(variant, listed, edit=NEAR_MISSES[variant][name]).named <= set(listed)


@pytest.mark.parametrize("exercise", [{}, {"settings": ""}], ids=["pattern", "cases-only"])
@pytest.mark.parametrize("first", ["rounds-down", "one-rate"])
def test_a_mistake_is_named_beside_the_lack_of_a_cap_that_would_mask_it(tmp_path, first, exercise):
    inputs = [*parking.INPUTS, "1080 weekday", "180 weekend"]
    assert named(tmp_path, MISTAKES[first], NO_CAP, inputs=inputs, **exercise) == [first, "no-cap"]


@pytest.mark.parametrize("fee", ["hours / 24 * 40 + (rest < 40 ? rest : 40)",
                                 "hours / 24 * 30 + (rest < 30 ? rest : 30)",
                                 "rate == 2 ? hours * rate : hours / 24 * 20 + (rest < 20 ? rest : 20)",
                                 "hours / 24 * 20 + rest"], ids=["40", "30", "weekends-only", "whole-days-only"])
def test_masking_does_not_excuse_another_cap(tmp_path, fee):
    assert "no-cap" not in named(tmp_path, ROUNDS_DOWN, dict.fromkeys(NO_CAP, fee))


@pytest.mark.parametrize("hours", ["(minutes + 30) / 60", "(minutes + 59 * (rate == 1)) / 60",
                                   "(minutes + 50) / 60"])
def test_masking_does_not_excuse_another_rounding(tmp_path, hours):
    assert "rounds-down" not in named(tmp_path, NO_CAP, dict.fromkeys(ROUNDS_DOWN, hours))


def test_functions_with_one_mistake_behind_another_have_both_named(tmp_path):
    right = "def fee(minutes):\n    return min(20, (minutes + 59) // 60 * 2)\n"
    down, uncapped = right.replace("(minutes + 59)", "minutes"), right.replace("min(20, ", "(")
    fees = {30: 2, 60: 2, 95: 4, 200: 8, 900: 20, 930: 20, 1200: 20}
    calls = Calls(tmp_path, "\n".join(f">>> fee({minutes})\n{fee}\n" for minutes, fee in fees.items()),
                  {"mistakes/down.py": down, "mistakes/uncapped.py": uncapped}, solution=right, valid_calls="any",
                  mistakes={"down": "Round up.", "uncapped": "There is a cap."})
    assert calls.grade(down.replace("min(20, ", "("))["diagnosis"]["mistakes"] == ["down", "uncapped"]


@pytest.mark.parametrize("inputs", [["60 weekday", "95 weekend", "300 weekend"],
                                    {"1": "60 weekday", "2": "95 weekend", "secret/1": "300 weekend"}])
def test_two_different_wrong_answers_to_stored_cases_suffice(tmp_path, inputs):
    assert named(tmp_path, ONE_RATE, settings="", inputs=inputs, mistakes={"one-rate": ONE_RATE}) == ["one-rate"]
    assert warning_of(tmp_path / "parking") == ""


@pytest.mark.parametrize("inputs, advice", [
    (["60 weekday", "95 weekend"], "too few cases catch it; add one on which it gives another wrong answer, or a "),
    ({"1": "60 weekday", "secret/1": "95 weekend", "secret/2": "300 weekend"}, "only hidden cases catch it; add")])
def test_where_the_cases_do_not_suffice_the_instructor_is_told(tmp_path, inputs, advice):
    assert named(tmp_path, ONE_RATE, settings="", inputs=inputs, mistakes={"one-rate": ONE_RATE}) == []
    assert f"the mistake one-rate {NEVER}{advice}" in warning_of(tmp_path / "parking")


def test_a_mistake_that_only_a_hidden_case_catches_is_named_if_fresh_inputs_show_it(tmp_path):
    rare = parking.before_printing("fee += minutes == 7777;")
    inputs = {"1": "60 weekday", "2": "120 weekday", "secret/1": "7777 weekday", "secret/2": "95 weekday"}
    exercise = {"inputs": inputs, "mistakes": {"rounds-down": ROUNDS_DOWN, "rare": rare}}
    assert named(tmp_path, ROUNDS_DOWN, **exercise) == ["rounds-down"] and named(tmp_path, rare, **exercise) == []
    warning = warning_of(tmp_path / "parking")
    assert f"rare {NEVER}only hidden" in warning and "rounds-down" not in warning


def test_twins_and_crashes_can_never_be_named(tmp_path):
    mistakes = {"one-rate": ONE_RATE, "twin": {"? 1 : 2": "? 1 + 1 : 2"},
                "aborts": parking.before_printing("if (minutes > 1000) abort();")}
    warning = warning_of(parking.exercise(tmp_path, mistakes=mistakes))
    assert f"twin {NEVER}it fails the same visible cases as one-rate" in warning
    assert f"aborts {NEVER}it gives no answer" in warning


def test_calls_are_told_to_add_valid_calls(tmp_path):
    calls = Calls(tmp_path, ">>> remove_extras([5, 2, 1, 2])\n[5, 2, 1]\n", {"mistakes/last.py": KEEPS_LAST},
                  solution=EXTRAS, mistakes={"last": "Keep the first."})
    assert warning_of(calls.path).endswith("another wrong answer, or `valid-calls`\n")


def test_a_mistake_that_fails_only_a_secret_test_can_never_be_named(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE, "secret/test_b.py": SECRET},
                               "mistakes:\n  times: It multiplies.\n  wraps: It overflows.\n")
    write_files(exercise, {"mistakes/times.py": CALC.replace("+", "*"),
                           "mistakes/wraps.py": CALC.replace("a + b", "(a + b) % 65536")})
    warning = warning_of(exercise)
    assert f"wraps {NEVER}only hidden" in warning and "times" not in warning
    assert not any(word in warning for word in SECRET_WORDS)


@pytest.mark.parametrize("example", ["parking", "lists", "stack"])
def test_every_mistake_of_the_examples_can_be_named(example):
    assert NEVER not in judge("mistakes", f"docs/{example}").stderr
