"""Monopoly and Matador from the command line: saves, records, editions, statements and the graded cases."""
import json
import re

import pytest
from common import EXPECTED, FIXTURES, ROOT, fixture, json_lines, judge
from grading import variant_suite

EDITIONS = ["monopoly", "matador"]
FORMATS = ROOT / "harness" / "formats"
HARBOUR = FORMATS / "monopoly-edition-1.json"
MISTAKES = ["no-double-rent", "rent-on-mortgaged", "third-double-moves", "salary-on-way-to-jail",
            "no-salary-on-landing", "card-move-not-resolved", "uneven-building", "no-building-limit",
            "builds-on-mortgaged-group", "unmortgage-without-interest", "jail-doubles-rule-swapped"]
STRATEGIES = ["aggressive", "random", "cautious"]
BOTS = {"players": [{"name": name, "strategy": name} for name in STRATEGIES], "seed": 11, "order": "random"}
START = "Ann: cash 1500, worth 1500, on Go\nBo: cash 1500, worth 1500, on Go\n"

both_editions = pytest.mark.parametrize("variant", EDITIONS)


def state(variant, case, *flags):
    return json.loads(judge("run", variant, "--json", *flags, input=case).stdout)


def states(variant, cases, *flags):
    return json_lines(judge("run", variant, "--jsonl", *flags, input="\n".join(map(json.dumps, cases))).stdout)


def cases_named(variant, *patterns):
    return [fixture(variant, path.stem) for pattern in patterns for path in (FIXTURES / variant).glob(pattern)]


@both_editions
@pytest.mark.parametrize("game", [{}, {"game": "short"}])
def test_a_record_is_a_plain_script_of_the_same_game(variant, game, tmp_path):
    record = tmp_path / "game.json"
    played = judge("run", variant, "--record", record, input={**BOTS, **game}).stdout
    assert "Winner: " in played
    assert judge("run", variant, "--strict", record).stdout == played
    script = json.loads(record.read_text(encoding="utf-8"))
    assert set(script) <= {"players", "decks", "rules", "input"}
    assert "strategy" not in json.dumps(script)
    assert not any(line.endswith(" rolls") for line in script["input"])
    for until in (0, 1, 37):
        assert (judge("run", variant, "--until", until, record).stdout
                == judge("run", variant, "--until", until, input={**BOTS, **game}).stdout)


@both_editions
def test_bots_resume_from_a_save_with_its_events_still_in_it(variant):
    saved = state(variant, {**BOTS, "game": "short"}, "--until", 25, "--trace")
    assert saved["schema"] == "judge-game/1" and saved["winners"] == [] and saved["events"]
    ended = state(variant, saved, "--strict")
    assert ended == state(variant, {**BOTS, "game": "short"})
    assert ended["waiting"] == {"for": "over"} and ended["winners"]


def test_until_counts_refused_commands_so_that_the_rest_of_the_script_can_follow():
    case = fixture("monopoly", "core-week1-auction")
    saved = state("monopoly", case, "--until", 5)
    assert saved["waiting"] == {"for": "auction", "player": "Cy"}
    assert state("monopoly", {**saved, "input": case["input"][5:]}) == state("monopoly", case)


def test_saves_of_the_first_format_go_on():
    saves = json_lines((FORMATS / "judge-game-1.jsonl").read_text(encoding="utf-8"))
    sequels = [
        (["Bo raises cash"], [1520, 20, 1490]),
        (["Bo bids 30", "Bo passes"], [0, 1470, 1494]),
        (["Ann passes"], [1500, 1290]),
        (["Ann rolls 2 3", "Ann rolls 3 5"], [1450, 1550]),
        (["Bo unmortgages Short Line"], [0, 1490, 1500]),
        ([], [1500, 1500]),
    ]
    assert len(saves) == len(sequels)
    for saved, (commands, cash) in zip(saves, sequels):
        resumed = state("monopoly", {**saved, "input": commands}, "--strict")
        assert [player["cash"] for player in resumed["players"]] == cash


