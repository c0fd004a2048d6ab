"""Under --pe-credit no wrong value earns credit, and no right one is refused."""
import pytest

from common import judge
from grading import RENT_ANSWER, RENT_GAME, grade, grade_one, variant_suite, verdicts, write_files


def doubling(folder, golden, numbers=(1, 3, 4)):
    return write_files(folder / "ex", {f"cases/{n}.{ending}": f"{text}\n" for n in numbers
                                       for ending, text in (("in", n), ("ans", golden.format(2 * n)))})


def grade_printing(exercise, value, *flags):
    program = write_files(exercise.parent, {"ann.py": f"n = int(input())\nprint({value})\n"}) / "ann.py"
    return grade_one(exercise, program, "--pe-credit", 50, *flags, status=None)


@pytest.mark.parametrize("golden, output, verdict", [
    ("Fee: {}", "Fee: −{}", "WA"), ("Fee: {}", "Fee: - ${}", "WA"), ("Fee: {}", "Fee: <{}", "WA"),
    ("Fee: {}", "Fee: less than {}", "WA"), ("Fee: {}", "Fee: {} million", "WA"),
    ("Ann wins with {}", "Ann loses with {}", "WA"), ("{} Fahrenheit", "{} Kelvin", "WA"),
    ("Fee: {}", "You owe ${}.00.", "PE"), ("Fee: {}234567.5", "Fee: ${},234,567.50", "PE"),
    ("{} 100 200", "{},100,200", "PE"), ("{},100", "{}100", "WA"), ("Fee: {}100", "Fee: {},10,0", "WA")])
def test_a_folder(tmp_path, golden, output, verdict):
    result = grade_printing(doubling(tmp_path, golden), f"{output!r}.format(2 * n)")
    assert (set(verdicts(result).values()), result["score"]) == ({verdict}, 50 * (verdict == "PE"))


def test_the_message_names_the_doubt(tmp_path):
    result = grade_printing(doubling(tmp_path, "Fee: {}"), "'Fee:', 2 * n, 'million'")
    assert result["cases"][0]["message"].startswith('"million" may change what a value means; line 1: expected')
    assert "right values" not in str(result)


@pytest.mark.parametrize("words, verdict", [("The fee is", "PE"), ("Fee: under", "WA")])
def test_an_accepted_mistake_gets_no_more_leeway(tmp_path, words, verdict):
    exercise = write_files(doubling(tmp_path, "Fee: {}"), {
        "exercise.yaml": "solution: solution.py\n", "solution.py": "print('Fee:', 2 * int(input()))\n",
        "mistakes/triples.py": "# Triples the number.\nprint('Fee:', 3 * int(input()))\n"})
    assert grade_printing(exercise, f"{words!r}, 3 * n", "--accept", "triples")["verdict"] == verdict


def marks(folder, variant, game, outputs):
    """The verdict of each output, in which {} stands for the reference's."""
    golden = judge(variant, input=game).stdout
    variant_suite(folder, {"core-game": (game, golden)}, variant)
    write_files(folder, {f"p{n}.sh": f"cat <<'END'\n{text.replace('{}', golden)}\nEND\n"
                         for n, text in enumerate(outputs)})
    results = grade(variant, "--dir", folder, "--no-diagnose", *(folder / f"p{n}.sh" for n in range(len(outputs))),
                    status=1)
    return {text: results[f"p{n}"]["verdict"] for n, text in enumerate(outputs)}


def assert_marks(folder, variant, game, right, wrong):
    assert marks(folder, variant, game, right + wrong) == dict.fromkeys(right, "PE") | dict.fromkeys(wrong, "WA")


def test_the_winner_of_business_house(tmp_path):
    assert_marks(tmp_path, "business-house", RENT_GAME, [
        "{}Player-1 wins!", "{}Winner: Player 1", "{}Player 1 wins, Player 2 loses", "Player 2 won 200\n{}",
        "No winner yet\n{}", "{}Winner: 1", "Player 2 won ₹200\n{}", "Player 1 loses (-150)\n{}",
        "{}Player 1 beats Player 2 and wins"
    ], [
        "{}Player 2 has 950 and wins",
        "{}Player-2 wins!", "{}The winner is Player 2.", "Winner: P2\n{}", "{}Winner:\nPlayer 2", "{}Winner: 2",
        "{}Player-2 wins with total worth 950", "{}Player 1 loses", "{}It's a tie!", "{}Player 1 and Player 2 win",
        "{}Congratulations Player 2, you have won the game", "{}Player 1 didn't win", "{}Player 3 wins",
        RENT_ANSWER.replace("950", "950 (winner)")])


