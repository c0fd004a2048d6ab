"""judge run: its flags, JSON Lines, and input as people save it."""
import json
import os
import subprocess
import unicodedata
from decimal import Decimal

import pytest

from common import EXPECTED, FIXTURES, JUDGE, ROOT, SANITIZED, VARIANTS, fixture, json_lines, judge

SAMPLE = FIXTURES / "business-house" / "core-sample.json"
GOLDEN = EXPECTED / "business-house" / "core-sample.txt"
HOTEL = {"numberOfPlayers": 2, "cellsInput": ["H"], "dice": [2, 2]}
PRIZES = json.loads((ROOT / "harness" / "data" / "lotto-prizes.json").read_text())["rows"]


def test_the_official_sample_by_every_route():
    expected = "".join(f"Player-{n} has total worth {worth}\n" for n, worth in [(1, 1200), (2, 1200), (3, 1050)])
    for words in (["business-house"], ["run", "business-house", "-"], ["run", "business-house", SAMPLE]):
        assert judge(*words, input=SAMPLE.read_bytes()).stdout == expected


def test_every_golden_holds_under_the_sanitizers():
    assert judge("check", binary=SANITIZED).stdout.endswith(" passed, 0 failed\n")


def test_events_come_before_the_result_or_inside_it():
    lines = judge("business-house", "--trace", input=HOTEL).stdout.splitlines()
    result = json.loads(judge("business-house", "--trace", "--json", input=HOTEL).stdout)
    assert [event["type"] for event in result["events"]] == ["moved", "bought", "moved", "rent", "winner"]
    assert [event["text"] for event in result["events"]] == lines[:-2]
    assert result["events"][3] == {"type": "rent", "player": 2, "amount": 50, "owner": 1, "text": lines[3]}
    assert result["players"][0] == {"number": 1, "cash": 850, "hotels": 1, "worth": 1050}


def test_expect_is_silent_or_shows_a_diff(tmp_path):
    golden = tmp_path / "golden.txt"
    golden.write_bytes(b"\xef\xbb\xbf" + GOLDEN.read_bytes().replace(b"\n", b" \r\n") + b"\r\n")
    assert judge("business-house", SAMPLE, "--expect", golden).stdout == ""
    golden.write_text(GOLDEN.read_text().replace("1050", "1051"))
    diff = judge("business-house", SAMPLE, "--expect", golden, status=1).stdout
    assert "-Player-3 has total worth 1051\n+Player-3 has total worth 1050\n" in diff


def test_warnings_and_refusals_are_notes_unless_strict():
    refused = fixture("bankerless", "core-house-needs-the-colour")
    for variant, case, note in [("business-house", {**HOTEL, "rule": {}}, 'unknown key "rule"'),
                                ("bankerless", refused, 'input[1]: refused "Player A builds a house on Cochin"')]:
        assert note in judge(variant, input=case).stderr
        strict = judge(variant, "--strict", input=case, status=2)
        assert note in strict.stderr and strict.stdout == ""


def test_an_error_names_the_file_the_place_and_the_valid_range(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps({**HOTEL, "dice": [2, 2.5]}))
    done = judge("business-house", "game.json", cwd=tmp_path, status=2)
    assert (done.stdout, done.stderr) == (
        "", "judge: game.json: dice[1]: expected a whole number from 1 to 1,000, found 2.5\n")


def retyped(value):
    """Numbers as text, and keys in another order."""
    if isinstance(value, dict):
        return {key: retyped(item) for key, item in reversed(value.items())}
    if isinstance(value, list):
        return [retyped(item) for item in value]
    return str(value) if type(value) in (int, float) else value


@pytest.mark.parametrize("variant", VARIANTS)
def test_untidy_files_give_the_clean_result(variant):
    for path in sorted((FIXTURES / variant).glob("core-*.json"))[:4]:
        case, clean = json.loads(path.read_text()), judge(variant, path).stdout
        text = json.dumps(retyped(case), indent="\t", ensure_ascii=False)
        shouted = [f"  {unicodedata.normalize('NFD', line.upper()).replace(' ', ' ')}."
                   for line in case.get("input", [])]
        forms = ["\ufeff" + text.replace("\n", "\r\n"), text.replace("\n", "\r"),
                 {**case, "input": ["", *shouted, " "]} if shouted else case]
        for form in forms:
            assert judge(variant, input=form, binary=SANITIZED).stdout == clean
        assert "not UTF-8" in judge(variant, input=text.encode("utf-16"), status=2).stderr


def test_the_locale_changes_nothing():
    case = FIXTURES / "lotto" / "core-sample.json"
    assert judge("lotto", case, env={**os.environ, "LC_ALL": "it_IT.UTF-8"}).stdout == judge("lotto", case).stdout


