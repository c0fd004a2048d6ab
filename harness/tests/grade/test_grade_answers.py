"""How a variant's answers are judged: AC, PE or WA, with --trace, --accept and an instructor's own goldens."""
import pytest

from common import JUDGE, VARIANTS, judge
from grading import RENT_ANSWER, RENT_GAME, RIGHT, grade_one, variant_suite, write_files


@pytest.fixture
def answer(tmp_path):
    """Grades a program that prints the given text, on one game."""
    def grade_text(text, *flags, game=RENT_GAME, golden=RENT_ANSWER):
        write_files(variant_suite(tmp_path, {"core-game": (game, golden)}), {"output": text})
        result = grade_one("business-house", "--dir", tmp_path, "--no-diagnose", *flags, "--", "cat",
                           tmp_path / "output", status=None)
        return {**result, "case": result["cases"][0]}
    return grade_text


@pytest.mark.parametrize("text, verdict", [
    (RENT_ANSWER, "AC"),
    (RENT_ANSWER.replace("\n", "\r\n").rstrip(), "AC"),
    ("Enter the dice:\nplayer 1: 1050.0\nplayer 2: 950.0\n", "PE"),
    ("Total worth of Player - 1:1050\nTotal worth of Player - 2:950\n", "PE"),
    (RENT_ANSWER + RENT_ANSWER, "PE"),
    ("player 2: 950\nplayer 1: 1050\n", "WA"),
    ("player 1: 1050\n", "WA"),
    ("Player-1 has total worth 1000\n" + RENT_ANSWER, "WA"),
    (RENT_ANSWER + "Player-1 has total worth 1000\n", "WA"),
    ("", "WA"),
    (b"\xff\x00\x1b[2J]]>", "WA"),
])
def test_verdict(answer, text, verdict):
    assert answer(text)["verdict"] == verdict


def test_wa_names_the_first_wrong_value(answer):
    case = answer("player 1: 1000\nplayer 2: 900\n")["case"]
    assert case["message"] == "Player 1's worth: expected 1050, got 1000"
    assert "-Player-1 has total worth 1050\n" in case["diff"] and "+player 1: 1000\n" in case["diff"]
    assert '"cellsInput":["H"]' in case["input"]


@pytest.mark.parametrize("credit, verdict, score", [(0, "PE", 0), (40, "PE", 40), (100, "AC", 100)])
def test_pe_credit(answer, credit, verdict, score):
    result = answer("player 1: 1050\nplayer 2: 950\n", "--pe-credit", credit)
    assert (result["verdict"], result["score"]) == (verdict, score)


def test_trace_needs_the_right_events(answer):
    traced = judge("run", "business-house", "--trace", input=RENT_GAME).stdout
    events = traced.removesuffix(RENT_ANSWER)
    assert events and events != traced
    reworded = "player 1: 1050\nplayer 2: 950\n"
    first, rest = events.split("\n", 1)
    assert answer(traced, "--trace")["verdict"] == "AC"
    assert answer(traced.replace("\n", " \r\n"), "--trace")["verdict"] == "AC"
    assert answer(events + reworded, "--trace")["verdict"] == "PE"
    for wrong in ("", rest, "Something else\n" + rest, events + "One event too many\n", first + "\n" + events):
        assert answer(wrong + RENT_ANSWER, "--trace")["verdict"] == "WA", wrong


# Both players land on the hotel twice. Starting on the first cell, both would find the treasure twice.
SHORT_BOARD = {"numberOfPlayers": 2, "cellsInput": ["H", "T", "E"], "dice": [4, 4, 3, 3]}
SHORT_BOARD_ANSWER = "Player-1 has total worth 1100\nPlayer-2 has total worth 900\n"


@pytest.mark.parametrize("worths, accepted, verdict", [
    ((1100, 900), "rent-not-paid-to-owner,worth-is-cash-only", "AC"),
    ((1000, 900), "rent-not-paid-to-owner,worth-is-cash-only", "AC"),
    ((900, 900), "rent-not-paid-to-owner,worth-is-cash-only", "AC"),
    ((1000, 900), "worth-is-cash-only", "WA"),
    ((1400, 1400), "starts-on-first-cell,start-square-in-loop", "AC"),
    ((1400, 1400), "rent-not-paid-to-owner", "WA"),
])
def test_accept(answer, worths, accepted, verdict):
    text = "Player-1 has total worth %d\nPlayer-2 has total worth %d\n" % worths
    assert answer(text, "--accept", accepted, game=SHORT_BOARD, golden=SHORT_BOARD_ANSWER)["verdict"] == verdict


def test_accept_combines_readings_and_still_minds_the_wording(answer):
    flags = ("--accept", "rent-not-paid-to-owner", "--accept", "worth-is-cash-only")
    assert answer("Player-2 has total worth 950\nPlayer-1 has total worth 800\n", *flags)["verdict"] == "AC"
    assert answer("player 2: 950\nplayer 1: 800\n", *flags)["verdict"] == "PE"


def test_accept_covers_the_events_too():
    command = ("--no-diagnose", "--trace", "--", JUDGE, "run", "business-house", "--trace", "--as", "no-turn-limit")
    assert grade_one("business-house", *command, status=1)["verdict"] == "WA"
    assert grade_one("business-house", "--accept", "no-turn-limit", *command)["score"] == 100


def test_an_accepted_rounding_is_ac_rather_than_pe():
    command = ("--no-diagnose", "--", JUDGE, "run", "lotto", "--as", "truncated-table")
    assert grade_one("lotto", *command, status=1)["score"] < 100
    assert grade_one("lotto", "--accept", "truncated-table", *command)["score"] == 100


def test_a_golden_outranks_the_reference_rules(answer, tmp_path):
    golden = "Player-1 has total worth 1060\nPlayer-2 has total worth 940\n"
    assert answer(golden, golden=golden)["verdict"] == "AC"
    assert answer("player 1: 1060\nplayer 2: 940\n", golden=golden)["verdict"] == "PE"
    wrong = answer(RENT_ANSWER, "--accept", "no-turn-limit", golden=golden)
    assert (wrong["verdict"], wrong["case"]["message"]) == ("WA", "Player 1's worth: expected 1060, got 1050")
    assert answer(RENT_ANSWER, golden="A draw\n")["verdict"] == "WA"
    assert "disagree with the reference rules" in judge("grade", "business-house", "--dir", tmp_path, "--", *RIGHT,
                                                        status=1).stderr


def test_files_saved_on_windows_give_the_same_result(tmp_path):
    write_files(tmp_path, {
        "fixtures/business-house/core-a.json":
            '\ufeff{"numberOfPlayers": 2,\r\n"cellsInput": ["H"], "dice": [2, 2]}',
        "expected/business-house/core-a.txt": "\ufeff" + RENT_ANSWER.replace("\n", "\r\n")})
    assert judge("grade", "business-house", "--dir", tmp_path, "--", *RIGHT).stderr == ""
    write_files(tmp_path, {"expected/business-house/core-a.txt": RENT_ANSWER.encode("utf-16")})
    assert "UTF-16" in judge("grade", "business-house", "--dir", tmp_path, "--", *RIGHT, status=2).stderr


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("flags", [(), ("--trace",)])
def test_the_reference_scores_100(variant, flags):
    assert grade_one(variant, "--random", 10, *flags, "--", JUDGE, "run", variant, *flags)["score"] == 100