def test_an_edition_of_the_first_format_plays():
    case = {"players": ["Ann", "Bo"], "input": ["Ann rolls 2 3", "Ann buys", "Bo rolls 6 6"]}
    assert judge("run", "monopoly", "--edition", HARBOUR, input=case).stdout == (
        "Ann: cash 84, worth 114, on Ferry\n  Ferry\nBo: cash 106, worth 106, on Ferry\n")
    saved = state("monopoly", BOTS, "--edition", HARBOUR)
    assert state("matador", saved, "--edition", HARBOUR) == saved
    assert '"Harbour"' in judge("run", "monopoly", input=saved, status=2).stderr


@both_editions
def test_the_printed_edition_is_the_built_in_one(variant, tmp_path):
    edition = tmp_path / "edition.json"
    edition.write_text(judge("show", variant, "--print-edition").stdout, encoding="utf-8")
    other = EDITIONS[variant == "monopoly"]
    case = {**BOTS, "game": "short"}
    assert state(other, case, "--trace", "--edition", edition) == state(variant, case, "--trace")


def test_a_bad_edition_is_named_with_the_place(tmp_path):
    edition = json.loads(HARBOUR.read_text())
    edition["spaces"][3]["rents"].pop()
    path = tmp_path / "board.json"
    path.write_text(json.dumps(edition))
    done = judge("run", "monopoly", "--edition", path, input=BOTS, status=2)
    assert "board.json: spaces[3].rents: expected 6 amounts, found 5" in done.stderr and not done.stdout


def test_the_trace_speaks_danish():
    case = {"players": ["Søren", "Åse"], "input": ["Søren slår 1 2", "Åse køber", "Søren køber"]}
    assert judge("run", "matador", "--trace", "--lang", "da", input=case).stdout.splitlines()[:4] == [
        "Søren slår 1 og 2",
        "Søren lander på Hvidovrevej",
        'Afvist "Åse køber": spillet venter på, at Søren køber eller afslår.',
        "Søren køber Hvidovrevej for 1200",
    ]


@both_editions
def test_the_statement_explains_every_key_of_the_edition(variant):
    statement = judge("show", variant).stdout
    blocks = re.findall(r"```\w+\n(.*?)```", statement, re.S)
    edition = json.loads(blocks[-1])
    cards = [card for deck in edition["decks"].values() for card in deck]
    words = {key for thing in [edition["rules"], *edition["spaces"], *cards] for key in thing}
    words |= {card["effect"] for card in cards}
    assert not {word for word in words if f"`{word}`" not in statement}


@both_editions
def test_graded_cases_keep_to_the_plain_statement(variant):
    for case in cases_named(variant, "core-*", "edge-*"):
        assert set(case) <= {"players", "decks", "input"} and "strategy" not in json.dumps(case)
    assert all(path.name.startswith("extra-") for path in (EXPECTED / variant).glob("*.err"))


@both_editions
def test_the_first_week_needs_only_its_own_rules(variant):
    week = states(variant, cases_named(variant, "core-week1-*"), "--trace")
    assert {event["type"] for result in week for event in result["events"]} == {
        "rolled", "passed-go", "landed", "bought", "declined", "auction", "bid", "passed", "auction-won", "unsold",
        "rent", "card", "collected", "paid", "third-double", "jail", "turn-ended", "refused"}
    assert not any(deed["houses"] or deed["hotel"] or deed["mortgaged"]
                   for result in week for player in result["players"] for deed in player["properties"])


@both_editions
@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_core_cases_catch_every_mistake(variant, mistake):
    def answers(*flags):
        return [[(player["cash"], player["position"], player["properties"]) for player in result["players"]]
                for result in states(variant, cases_named(variant, "core-*"), *flags)]
    assert answers("--as", mistake) != answers()


@pytest.mark.parametrize("start", ["", "Ann: cash ", "Ann: worth -", "Ann: jail cards "])
@pytest.mark.parametrize("repeated", ["1", "1,", "1.", ":", "a ", "Ann "])
def test_the_longest_line_that_is_read_is_only_a_wrong_answer(start, repeated, tmp_path):
    suite = variant_suite(tmp_path, {"core-start": ({"players": ["Ann", "Bo"]}, START)}, "monopoly")
    line = (start + repeated * 4096)[:4096]
    done = judge("grade", "monopoly", "--dir", suite, "--no-diagnose", "--format", "jsonl", "--", "echo", line,
                 status=1)
    assert json.loads(done.stdout)["verdict"] == "WA"
