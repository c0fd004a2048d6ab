"""The judge against solutions that were written from the statements alone."""
import json
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from common import EXPECTED, FIXTURES, SOLUTIONS, fixture, judge
from solutions import bankerless, business_house, lotto

SOLVERS = {"business-house": business_house, "bankerless": bankerless, "lotto": lotto}
BILLION = 10**9
RANDOM = settings(max_examples=300, derandomize=True, database=None, deadline=None,
                  suppress_health_check=list(HealthCheck))


def run_program(variant, case, *options):
    program = SOLUTIONS / f"{variant.replace('-', '_')}.py"
    return subprocess.run([sys.executable, program, *options], input=case, capture_output=True, check=True).stdout


def assert_agreement(variant, case):
    solve = SOLVERS[variant].solve
    text = json.dumps(case, ensure_ascii=False)
    assert judge("run", variant, input=text).stdout == solve(case)
    assert judge("run", variant, "--trace", input=text).stdout == solve(case, ["--trace"])
    assert json.loads(judge("run", variant, "--json", input=text).stdout) == json.loads(solve(case, ["--json"]))


class Typist:
    """Writes a value in its plain form or, if untidy, in any spelling that the statements allow."""

    def __init__(self, draw):
        self.untidy = draw(st.booleans())
        self.random = draw(st.randoms(use_true_random=True))

    def either(self, plain, *others):
        return self.random.choice((plain, *others)) if self.untidy else plain

    def number(self, number):
        return self.either(number, float(number), str(number))

    def words(self, text):
        text = self.either(text, text.lower(), text.upper(), unicodedata.normalize("NFD", text))
        return self.either("", " ") + text.replace(" ", self.either(" ", "   ")) + self.either("", " ")

    def joined(self, items, *separators):
        return self.random.choice(separators).join(map(str, items))


def lists(items, least, most, **options):
    """Left to itself, Hypothesis makes short lists, and little happens in a short game."""
    return st.integers(least, most).flatmap(lambda size: st.lists(items, min_size=size, max_size=size, **options))


def rules(**ranges):
    return st.just({}) | st.fixed_dictionaries({"rules": st.fixed_dictionaries({}, optional=ranges)})


MONEY = st.integers(0, 20).map(lambda fifties: fifties * 50) | st.integers(0, 999) | st.just(BILLION)
PERCENT = st.integers(0, 100)


@st.composite
def business_house_cases(draw):
    typist = Typist(draw)
    cells = draw(lists(st.sampled_from(draw(st.sampled_from(["EJHT", "HHJ", "H"]))), 1, 30))
    cells = [typist.either(cell, cell.lower()) for cell in cells]
    dice = draw(lists(st.integers(1, draw(st.sampled_from([12, 1000]))), 0, 70))
    return {"numberOfPlayers": typist.number(draw(st.integers(2, 6))),
            "cellsInput": typist.either(cells, typist.joined(cells, ",", " ", " , ")),
            "dice": typist.either(list(map(typist.number, dice)), typist.joined(dice, ",", " ", ", ")),
            **draw(rules(initialMoney=MONEY, hotelWorth=MONEY, hotelRent=MONEY, jailFine=MONEY, treasureValue=MONEY,
                         maxTurns=st.integers(0, 30) | st.just(100000)))}


PLAYERS = ["Al", "Al B", "Al B C", "Zoë", "Weiß", "O'Neil", "GO", "None", "Ooty", "lands", '"Q" %s\\', "李", "J.R."]
PLACES = ["Ooty", "Ooty Hill", "St. John's", "Park Pl.", "Città", "GO West", "Special K", "Al", "on", "7", "{x}",
          "🏠"]


@st.composite
def bankerless_cases(draw):
    typist = Typist(draw)
    players = draw(lists(st.sampled_from(PLAYERS), 2, 4, unique=True))
    places = draw(lists(st.sampled_from(PLACES), 0, 7, unique=True))
    prices = st.sampled_from([200, 400, 400, 1000]) | st.integers(0, 2100)
    properties = [{"name": name, "cost": typist.number(draw(prices)),
                   "color": typist.words(draw(st.sampled_from(["Red", "Light Blue", "Café"]))).strip(),
                   "rentPerLevel": list(map(typist.number, draw(lists(prices, 1, 6))))} for name in places]
    verbs = ["lands on"] * 4 + ["builds a house on", "mortgages", "unmortgages"]
    phrases = ["crosses GO", "passes GO", "lands on GO"] + ["lands on Special"] * 3
    phrases += [f"{verb} {place}" for verb in verbs for place in places]
    lines = draw(lists(st.tuples(st.sampled_from(players), st.sampled_from(phrases)).map(" ".join), 0, 60))
    return {"init": {"players": players, "properties": properties},
            "input": [typist.either(line, typist.words(line), typist.words(line + "."), typist.words(""))
                      for line in lines],
            **draw(rules(initialMoney=MONEY, goSalary=MONEY, mortgagePercent=PERCENT, interestPercent=PERCENT,
                         housePercent=PERCENT))}