def test_jsonl_keeps_order_and_ids_on_any_number_of_cores():
    cases = judge("gen", "business-house", "--seed", 1, "--count", 6000).stdout.splitlines()
    text = "".join(f'{{"id":{number},{case[1:]}\n' for number, case in enumerate(cases))
    results = judge("business-house", "--jsonl", "-j", 5, input=text).stdout
    assert results == judge("business-house", "--jsonl", "-j", 1, input=text).stdout
    assert [result["id"] for result in json_lines(results)] == list(range(6000))
    alone = json.loads(judge("business-house", "--json", input=cases[-1]).stdout)
    assert json_lines(results)[-1] == {"id": 5999, **alone}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_jsonl_goes_on_after_a_bad_line(end):
    lines = ["\ufeff" + json.dumps({"id": 10**25, **HOTEL}), "", "{oops", '{"id": "x", "dice": []}', "  ",
             json.dumps(HOTEL)]
    done = judge("business-house", "--jsonl", input=end.join(lines), status=2)
    first, syntax, missing, last = json_lines(done.stdout)
    assert first == {"id": 10**25, **last} and last["winners"] == [1]
    assert syntax.keys() == {"error", "line"} and syntax["line"] == 3 and "line 3, column 2" in syntax["error"]
    assert (missing["id"], missing["line"]) == ("x", 4) and "numberOfPlayers: missing" in missing["error"]


def test_jsonl_names_a_file_that_is_missing(tmp_path):
    done = judge("business-house", "--jsonl", tmp_path / "games.jsonl", status=2)
    assert "cannot read" in done.stderr and "games.jsonl: No such file" in done.stderr


def test_jsonl_answers_each_line_as_it_comes():
    with subprocess.Popen(["timeout", "120", JUDGE, "business-house", "--jsonl"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as process:
        for number in range(20):
            print(json.dumps({"id": number, **HOTEL}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == number
    assert process.returncode == 0


def test_all_forty_published_lotto_prizes():
    sizes = {"ambata": 1, "ambo": 2, "terno": 3, "quaterna": 4, "cinquina": 5}
    cases = [{"bills": [{"numbers": list(range(1, row["numbers"] + 1)), "bets": {row["type"]: 1},
                         "cities": ["Bari"]}],
              "extraction": {"Bari": [n if n <= sizes[row["type"]] else 80 + n for n in range(1, 6)]}}
             for row in PRIZES]
    results = json_lines(judge("lotto", "--jsonl", input="\n".join(map(json.dumps, cases))).stdout)
    assert len(PRIZES) == 40
    assert [(result["grossCents"], result["netCents"]) for result in results] == [
        (Decimal(row["gross"]) * 100, Decimal(row["net"]) * 100) for row in PRIZES]


def test_lotto_seeds_repeat_and_leave_given_wheels_alone():
    case = {"bills": ["10 random on Tutte: ambata 1"], "extraction": {"Roma": [1, 2, 3, 4, 5]}}
    first, again, other = (json.loads(judge("lotto", "--json", input={**case, "seed": seed}).stdout)
                           for seed in (1, "1", 2))
    assert first == again != other
    assert first["extraction"]["Roma"] == [1, 2, 3, 4, 5] and len(set(first["bills"][0]["numbers"])) == 10
    assert [len(set(numbers)) for numbers in first["extraction"].values()] == [5] * 10
    assert "need a seed" in judge("lotto", input=case, status=2).stderr


def test_lotto_pretty_draws_even_boxes_with_italian_amounts():
    text = judge("lotto", "--pretty", FIXTURES / "lotto" / "core-sample.json").stdout
    assert len({len(line) for line in text.splitlines() if line}) == 1
    places = [text.index(part) for part in ("Bill 1", "10 23 25 45", "0,50 €", "3,50 €", "Extraction", "6 x ambo",
                                            "65.000,00 €", "59.800,00 €")]
    assert places == sorted(places)


@pytest.mark.parametrize("typed, meant", [("01", 1), ("-007.", -7), ("-.5", -0.5), ("[100.05, 00, 1.e-02]",
                                          [100.05, 0, 0.01]), ('"a\t01."', "a\t01.")])
def test_an_id_that_is_not_quite_json_comes_back_as_json(typed, meant):
    lines = f'{{"id": {typed}, "players": ["A", "B"]}}\n{{"id": {typed}}}\n'
    results = json_lines(judge("monopoly", "--jsonl", input=lines, status=2).stdout)
    assert [result["id"] for result in results] == [meant, meant]


def test_a_backslash_before_u_does_not_cut_a_name_short():
    assert "backslash" in judge("monopoly", input=r'{"players": ["Ann\users", "B"]}', status=2).stderr


def test_a_trace_that_is_written_in_pieces_is_whole():
    case = {**HOTEL, "cellsInput": "J", "dice": [1] * 60_000, "rules": {"maxTurns": 30_000}}
    lines = judge("business-house", "--trace", input=case).stdout.splitlines()
    events = json.loads(judge("business-house", "--trace", "--json", input=case).stdout)["events"]
    assert [event["text"] for event in events] == lines[:-2] and len(events) == 120_002 and len(set(lines)) == 8