def test_either_of_two_equals_may_be_called_the_winner(tmp_path):
    game = {"numberOfPlayers": 2, "cellsInput": ["E"], "dice": [2, 2]}
    assert_marks(tmp_path, "business-house", game, ["{}Player 2 wins", "{}It is a draw."], ["{}Player 2 loses"])


def test_words_beside_a_worth(tmp_path):
    def worded(*lines):
        return [RENT_ANSWER.replace("has total worth 950", line) for line in lines]
    assert_marks(tmp_path, "business-house", RENT_GAME, worded("- 950", "ends with a net worth of 950 dollars"),
                 worded("has total worth −950", "has total worth: - $950", "has total worth 950 million",
                        "has total worth > 950", "does not have total worth 950", "has total worth 950 in debt",
                        "has half total worth 950", "has total worth 950 or more"))


def bankerless(rent):
    """Bo has 2,000, and lands on Ann's property."""
    return {"init": {"players": ["Ann", "Bo"],
                     "properties": [{"name": "Ooty", "cost": 400, "color": "Red", "rentPerLevel": [rent]}]},
            "input": ["Ann lands on Ooty", "Bo lands on Ooty"]}


def test_the_winner_of_bankerless(tmp_path):
    assert_marks(tmp_path, "bankerless", bankerless(5000),
                 ["{}Ann wins.", "{}Bo loses.", "{}Bo owes Ann and loses."], ["{}Bo wins.", "{}Winner: None"])
    assert_marks(tmp_path, "bankerless", bankerless(10), ["{}Winner: None"], ["{}Ann wins."])


def test_the_sign_of_a_balance(tmp_path):
    answer = "Ann: %s1610\nBo: 1990\nOoty: owned by Ann, level 1"
    assert_marks(tmp_path, "bankerless", bankerless(10), [answer % "$"],
                 [answer % mark for mark in ("−", "- $", "<", "–")])


def test_a_minus_sign_in_a_name_is_read_as_the_input_has_it(tmp_path):
    game = bankerless(10)
    game["init"]["players"][0] = "A−1"
    game["init"]["properties"][0].update(name="Lot−7", color="Sea−green")
    game["input"] = ["A−1 lands on Lot−7", "Bo lands on Lot−7"]
    answer = "A−1: %s1610\nBo: 1990\nLot−7: owned by A−1, level 1, color: Sea−green"
    assert_marks(tmp_path, "bankerless", game, [answer % "$"], [answer % "−"])


def test_a_minus_sign_in_the_name_of_a_player_of_monopoly(tmp_path):
    answer = "A−1: %s1500 in cash, worth 1500, on Go\nBo: cash 1500, worth 1500, on Go"
    assert_marks(tmp_path, "monopoly", {"players": ["A−1", "Bo"], "input": []}, [answer % "$"], [answer % "−$"])


def test_a_minus_sign_and_a_hyphen_make_two_names():
    printed = judge("monopoly", input={"players": ["A-1", "A−1"], "input": []}).stdout
    assert printed == "A-1: cash 1500, worth 1500, on Go\nA−1: cash 1500, worth 1500, on Go\n"


def test_a_game_of_monopoly_that_is_not_over_has_no_winner(tmp_path):
    rest = "\nBo: cash 1500, worth 1500, on Go"
    assert_marks(tmp_path, "monopoly", {"players": ["Ann", "Bo"], "input": []},
                 ["Bo wins the auction with a bid of 10.\n{}", "Ann: $1500 in cash, worth 1500, on Go" + rest],
                 ["{}Congratulations, the champion is Bo!", "{}Bo wins with 1500",
                  "Ann: -$1500 in cash, worth 1500, on Go" + rest, "Ann: <1500 in cash, worth 1500, on Go" + rest])


def test_lotto_is_marked_to_the_cent(tmp_path):
    game = {"bills": ["1 2 3 on Bari: terno 1"], "extraction": {"Bari": "1 2 3 4 5"}}
    answer = "Bill 1: bet 1, gross 4500, net %s\nTotal: bet 1, gross 4500, net 4140"
    assert_marks(tmp_path, "lotto", game, [answer % net for net in ("4.140,00 €", "4139.9999999999")],
                 [answer % net for net in ("4139.99", "4140.02", "4140.004", "4140 cents", "4140 thousand")])
