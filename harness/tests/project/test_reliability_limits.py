"""With 1 GiB of memory, input at each stated limit is accepted, and input past it is refused with the limit."""
import json
import os
import resource
import subprocess

import pytest

from common import JUDGE, VARIANTS, json_lines, judge

DOCUMENT = 8 * 1024 * 1024
AMOUNT = 10 ** 9
GAMES = ["monopoly", "matador"]


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def capped(*arguments, **options):
    return judge(*arguments, preexec_fn=cap_memory, **options)


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def house(**more):
    return {"numberOfPlayers": 2, "cellsInput": "H", "dice": [2], **more}


def bankerless(players=("A", "B"), lines=(), rules=None, **street):
    street = {"name": "X", "cost": 1, "color": "red", "rentPerLevel": [1], **street}
    return {"init": {"players": list(players), "properties": [street]}, "input": list(lines), "rules": rules or {}}


def lotto(**more):
    return {"bills": ["1 on Roma: ambata 1"], "seed": 1, **more}


def game(**more):
    return {"players": ["A", "B"], **more}


def names(count):
    return [f"P{number}" for number in range(count)]


def spaced(line, length):
    return line.replace(" ", " " * (length - len(line) + 1), 1)


def rule_limits(variant, make, limit, *keys):
    return [pytest.param(variant, limit, lambda n, key=key: make(rules={key: n}), id=f"{variant}-{key}")
            for key in keys]


def limit_of(variant, name, limit, make):
    return pytest.param(variant, limit, make, id=f"{variant}-{name}")


def game_limits(variant):
    return [
        *rule_limits(variant, game, AMOUNT, "startCash", "salary", "jailFee", "jailCardPrice",
                     "interestRoundsUpTo"),
        *rule_limits(variant, game, 100, "interestPercent", "jailRolls"),
        *rule_limits(variant, game, 1000, "houses", "hotels"),
        *rule_limits(variant, game, 100_000, "maxRounds"),
        limit_of(variant, "cash", AMOUNT, lambda n: game(players=[{"name": "A", "cash": n}, "B"])),
        limit_of(variant, "bid", AMOUNT, lambda n: game(input=[f"A bids {n}"])),
        limit_of(variant, "line", 1024, lambda n: game(input=[spaced("A rolls 1 2", n)])),
        limit_of(variant, "name", 400, lambda n: game(players=["A" * n, "B"])),
    ]


def any_case(variant):
    return compact(json.loads(judge("gen", variant, "--seed", 1, "--count", 1).stdout))


LIMITS = [
    limit_of("business-house", "players", 1000, lambda n: house(numberOfPlayers=n)),
    limit_of("business-house", "move", 1000, lambda n: house(dice=[n])),
    *rule_limits("business-house", house, AMOUNT, "initialMoney", "hotelWorth", "hotelRent", "jailFine",
                 "treasureValue"),
    *rule_limits("business-house", house, 100_000, "maxTurns"),
    limit_of("bankerless", "players", 1000, lambda n: bankerless(players=names(n))),
    limit_of("bankerless", "line", 1024, lambda n: bankerless(lines=[spaced("A lands on X", n)])),
    limit_of("bankerless", "cost", AMOUNT, lambda n: bankerless(cost=n)),
    limit_of("bankerless", "rent", AMOUNT, lambda n: bankerless(rentPerLevel=[n])),
    *rule_limits("bankerless", bankerless, AMOUNT, "initialMoney", "goSalary"),
    *rule_limits("bankerless", bankerless, 100, "mortgagePercent", "interestPercent", "housePercent"),
    limit_of("lotto", "line", 1024, lambda n: lotto(bills=[spaced("1 on Roma: ambata 1", n)])),
    limit_of("lotto", "bills", 5, lambda n: lotto(bills=["1 on Roma: ambata 1"] * n)),
    *rule_limits("lotto", lotto, AMOUNT, "taxFreeUpTo", "maxWin"),
    *rule_limits("lotto", lotto, 100, "taxPercent"),
    limit_of("monopoly", "players", 8, lambda n: game(players=names(n))),
    limit_of("matador", "players", 6, lambda n: game(players=names(n))),
    *game_limits("monopoly"),
    *game_limits("matador"),
]


def assert_limit(variant, largest, too_large, stated):
    """As a document, and as a line that must not stop the lines after it."""
    assert capped(variant, input=largest).stdout
    refused = capped(variant, input=too_large, status=2)
    assert refused.stdout == "" and stated in refused.stderr
    bad, good = json_lines(capped(variant, "--jsonl", input=f"{too_large}\n{largest}\n", status=2).stdout)
    assert bad["line"] == 1 and stated in bad["error"] and "error" not in good


