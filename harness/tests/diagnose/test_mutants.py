"""The suites catch every mistake, and a mistake made in a solution's source answers as the judge says it would."""
import json
import re
from itertools import combinations

import pytest

from common import EXPECTED, FIXTURES, fixture, judge
from mutants import LISTED, UNLISTED, WORDINGS, compatible, solver, source

EXERCISES = ["business-house", "bankerless", "lotto"]


def each(table):
    return [(variant, name) for variant in EXERCISES for name in table[variant]]


def graded_cases(variant):
    """Each graded case as its name, its input and its golden."""
    names = sorted(path.stem for path in (FIXTURES / variant).glob("*.json") if not path.name.startswith("extra-"))
    return [(name, fixture(variant, name), (EXPECTED / variant / f"{name}.txt").read_text(encoding="utf-8"))
            for name in names]


def clearly_differ(variant, answer, golden):
    """Two cents or less could be put down to rounding."""
    if variant != "lotto":
        return answer != golden
    cents = [[int(amount.replace(".", "")) for amount in re.findall(r"\d+\.\d\d", text)]
             for text in (answer, golden)]
    return any(abs(given - right) > 2 for given, right in zip(*cents))


def is_full_game(name, case):
    return (name.startswith("core-") and len(case["cellsInput"]) >= 12
            and len(case["dice"]) >= 10 * case["numberOfPlayers"] and all(2 <= move <= 12 for move in case["dice"]))


@pytest.mark.parametrize("variant", EXERCISES)
def test_every_mistake_of_the_judge_has_a_mutant(variant):
    assert set(re.findall(r"^([a-z][a-z0-9-]+)  ", judge("mistakes", variant).stdout, re.M)) == set(LISTED[variant])


@pytest.mark.parametrize("variant, mistake", each(LISTED))
def test_listed_mistake_is_caught_and_answers_as_the_judge_does(variant, mistake):
    solve = solver(variant, [mistake])
    catchers = []
    for name, case, golden in graded_cases(variant):
        answer = judge("run", variant, "--as", mistake, input=case).stdout
        assert solve(case) == answer, name
        if clearly_differ(variant, answer, golden):
            catchers.append((name, case))
    assert catchers
    # Many real programs for this exercise cannot play anything shorter.
    assert variant != "business-house" or any(is_full_game(*catcher) for catcher in catchers)


@pytest.mark.parametrize("variant, mistake", each(UNLISTED))
def test_unlisted_mistake_is_caught_and_is_no_listed_one(variant, mistake):
    cases = graded_cases(variant)

    def answers(mistakes):
        solve = solver(variant, mistakes)
        return [solve(case) for _, case, _ in cases]

    assert answers([mistake]) not in [answers([])] + [answers([listed]) for listed in LISTED[variant]]


@pytest.mark.parametrize("variant, wording", each(WORDINGS))
def test_wording_changes_the_text_and_not_the_result(variant, wording):
    solve, case = solver(variant, wording=wording), fixture(variant, "core-sample")
    assert solve(case) != judge("run", variant, input=case).stdout
    assert json.loads(solve(case, ["--json"])) == json.loads(judge("run", variant, "--json", input=case).stdout)


@pytest.mark.parametrize("variant", EXERCISES)
def test_edits_combine(variant):
    pairs = [pair for pair in combinations(LISTED[variant], 2) if compatible(variant, pair)]
    pairs += [(listed, unlisted) for listed in LISTED[variant] for unlisted in UNLISTED[variant]]
    case = fixture(variant, "core-sample")
    for pair in pairs:
        assert solver(variant, pair)(case), pair
        assert len({source(variant, pair, wording) for wording in WORDINGS[variant]}) == len(WORDINGS[variant])
