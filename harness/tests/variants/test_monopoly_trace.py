"""The statement's tables describe every line of a trace. The forms here are read from the statement alone."""
import json
import re

import pytest
from common import EXPECTED, fixture, judge

both_editions = pytest.mark.parametrize("variant", ["monopoly", "matador"])
BOTS = [{"name": name, "strategy": name} for name in ("aggressive", "random", "cautious", "conservative")]


def quoted(cell):
    return re.findall("`(.*?)`", cell)


def any_of(texts):
    return "|".join(map(re.escape, texts))


def pairs(table):
    return {row[i].strip("`"): row[i + 1] for row in table for i in (0, 2) if row[i]}


class Statement:
    def __init__(self, variant):
        text = judge("show", variant).stdout
        self.edition = json.loads(judge("show", variant, "--print-edition").stdout)
        section = text[text.index("### The trace"):text.index("## Glossary")]
        events, reasons, steps, orders, stories = (
            [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]
            for table in re.findall(r"(?:^\|.*\n)+", section, re.M))
        self.sentences = [(kind.strip("`"), sentence.strip("`")) for kind, sentence, _ in events]
        self.reasons = [reason for _, cell in reasons for reason in quoted(cell)]
        self.orders = {quoted(key)[0]: quoted(cell) for key, cell in orders}
        self.steps, self.stories = pairs(steps), pairs(stories)
        self.spaces = [space["name"] for space in self.edition["spaces"]]
        self.cards = [card for deck in self.edition["decks"].values() for card in deck]

    def wording(self, card):
        steps = card.get("steps", 0)
        parts = [self.stories.get(card["id"]), self.orders[card["effect"]][steps < 0]]
        parts += [self.orders[key][0] for key in ("rentMultiplier", "freshDiceMultiplier") if card.get(key, 1) > 1]
        values = {**card, "steps": abs(steps), "target": self.spaces[card.get("target", 0)]}
        return " ".join(filter(None, parts)).format(**values)

    def forms(self, case):
        """Each type with a pattern, in which a hole matches only what may fill it in this game."""
        names = [player if isinstance(player, str) else player["name"] for player in case["players"]]
        holes = {"player": any_of(names), "other": any_of([*names, "the bank"]), "space": any_of(self.spaces),
                 "go": any_of(self.spaces[:1]), "building": "a house|a hotel", "amount": "[0-9]+", "first": "[1-6]",
                 "second": "[1-6]", "line": ".+", "step": any_of(self.steps.values()),
                 "id": any_of(card["id"] for card in self.cards), "wording": any_of(map(self.wording, self.cards))}

        def pattern(form):
            return re.sub(r"\\{(\w+)\\}", lambda hole: f"(?:{holes[hole[1]]})", re.escape(form))
        holes["reason"] = "|".join(map(pattern, self.reasons))
        return [(kind, re.compile(pattern(sentence))) for kind, sentence in self.sentences]


def types_of(line, forms):
    return {kind for kind, form in forms if form.fullmatch(line)}


@both_editions
def test_every_line_of_the_shipped_traces_has_a_form(variant):
    statement = Statement(variant)
    traces = sorted((EXPECTED / variant).glob("*.trace"))
    assert traces
    for trace in traces:
        forms = statement.forms(fixture(variant, trace.stem))
        lines = trace.read_text(encoding="utf-8").splitlines()
        assert [line for line in lines if not types_of(line, forms)] == [], trace


@both_editions
def test_every_event_of_games_between_bots_has_its_form_and_type(variant):
    statement = Statement(variant)
    forms = statement.forms({"players": BOTS})
    drawn = set()
    for seed, game in enumerate([{}, {}, {}, {"game": "short"}]):
        case = {"players": BOTS, "seed": seed, "rules": {"maxRounds": 150}, **game}
        for event in json.loads(judge("run", variant, "--json", "--trace", input=case).stdout)["events"]:
            assert types_of(event["text"], forms) == {event["type"]}, event
            drawn.add(event.get("card"))
    assert drawn >= {card["id"] for card in statement.cards}
