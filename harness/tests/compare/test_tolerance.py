"""Every comparison of numbers agrees with exact arithmetic, at the very edge of its tolerance too."""
import random
from fractions import Fraction

import pytest

from grading import grade_one, verdicts, write_files

PAIRS = 60
TOLERANCES = ["1e-6", "0.3", "0", "2.5000000000001e-17", "7"]


def spelled(number, chance):
    """A number whose decimals end, in one of the spellings that JSON allows."""
    exponent = chance.choice([0, 0, 0, 3, -2, 400])
    size, decimals = abs(number) / Fraction(10) ** exponent, chance.randrange(3)
    while (size * 10 ** decimals).denominator != 1:
        decimals += 1
    whole, fraction = divmod(int(size * 10 ** decimals), 10 ** decimals)
    return ("-" * (number < 0) + str(whole) + (f".{fraction:0{decimals}}" if decimals else "")
            + (f"e{exponent:+}" if exponent else ""))


def pairs(seed, absolute, relative):
    """An answer, an output and whether it is near enough: on the edge, or a little to either side."""
    chance = random.Random(seed)
    for number in range(PAIRS):
        digits = chance.choice([1, 6, 17, 90])
        expected = Fraction(chance.randint(-10 ** digits, 10 ** digits), 10 ** chance.randint(0, digits + 2))
        allowed = max(absolute, relative * abs(expected))
        nudge = Fraction(number % 3 - 1, 10 ** chance.choice([0, 7, 20, 120]))
        actual = expected + chance.choice([-1, 1]) * (allowed + nudge)
        yield spelled(expected, chance), spelled(actual, chance), abs(actual - expected) <= allowed


def in_json(rows):
    """There a number may also be the 17 digits that C prints for the other, if that has a fraction or exponent."""
    def is_printed(one, other):
        value = float(other)
        printed = "%.17g" % value
        is_real = abs(value) < 2 ** 53 and not value.is_integer() or "e" in printed and "e" in other.lower()
        return is_real and Fraction(one) == Fraction(printed)
    return [(a, b, near or is_printed(a, b) or is_printed(b, a)) for a, b, near in rows]


def assert_verdicts(folder, cases, rows, flags, answer="%s", output="%s", passed="AC", run=("cat",)):
    wanted = {}
    for number, (expected, actual, near) in enumerate(rows):
        write_files(cases, {f"{number}.in": output % actual, f"{number}.ans": answer % expected})
        wanted[str(number)] = passed if near else "WA"
    given = verdicts(grade_one(folder, "--no-diagnose", *flags, "--", *run, status=None))
    assert {name.split("/")[-1]: verdict for name, verdict in given.items()} == wanted


@pytest.mark.parametrize("tolerance", TOLERANCES)
@pytest.mark.parametrize("mode, form", [("tokens", "is %s\n"), ("json", '{"-1": [true, "2\\"", %s]}')])
def test_a_tolerance_is_exact(tmp_path, tolerance, mode, form):
    rows = pairs(mode + tolerance, Fraction(tolerance), Fraction(tolerance))
    rows = in_json(rows) if mode == "json" else rows
    assert_verdicts(tmp_path, tmp_path, rows, ["--compare", mode, "--tolerance", tolerance], form, form)


@pytest.mark.parametrize("tolerance", TOLERANCES)
def test_so_it_is_in_other_wording(tmp_path, tolerance):
    rows = pairs(tolerance, Fraction(tolerance), Fraction(tolerance))
    assert_verdicts(tmp_path, tmp_path, rows, ["--tolerance", tolerance, "--pe-credit", 50], passed="PE",
                    run=("sed", "s/^/It is /"))


@pytest.mark.parametrize("absolute, relative", [("1e-6", None), (None, "1e-6"), ("0.07", "1e-9")])
def test_so_are_the_two_of_a_kattis_package(tmp_path, absolute, relative):
    sizes = {"absolute": absolute, "relative": relative}
    flags = " ".join(f"float_{kind}_tolerance {size}" for kind, size in sizes.items() if size)
    write_files(tmp_path, {"problem.yaml": f"validator_flags: {flags}\n"})
    rows = pairs(flags, Fraction(absolute or 0), Fraction(relative or 0))
    assert_verdicts(tmp_path, tmp_path / "data/secret", rows, ["--time-limit", 2])


def test_json_without_a_tolerance_is_exact(tmp_path):
    rows = [("9007199254740993", "9007199254740992", False), ("2", "2.00000000000000000001", False)]
    rows += [("0.1", "%.17g" % 0.1, True), ("%.17g" % 0.7, "0.7", True), ("0.1", "0.10000000000000002", False)]
    rows += [("1e23", "%.17g" % 1e23, True), (str(10 ** 23), "%.17g" % 1e23, False)]
    rows += in_json(pairs(1, 0, 0))
    assert_verdicts(tmp_path, tmp_path, rows, ["--compare", "json"], "[%s]", "[ %s ]")