def type_amount(typist, cents):
    point = f"{cents / 100:.2f}"
    comma = point.replace(".", ",")
    return typist.either(cents / 100, point, comma, f"€ {comma}", f"{comma}€", f"{point}€", f"{point} euro")


def type_city(typist, city):
    codes = {name: code for code, name in lotto.CODES.items()}
    return typist.words(typist.either(city, codes.get(city, city)))


def type_numbers(typist, numbers):
    return typist.joined((typist.either(number, f"{number:02}") for number in numbers), " ", ",", ", ", ".", "-")


@st.composite
def lotto_bills(draw, typist, balls):
    numbers = draw(lists(balls, 1, 10, unique=True))
    kinds = draw(st.lists(st.sampled_from(list(lotto.SIZES)[:len(numbers)]), min_size=1, unique=True))
    total = 50 * draw(st.integers(2, 10) | st.integers(2, 400))
    cuts = sorted(typist.random.sample(range(5, total, 5), len(kinds) - 1))
    synonyms = {kind: word for word, kind in lotto.SYNONYMS.items()}
    bets = {typist.words(typist.either(kind, synonyms.get(kind, kind))): type_amount(typist, end - start)
            for kind, start, end in zip(kinds, [0] + cuts, cuts + [total])}
    cities = [type_city(typist, city) for city in draw(lists(st.sampled_from(lotto.CITIES + ["Tutte"]), 1, 7))]
    line = (f"{type_numbers(typist, numbers)} on {', '.join(cities)}: "
            + " + ".join(f"{kind} {amount}" for kind, amount in bets.items()) + typist.either("", "."))
    bill = {"numbers": typist.either(numbers, type_numbers(typist, numbers)), "bets": bets,
            "cities": typist.either(cities, typist.joined(cities, ",", " "))}
    return typist.either(bill, typist.words(line))


@st.composite
def lotto_cases(draw):
    typist = Typist(draw)
    # With few balls in the urn, bills win.
    urn = typist.random.sample(range(1, 91), draw(st.sampled_from([10, 16, 30, 90])))
    rows = {city: typist.random.sample(urn, 5) for city in draw(st.permutations(lotto.CITIES + ["Nazionale"]))}
    euros = st.integers(0, 10**5).map(lambda cents: cents / 100) | st.integers(0, 10**7)
    return {"bills": draw(lists(lotto_bills(typist, st.sampled_from(urn)), 1, 5)) + typist.either([], [" "]),
            "extraction": {type_city(typist, city): typist.either(row, type_numbers(typist, row))
                           for city, row in rows.items()},
            **draw(rules(taxPercent=PERCENT, taxFreeUpTo=euros, maxWin=euros))}


@RANDOM
@given(business_house_cases())
def test_business_house_agrees(case):
    assert_agreement("business-house", case)


@RANDOM
@given(bankerless_cases())
def test_bankerless_agrees(case):
    assert_agreement("bankerless", case)


@RANDOM
@given(lotto_cases())
def test_lotto_agrees(case):
    assert_agreement("lotto", case)


@pytest.mark.parametrize("variant", SOLVERS)
@pytest.mark.parametrize("suffix, options", [("txt", []), ("trace", ["--trace"])])
def test_solution_gives_every_golden_that_needs_no_seed(variant, suffix, options):
    goldens = [path for path in (EXPECTED / variant).glob(f"*.{suffix}")
               if "seed" not in fixture(variant, path.stem)]
    assert goldens
    for golden in goldens:
        result = golden.with_suffix(".txt").read_bytes().decode()
        events = golden.read_bytes().decode() if options else ""
        assert SOLVERS[variant].solve(fixture(variant, golden.stem), options) == events + result, golden.name


def test_seeded_goldens_are_right_for_the_numbers_that_the_seed_gave():
    paths = [path for path in (EXPECTED / "lotto").glob("*.txt") if "seed" in fixture("lotto", path.stem)]
    assert paths
    for golden in paths:
        case = fixture("lotto", golden.stem)
        drawn = json.loads(judge("run", "lotto", "--json", input=case).stdout)
        bills = [lotto.read_line(bill) if isinstance(bill, str) else bill for bill in case["bills"]]
        case["bills"] = [bill | {"numbers": filled["numbers"]} for bill, filled in zip(bills, drawn["bills"])]
        case["extraction"] = drawn["extraction"]
        assert lotto.solve(case) == golden.read_text(encoding="utf-8"), golden.name


@pytest.mark.parametrize("variant", SOLVERS)
@pytest.mark.parametrize("option", ["--trace", "--json"])
def test_program_reads_a_file_saved_on_windows(variant, option):
    case = (FIXTURES / variant / "extra-bom-and-crlf.json").read_bytes()
    assert run_program(variant, case, option).decode() == judge("run", variant, option, input=case).stdout
