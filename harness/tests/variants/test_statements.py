"""The examples that a student reads in `judge show`."""
import json
import re
import subprocess
import sys

import pytest

from common import VARIANTS, judge
from mutants import solution_path


def examples(variant):
    """Each input, with the output that is shown for it before the next heading, or None."""
    found = []
    for section in re.split(r"^#+ ", judge("show", variant).stdout.replace("~~~", "```"), flags=re.M):
        for case, rest in re.findall(r"```json\n(.*?)```(.*?)(?=```json|\Z)", section, re.S):
            shown = re.search(r"```text\n(.*?)```", rest, re.S)
            if not section.startswith("The edition's data"):
                found.append((case, shown and shown[1]))
    return found


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_example_runs_and_gives_the_output_shown(variant):
    found = examples(variant)
    assert any(shown for _, shown in found), "a statement needs an example: a json block, and then a text block"
    for case, shown in found:
        done = judge("run", variant, input=case)
        assert "warning" not in done.stderr and shown in (None, done.stdout), case


@pytest.mark.parametrize("variant", [variant for variant in VARIANTS if solution_path(variant).exists()])
def test_the_second_solution_agrees_on_every_example(variant):
    for case, _ in examples(variant):
        second = subprocess.check_output([sys.executable, solution_path(variant)], input=case.encode())
        assert second.decode() == judge("run", variant, input=case).stdout, case


@pytest.mark.parametrize("variant", ["monopoly", "matador"])
def test_an_auction_a_debt_and_a_bankruptcy_are_worked(variant):
    traces = [judge(variant, "--trace", "--json", input=case).stdout for case, shown in examples(variant) if shown]
    stories = [{event["type"] for event in json.loads(trace)["events"]} for trace in traces]
    for wanted in [{"auction-won"}, {"debt", "mortgaged", "rent"}, {"bankrupt", "took-over"}]:
        assert any(wanted <= story for story in stories), wanted
