"""The engine of monopoly and matador against a second solution that was written from the statement alone."""
import functools
import json
import random
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from common import EXPECTED, FIXTURES, ROOT, SOLUTIONS, fixture, json_lines, judge
from solutions.monopoly import solve

PROGRAM = SOLUTIONS / "monopoly.py"
EDITION_FILES = {variant: ROOT / "variants" / variant / "edition.json" for variant in ("monopoly", "matador")}
EDITIONS = {variant: json.loads(path.read_bytes()) for variant, path in EDITION_FILES.items()}
GRADED = [(variant, path.stem) for variant in EDITIONS for path in sorted((FIXTURES / variant).glob("*.json"))
          if path.stem.startswith(("core-", "edge-"))]
NAMES = ["Al", "Al B", "Søren", "Di", "Ed", "Flo"]
STRATEGIES = ["aggressive", "conservative", "cautious", "random"]
PLAIN_COMMANDS = ["pays the jail fee", "uses the jail card", "buys", "declines", "pays flat tax",
                  "pays percent tax", "passes", "raises cash", "ends the turn", "sells the jail card"]

both_editions = pytest.mark.parametrize("variant", EDITIONS)


def assert_agree(variant, case):
    assert solve(case, EDITIONS[variant]) == judge("run", variant, input=case).stdout, json.dumps(case)


def house_rules(variant, chance):
    """A few rules changed, towards shortages and debts."""
    usual = EDITIONS[variant]["rules"]
    choices = {"startCash": [usual["startCash"] // part for part in (2, 5, 15)], "salary": [0, 50],
               "jailFee": [0, usual["jailFee"] * 8], "jailCardPrice": [0, 7], "jailRolls": [1, 2, 5],
               "houses": [0, 1, 3, 6, 12], "hotels": [0, 1, 2], "housesPerHotel": [1, 2, 3],
               "interestPercent": [0, 33, 100], "interestRoundsUpTo": [1, 7, 100], "dealtDeeds": [1, 4],
               "endAtBankruptcy": [1, 2]}
    choices |= {key: [not value] for key, value in usual.items() if isinstance(value, bool)}
    rules = {key: chance.choice(values) for key, values in choices.items() if chance.random() < 0.25}
    return {**rules, "maxRounds": chance.choice([3, 30, 60, 120])}


@functools.cache
def bot_game(variant, seed):
    """The script that the judge records of a game of bots, and its answer. A third of them are cut short."""
    chance = random.Random(seed)
    players = [{"name": name, "strategy": chance.choice(STRATEGIES)} for name in NAMES[:2 + seed % 5]]
    case = {"players": players, "seed": seed, "order": chance.choice(["listed", "random"])}
    if seed % 7:
        case["rules"] = house_rules(variant, chance)
    if seed % 4 == 0:
        case["game"] = "short"
    until = ["--until", chance.randrange(1, 600)] if seed % 3 == 0 else []
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder) / "game.json"
        answer = judge("run", variant, "--record", record, *until, input=case).stdout
        return json.loads(record.read_bytes()), answer


@functools.cache
def generated(variant):
    return json_lines(judge("gen", variant, "--seed", 1, "--count", 300).stdout)


def commands(variant, script):
    names = [player if isinstance(player, str) else player["name"] for player in script["players"]]
    deeds = [space["name"] for space in EDITIONS[variant]["spaces"] if "price" in space]
    die = st.integers(1, 6)
    said = st.one_of(
        st.sampled_from(PLAIN_COMMANDS),
        st.builds("rolls {} {}".format, die, die),
        st.builds("bids {}".format, st.integers(1, EDITIONS[variant]["rules"]["startCash"])),
        st.builds("{} {}".format, st.sampled_from(["builds on", "sells on", "mortgages", "unmortgages"]),
                  st.sampled_from(deeds)))
    # The script's own commands are the likeliest to be allowed somewhere else in it.
    return st.builds("{} {}".format, st.sampled_from(names), said) | st.sampled_from(script["input"])


@st.composite
def disturbed_scripts(draw, variant):
    script, _ = bot_game(variant, draw(st.integers(1, 60)))
    lines = list(script["input"])
    for _ in range(draw(st.integers(1, 12))):
        at = draw(st.integers(0, len(lines) - 1))
        edit = draw(st.sampled_from(["insert", "drop", "swap"]))
        if edit == "insert" or len(lines) == 1:
            lines[at:at] = draw(st.lists(commands(variant, script), min_size=1, max_size=5))
        elif edit == "drop":
            del lines[at]
        else:
            lines[at - 1], lines[at] = lines[at], lines[at - 1]
    return {**script, "input": lines}


@pytest.mark.parametrize("variant, name", GRADED)
def test_gives_the_golden(variant, name):
    golden = (EXPECTED / variant / f"{name}.txt").read_text(encoding="utf-8")
    assert solve(fixture(variant, name), EDITIONS[variant]) == golden


def assert_full_marks(variant, *submission):
    [result] = json_lines(judge("grade", variant, "--format", "jsonl", *submission).stdout)
    assert result["score"] == 100
    assert {case["name"]: case["verdict"] for case in result["cases"]} == {
        name: "AC" for owner, name in GRADED if owner == variant}


@both_editions
def test_full_marks_as_a_command(variant):
    options = [] if variant == "monopoly" else ["--edition", EDITION_FILES[variant]]
    assert_full_marks(variant, "--", sys.executable, PROGRAM, *options)


@both_editions
def test_full_marks_as_a_confined_folder(variant, tmp_path):
    shutil.copy(PROGRAM, tmp_path)
    shutil.copy(EDITION_FILES[variant], tmp_path)
    assert_full_marks(variant, tmp_path)


@both_editions
@pytest.mark.parametrize("first", [1, 51, 101, 151])
def test_agrees_on_games_of_bots(variant, first):
    for seed in range(first, first + 50):
        script, answer = bot_game(variant, seed)
        assert solve(script, EDITIONS[variant]) == answer, f"seed {seed}"


@both_editions
def test_agrees_on_generated_cases(variant):
    assert len(generated(variant)) == 300
    for case in generated(variant):
        assert_agree(variant, case)


@both_editions
@settings(max_examples=120, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_agrees_on_disturbed_scripts(variant, data):
    assert_agree(variant, data.draw(disturbed_scripts(variant)))
