"""Mistakes made in the second solution of monopoly and matador, against what the judge says of them."""
import functools
import json
import re
import sys

import pytest

from common import EXPECTED, FIXTURES, ROOT, fixture, json_lines, judge
from mutants import solver, source
from mutants.monopoly import LISTED, UNLISTED, WORDINGS

pytestmark = pytest.mark.parametrize("variant", ["monopoly", "matador"])


def edition_file(variant):
    return ROOT / "variants" / variant / "edition.json"


@functools.cache
def graded(variant):
    """The cases, and their goldens."""
    names = sorted(path.stem for path in (FIXTURES / variant).glob("*.json") if not path.name.startswith("extra-"))
    return ([fixture(variant, name) for name in names],
            [(EXPECTED / variant / f"{name}.txt").read_text(encoding="utf-8") for name in names])


def answers(variant, mistakes, cases, wording=None):
    solve, edition = solver(variant, mistakes, wording), json.loads(edition_file(variant).read_bytes())
    return [solve(case, edition) for case in cases]


@functools.cache
def listed_answers(variant):
    return [answers(variant, [mistake], graded(variant)[0]) for mistake in LISTED]


def test_every_mistake_of_the_judge_has_a_mutant(variant):
    assert set(re.findall(r"^([a-z][a-z0-9-]+)  ", judge("mistakes", variant).stdout, re.M)) == set(LISTED)


def test_a_mutant_finds_its_own_board(variant, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    cases, goldens = graded(variant)
    assert solver(variant)(cases[0]) == goldens[0]


@pytest.mark.parametrize("mistakes", [*LISTED, ",".join(LISTED)])
def test_listed_mistakes_are_caught_and_answer_as_the_judge_does(variant, mistakes):
    cases, goldens = graded(variant)
    given = answers(variant, mistakes.split(","), cases)
    assert given != goldens
    assert given == [judge("run", variant, "--as", mistakes, input=case).stdout for case in cases]


@pytest.mark.parametrize("mistake", UNLISTED)
def test_unlisted_mistake_is_caught_and_is_no_listed_one(variant, mistake):
    cases, goldens = graded(variant)
    assert answers(variant, [mistake], cases) not in [goldens, *listed_answers(variant)]


@pytest.mark.parametrize("wording", WORDINGS)
def test_all_edits_combine(variant, wording):
    cases, goldens = graded(variant)
    given = answers(variant, [*LISTED, *UNLISTED], cases, wording)
    assert all(answer and answer != golden for answer, golden in zip(given, goldens))


@pytest.mark.parametrize("wording", WORDINGS)
def test_other_wording_is_a_presentation_error(variant, wording, tmp_path):
    program = tmp_path / "solution.py"
    program.write_text(source(variant, wording=wording), encoding="utf-8")
    [result] = json_lines(judge("grade", variant, "--format", "jsonl", "--", sys.executable, "-IS", program,
                                "--edition", edition_file(variant), status=1).stdout)
    assert [case["name"] for case in result["cases"] if case["verdict"] != "PE"] == []
    assert result["verdict"] == "PE"