@pytest.mark.parametrize("variant, limit, make", LIMITS)
def test_limit(variant, limit, make):
    assert_limit(variant, compact(make(limit)), compact(make(limit + 1)), f" {limit:,}")


@pytest.mark.parametrize("variant", VARIANTS)
def test_size_of_a_document(variant):
    case = any_case(variant)
    assert_limit(variant, case.ljust(DOCUMENT), case.ljust(DOCUMENT + 1), "8 MiB")


@pytest.mark.parametrize("variant", VARIANTS)
def test_nesting(variant):
    def nested(depth):
        return '{"id":' + "[" * (depth - 1) + "]" * (depth - 1) + "," + any_case(variant)[1:]
    assert capped(variant, input=nested(1000)).stdout
    for depth in (1001, DOCUMENT // 3):
        assert "1,000 deep" in capped(variant, input=nested(depth), status=2).stderr


@pytest.mark.parametrize("arguments", [*([variant, "/dev/zero"] for variant in VARIANTS),
                                       ["monopoly", "--edition", "/dev/zero"],
                                       ["play", "monopoly", "--load", "/dev/zero"]], ids=" ".join)
def test_a_file_without_end(arguments):
    assert "8 MiB" in capped(*arguments, status=2).stderr


def test_a_line_larger_than_the_memory(tmp_path):
    path = tmp_path / "sparse.jsonl"
    path.touch()
    os.truncate(path, 1100 << 20)
    with path.open("a") as file:
        file.write(f"\n{compact(house())}\n")
    bad, good = json_lines(capped("business-house", "--jsonl", path, status=2).stdout)
    assert "8 MiB" in bad["error"] and "error" not in good


def test_two_million_accents_on_one_letter():
    case = json.dumps(game(game="a" + "\u0301\u0316" * 1_000_000), ensure_ascii=False)
    assert "unknown game" in capped("monopoly", input=case, status=2).stderr


def filled(case, item):
    """The case with as many of the item in place of "..." as fit in a document."""
    text, item = compact(case), compact(item)
    return text.replace('"..."', ",".join([item] * ((DOCUMENT - len(text)) // (len(item) + 1))))


def many_streets():
    case = bankerless(players=names(1000), lines=["..."])
    case["init"]["properties"] = [{"name": name, "cost": 0, "color": name, "rentPerLevel": [AMOUNT]}
                                  for name in names(90_000)]
    return filled(case, "P999 lands on P89999")


LARGEST = {
    "dice": ("business-house", lambda: filled(house(numberOfPlayers=1000, dice=["..."], rules={
        "maxTurns": 100_000, "treasureValue": AMOUNT}, cellsInput="T"), 1)),
    "cells": ("business-house", lambda: filled(house(cellsInput=["..."]), "H")),
    "moves": ("bankerless", lambda: filled(bankerless(lines=["..."], rules={"goSalary": AMOUNT}), "A passes GO")),
    "rents": ("bankerless", lambda: filled(bankerless(rentPerLevel=["..."]), 1)),
    "streets": ("bankerless", many_streets),
    "blank bills": ("lotto", lambda: filled(lotto(bills=["1 on Roma: ambata 1", "..."]), "")),
    "refusals": ("monopoly", lambda: filled(game(input=["..."]), "B buys")),
    "rounds": ("matador", lambda: compact(game(
        players=[{"name": name, "strategy": "cautious"} for name in names(6)], seed=1,
        rules={"maxRounds": 100_000, "startCash": AMOUNT, "salary": AMOUNT}))),
}


@pytest.mark.parametrize("name", LARGEST)
def test_largest_input(name):
    variant, make = LARGEST[name]
    (result,) = json_lines(capped(variant, "--json", input=make()).stdout)
    assert result


def test_largest_sums_are_exact():
    case = LARGEST["dice"][1]()
    worths = [int(line.split()[-1]) for line in capped("business-house", input=case).stdout.splitlines()]
    assert sum(worths) == 1000 * 1000 + len(json.loads(case)["dice"]) * AMOUNT


def test_largest_lines_on_many_threads():
    line = LARGEST["rents"][1]() + "\n"
    assert len(json_lines(capped("bankerless", "--jsonl", "-j", 4, input=line * 4).stdout)) == 4


@pytest.mark.parametrize("flags", [["--trace"], ["--trace", "--json"]], ids=" ".join)
@pytest.mark.parametrize("name", ["moves", "refusals", "rounds", "dice"])
def test_largest_trace(name, flags):
    variant, make = LARGEST[name]
    done = subprocess.run([JUDGE, variant, *flags], input=make().encode(), stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, preexec_fn=cap_memory)
    assert done.returncode == 0, done.stderr[-200:]
