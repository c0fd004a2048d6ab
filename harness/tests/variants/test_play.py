"""judge play, through a pseudo-terminal and through a pipe. Dice are typed where a test needs a certain throw."""
import json
import re
import resource
import signal

import pytest

from common import ROOT, judge
from terminal import Terminal

CTRL_C, CTRL_D = "\x03", "\x04"
BLUES = {"name": "Ann", "properties": ["Park Place", "Boardwalk"]}
BOT = {"name": "Bot", "strategy": "conservative"}


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def start(*arguments):
        opened.append(Terminal("play", *arguments, cwd=tmp_path))
        opened[-1].read()
        return opened[-1]
    yield start
    for each in opened:
        each.close()


@pytest.fixture
def piped(tmp_path):
    """Plays these lines, from a state if one is given, and returns the screen."""
    def played(*lines, state=None, flags=(), variant="monopoly", **options):
        if state:
            (tmp_path / "start.json").write_text(json.dumps(state))
        start = ["--load", "start.json"] if state else ["--seed", 1]
        return judge("play", variant, *start, *flags, input="".join(line + "\n" for line in lines), cwd=tmp_path,
                     **options).stdout
    return played


@pytest.fixture
def after(piped, tmp_path):
    """The screen as one line, and the saved game, after these lines."""
    def played(players, *lines, **state):
        screen = piped(*lines, "save end.json", state={"players": players, **state})
        return unwrapped(screen), json.loads((tmp_path / "end.json").read_text())
    return played


def unwrapped(screen):
    return " ".join(screen.split())


def files(folder):
    return sorted(path.name for path in folder.iterdir())


def first_offer(screen):
    """What a newcomer types: the first command that the last prompt lists."""
    offer = unwrapped(re.split(r"\n(?:Type|Skriv): ", screen)[-1]).split(", ")[0]
    return re.sub(r"(AMOUNT|BELØB) \(\D*(\d+).*", r"\2", offer).split(" (")[0]


@pytest.mark.parametrize("variant, language, seed", [("matador", "da", 1), ("matador", "en", 2),
                                                     ("monopoly", "en", 3)])
def test_a_newcomer_plays_a_short_game_from_the_prompts_alone(terminal, variant, language, seed):
    game = terminal(variant, "--players", "Ann,aggressive,cautious", "--short", "--lang", language, "--seed", seed)
    screen, answers = game.seen, 0
    while not game.ended:
        screen = game.type(first_offer(screen))
        answers += 1
        assert "Sorry" not in screen and "Beklager" not in screen and answers < 2000, screen
    assert game.status() == 0 and answers > 10
    assert re.search(r"\n(Winner|Vinder): .+\n$", game.seen)
    assert max(map(len, game.seen.splitlines())) <= 80
    assert b"\033[" in game.raw


def test_danish_is_danish_throughout(piped):
    screen = piped("hjælp", "slå 1 2", "vis", "afslå", "byd", "pas", "skøder", "byg", "vis tuborg", "vis xx", "hop",
                   "gem mangler/spil.json", "gem spil.json", "slå 3 4", "stop", "nej",
                   variant="matador", flags=["--lang", "da"])
    assert "auktion: Hvidovrevej (blå; Spiller har 0 af 2)" in screen and "Mappen findes ikke" in screen
    assert not re.findall(r"\b(?:the|is|of|and|cash|rent|roll|help|card|blue|Cautious)\b", screen)


@pytest.fixture
def danish(piped, tmp_path):
    """As `after`, for a game of Matador in Danish."""
    def played(players, *lines):
        screen = piped(*lines, "gem end.json", state={"players": players}, variant="matador",
                       flags=["--lang", "da"])
        return unwrapped(screen), json.loads((tmp_path / "end.json").read_text())
    return played


@pytest.mark.parametrize("plain", [{"æ": "ae", "ø": "oe", "å": "aa", "é": "e"},
                                   {"æ": "a", "ø": "o", "å": "a", "é": "e"}])
def test_danish_works_on_a_keyboard_without_its_letters(danish, plain):
    ann = {"name": "Ann", "jailed": True, "jailCards": ["proev-lykken"], "properties": ["Rødovrevej", "Allégade"]}
    lines = ["hjælp", "bræt", "skøder", "sælg kortet", "betal bøden", "pantsæt rødovrevej", "pantsæt allégade",
             "vis rådhus", "slå 1 2", "køb", "afslut", "slå 2 4", "afslå"]
    screen, game = danish([ann, "Bo"], *(line.translate(str.maketrans(plain)) for line in lines))
    assert "Beklager" not in screen and "Ingen grund" not in screen
    assert game == danish([ann, "Bo"], *lines)[1]
    assert game["players"][0]["cash"] == 30000 + 1000 - 1000 + 600 + 1200 - 2800
    assert game["waiting"]["for"] == "auction"


@pytest.mark.parametrize("line, hint", [("købb", 'mente du "køb"?'), ("bydd 100", 'mente du "byd"?'),
                                        ("hjlæp", 'mente du "hjælp"?'), ("decliine", 'mente du "decline"?'),
                                        ("afslp", 'mente du "afslå"?'), ("kbø", 'mente du "køb"?'),
                                        ("hjlp", 'mente du "hjælp"?'), ("køb den", 'skriv det som "køb"'),
                                        ("byd 1.300 kr", 'skriv det som "byd 1200"'),
                                        ("xyzzy", '"hjælp" viser dem alle')])
def test_a_mistyped_danish_command_gets_a_hint(danish, line, hint):
    assert f'ukendt kommando "{line}"; {hint}' in danish(["Ann", "Bo"], line)[0]


@pytest.mark.parametrize("line, bid", [("byd 1.000", 1000), ("12.500", 12500), ("Gem byder 1.000.", 1000),
                                       ("byd 1,000", 0), ("byd 1.50", 0), ("byd 10.00.0", 0)])
def test_a_danish_bid_may_have_points_between_its_thousands(danish, line, bid):
    assert danish(["Ann", "Gem", "Cy"], "slå 1 2", "afslå", line)[1]["auction"]["bid"] == bid


@pytest.mark.parametrize("line, bid", [("bid 1,000", 1000), ("bid 1.000", 0), ("bid 1,00", 0)])
def test_an_english_bid_may_have_commas(after, line, bid):
    assert after(["Ann", "Bo"], "roll 1 2", "decline", line)[1]["auction"]["bid"] == bid


def test_a_saved_game_goes_on_in_its_language(piped, danish, tmp_path):
    sample = json.loads((ROOT / "harness/formats/judge-game-1-danish.json").read_text())
    assert danish(["Søren", "Åse"], "slå 1 2")[1].keys() == sample.keys()
    assert "Skriv: køb (1200)" in piped(state=sample, variant="matador")
    assert "Type: buy (1200)" in piped("save end.json", state=sample, variant="matador", flags=["--lang", "en"])
    english = json.loads((tmp_path / "end.json").read_text())
    assert {**english, "language": "da"} == sample and "language" not in english
    assert "Type: buy (1200)" in piped(state=english, variant="matador")
    assert judge("run", "matador", input=sample).stderr == ""


@pytest.mark.parametrize("name, meant", [
    ("agressive", "aggressive"), ("Cautios", "cautious"), ("cons", "conservative"), ("forsigtig", "cautious"),
    ("Brandon", None), ("Connor", None), ("Randy", None), ("aggressive", None)])
def test_a_misspelt_bot_is_pointed_out(piped, name, meant):
    notes = re.findall(r'Note: (\w+) is a person here. For the bot, write "(\w+)"',
                       unwrapped(piped(flags=["--players", f"Ann,{name}"])))
    assert notes == ([(name, meant)] if meant else [])


def test_the_turn_order_is_drawn_only_if_asked_for(tmp_path):
    def order(seed, *flags):
        screen = judge("play", "monopoly", "--players", "Ann,Bo,Cy", "--seed", seed, *flags,
                       input="save end.json\n", cwd=tmp_path).stdout
        names = [player["name"] for player in json.loads((tmp_path / "end.json").read_text())["players"]]
        assert (f"The turn order is drawn: {', '.join(names)}\n" in screen) == bool(flags)
        assert f"\n{names[0]} (cash 1500)>" in screen
        return tuple(names)
    assert {order(seed) for seed in range(5)} == {("Ann", "Bo", "Cy")}
    assert len({order(seed, "--order", "random") for seed in range(40)}) == 6


@pytest.mark.parametrize("variant, flags, state", [
    ("monopoly", ["--players", "Ann,aggressive,Bo", "--order", "random"], None),
    ("matador", ["--short", "--lang", "da"], None),
    ("monopoly", [], {"players": ["Ann", "Bo", BOT], "seed": 3, "input": ["Ann rolls 1 2", "Ann declines"]}),
])
def test_a_record_replays_to_where_the_game_was_left(piped, tmp_path, variant, flags, state):
    moves = ["roll", "decline", "pay flat", "bid 150", "buy", "pass", "raise cash", "end"] * 10
    piped(*moves, "save end.json", variant=variant, state=state, flags=[*flags, "--record", "record.json"])
    record = (tmp_path / "record.json").read_text()
    assert len(json.loads(record)["input"]) > 30 and "strategy" not in record
    assert judge(variant, "--strict", input=record).stdout == judge(variant, tmp_path / "end.json").stdout


def test_a_record_and_a_save_never_share_a_file(piped, tmp_path):
    assert "Not saved" in piped("roll 1 2", "save ./record.json", "quit", "no", flags=["--record", "record.json"])
    assert json.loads((tmp_path / "record.json").read_text())["input"] == ["Player rolls 1 2"]
    done = judge("play", "monopoly", "--load", "record.json", "--record", "./record.json", cwd=tmp_path, status=2)
    assert "would overwrite" in done.stderr


def test_a_record_replaces_no_file(piped, tmp_path):
    (tmp_path / "record.json").write_text("last week's game")
    assert piped("roll", flags=["--record", "record.json"], status=2) == ""
    assert (tmp_path / "record.json").read_text() == "last week's game"


@pytest.mark.parametrize("path", ["missing/record.json", "."])
def test_a_record_that_cannot_be_written_is_found_out_before_the_game(piped, path):
    assert piped("roll", flags=["--record", path], status=3) == ""


def too_wide(screen):
    """Less the lines on which a piped answer is echoed."""
    return [line for line in screen.splitlines() if len(line) > 80 and not re.search(r"(\)>|\? \(.*\)) ", line)]


@pytest.mark.parametrize("variant", ["monopoly", "matador"])
@pytest.mark.parametrize("language", ["en", "da"])
def test_every_message_fits_80_columns(piped, variant, language):
    errors = ["", "help", "deeds", "show", "show e", "x" * 99, "build", "build " + "x" * 99, "mortgage", "bid",
              "bid " + "9" * 99, "roll 9 " + "9" * 99, "use card", "save missing/" + "x" * 50, "save end.json"]
    moves = ["roll", "decline", "pay flat", "bid 150", "buy", "pass", "raise cash", "end"] * 6
    screen = piped(*(line for move in moves for line in [*errors, move]), "quit", "what", "no", variant=variant,
                   flags=["--lang", language, "--seed", 2**64 - 1, "--order", "random",
                          "--players", "Anne-Marie Christoffersen,agressive,conservative,conservative"])
    assert screen.count("\n") > 2000 and too_wide(screen) == []


def test_the_board_shows_tokens_owners_buildings_and_mortgages(piped):
    ann = {"name": "Ann", "position": 1, "properties": [
        {"name": "Park Place", "houses": 4}, {"name": "Boardwalk", "hotel": True},
        {"name": "Short Line", "mortgaged": True}]}
    screen = piped("deeds", state={"players": [ann, {"name": "Abe", "jailed": True, "jailCards": ["chance"]}]})
    for part in ["1 [A] Mediterr…", "[B] Jail", "8 Park Place A4", "8 Boardwalk AH", "= Short Line A-",
                 "B Abe cash 1500 worth 1500 in jail; jail cards: 1", "Boardwalk dark-blue 2/2 hotel, rent 2000",
                 "mortgaged, 110 to lift", "deeds 25, houses 28, hotels 11"]:
        assert part in unwrapped(screen)
    assert "\033" not in screen


def test_the_board_of_any_edition_fits(piped, tmp_path):
    board = json.loads(judge("show", "monopoly", "--print-edition").stdout)
    board["spaces"] += [{"name": "東京" * 20, "kind": "free-parking"}] * 23
    board["maxPlayers"] = 32
    (tmp_path / "board.json").write_text(json.dumps(board))
    screen = piped(flags=["--edition", "board.json", "--players", "Åse," + ",".join(["random"] * 31)])
    assert screen.count("東京東京東京…") == 23 and "\nÅ Åse " in screen
    assert len(set(re.findall(r"^(\S) .* cash 1500 ", screen, re.M))) == 32
    assert max(len(line) + line.count("東") + line.count("京") for line in screen.splitlines()) <= 80


def test_only_possible_commands_are_offered(piped):
    jailed = {"name": "Ann", "jailed": True, "jailCards": ["chance"]}
    assert "Type: roll (Enter), help\n" in piped()
    assert "Type: roll (Enter), build NAME, mortgage NAME, help\n" in piped(state={"players": [BLUES, "Bo"]})
    assert "(Enter), pay fee (50), use card, sell card (50), help\n" in piped(state={"players": [jailed, "Bo"]})
    assert "Type: pay flat (200), pay percent (150), help\n" in piped("roll 1 3")


@pytest.mark.parametrize("line", ["build boardwalk", "BUILD  on Board", "byg walk", "Ann builds bo"])
def test_a_part_of_a_name_is_enough(after, line):
    _, game = after([BLUES, "Bo"], line)
    assert game["players"][0]["cash"] == 1300 and game["players"][0]["properties"][1]["houses"] == 1


@pytest.mark.parametrize("line, explanation", [
    ("rol", 'did you mean "roll"?'),
    ("roll 3", 'write it as "roll" or "roll 3 4"'),
    ("qiut", 'did you mean "quit"?'),
    ("biuld boardwalk", 'did you mean "build"?'),
    ("roll 7 1", "a die shows 1 to 6"),
    ("buy", "waiting for Ann to roll"),
    ("bid", "a bid needs an amount"),
    ("build", "one of: Park Place (200), Boardwalk (200)"),
    ("sell on", '"sell" is not possible on any property now'),
    ("build ar", "Which one? Park Place, Boardwalk"),
    ("build zzz", 'No property has "zzz" in its name'),
    ("build baltic", "Ann does not own Baltic Avenue"),
    ("Bot mortgages short line", "Bot is a bot"),
    ("show penn", "Which one? Pennsylvania Railroad, Pennsylvania Avenue"),
    ("show walk", "Rent: 50 (bare; double for the whole group), 200 (1 house)"),
    ("save \033[2J", "control characters"),
    ("\033[2J%s%n", "unknown command"),
    ("x " * 600, "1,024 bytes at most"),
])
def test_a_mistake_is_explained_and_changes_nothing(after, line, explanation):
    players = [BLUES, {**BOT, "properties": ["Short Line"]}]
    screen, game = after(players, line)
    assert explanation in screen and "\033" not in screen
    assert game == after(players)[1]


def test_a_player_may_be_named_like_a_command(after):
    _, game = after(["Bo", {**BLUES, "name": "Gem"}], "Gem builds on Boardwalk")
    assert game["players"][1]["cash"] == 1300


def test_a_turn_ends_by_itself_unless_there_is_something_to_build(after):
    assert after(["Ann", "Bo"], "roll 4 6")[1]["waiting"] == {"for": "roll", "player": "Bo"}
    assert after([BLUES, "Bo"], "roll 4 6")[1]["waiting"] == {"for": "end", "player": "Ann"}
    assert after([BLUES, "Bo"], "roll 4 6", "")[1]["waiting"] == {"for": "roll", "player": "Bo"}


def test_enter_never_spends_money(after):
    screen, game = after(["Ann", "Bo"], "roll 1 2", "", "")
    assert game["waiting"] == {"for": "buy", "player": "Ann"} and screen.count("a choice is needed") == 2


@pytest.mark.parametrize("lines", [["roll 1 3"], ["roll 1 2", "decline"], ["roll 1 2", "quit"]])
def test_enter_is_never_met_with_silence(piped, lines):
    assert piped(*lines, "").count("Sorry: ") == 1


def test_an_auction_goes_round_the_table_and_names_whose_decision_it_is(after):
    screen, game = after(["Ann", "Bo", BOT], "roll 1 2", "decline", "10", "bid 16", "bid 61", "pass")
    assert re.findall(r"(\w+) \(cash \d+\)> (\w+)", screen)[2:6] == [("Bo", "10"), ("Ann", "bid"), ("Ann", "bid"),
                                                                     ("Bo", "pass")]
    assert "Bot leads with 16. It is up to Ann" in screen and "at least 17" in screen
    assert game["players"][0]["cash"] == 1439


def test_nobody_is_asked_to_buy_what_they_cannot_pay_for(after):
    screen, game = after([{"name": "Ann", "cash": 0}, "Bo"], "roll 1 2", "1")
    assert "Ann cannot raise 60" in screen and game["players"][1]["cash"] == 1499


def test_a_debt_is_met_as_the_debtor_chooses(after):
    ann = {"name": "Ann", "cash": 10, "properties": ["Boardwalk", "Baltic Avenue"]}
    screen, game = after([ann, {"name": "Bo", "properties": ["Reading Railroad"]}], "roll 2 3", "mortgage walk")
    assert "Ann needs 15 more" in screen and game["players"][0]["cash"] == 185


def test_bots_finish_briefly_once_the_people_are_out(piped):
    players = [{"name": "Ann", "cash": 0}, {**BOT, "properties": ["Baltic Avenue"]}, {**BOT, "name": "Other"}]
    screen = piped("roll 1 2", state={"players": players})
    assert "Ann is bankrupt" in screen and "\nWinner: " in screen and screen.count("\n") < 50


def test_a_loaded_game_goes_on_as_if_it_had_never_stopped(piped, tmp_path):
    moves = ["roll", "decline", "pay flat", "bid 150", "buy", "pass", "end"] * 8
    piped(*moves, "save whole.json")
    for cut in range(1, 14):
        piped(*moves[:cut], "save part.json")
        piped(*moves[cut:], "save rest.json", state=json.loads((tmp_path / "part.json").read_text()))
        assert (tmp_path / "rest.json").read_text() == (tmp_path / "whole.json").read_text()
    assert json.loads(judge("run", "monopoly", "--json", tmp_path / "whole.json").stdout)["round"] > 3


def test_a_file_name_may_be_typed_as_to_a_shell(piped, tmp_path):
    (tmp_path / "home").mkdir()
    piped('save "My Game.json"', "save ~/game.json", env={"HOME": str(tmp_path / "home")})
    assert files(tmp_path) == ["My Game.json", "home"] and files(tmp_path / "home") == ["game.json"]


@pytest.mark.parametrize("last", [[], ["quit"], ["quit", "what?"]])
def test_where_nobody_answers_the_game_goes_to_a_new_file(piped, tmp_path, last):
    (tmp_path / "monopoly-save-1.json").write_text("taken")
    assert "Saved in monopoly-save-2.json" in piped("roll 1 2", *last)
    assert (tmp_path / "monopoly-save-1.json").read_text() == "taken"
    assert json.loads((tmp_path / "monopoly-save-2.json").read_text())["waiting"]["for"] == "buy"


def test_with_nothing_to_lose_nothing_is_asked_or_written(piped, tmp_path):
    assert "Save" not in piped("help", "quit") + piped() and files(tmp_path) == []
    assert "Save the game" not in piped("roll", "save game.json", "quit") and files(tmp_path) == ["game.json"]


@pytest.mark.parametrize("keys", ["quit\n", CTRL_D, CTRL_C])
def test_leaving_asks_first(terminal, tmp_path, keys):
    game = terminal("matador", "--seed", 1)
    game.type("roll 1 2")
    assert "Save the game first?" in game.press(keys)
    assert "Type: buy (1200)" in game.type("cancel")
    game.press(keys)
    game.type("no")
    assert game.status() == 0 and files(tmp_path) == []


@pytest.mark.parametrize("keys, name", [("yes\n", "matador-save-1.json"), (CTRL_D, "matador-save-1.json"),
                                        ("save mine.json\n", "mine.json")])
def test_leaving_can_save(terminal, tmp_path, keys, name):
    game = terminal("matador", "--seed", 1)
    game.type("roll 1 2")
    game.type("quit")
    assert f"Saved in {name}" in game.press(keys)
    assert game.status() == 0 and files(tmp_path) == [name]


@pytest.mark.parametrize("hang_up", [True, False])
def test_a_closed_terminal_or_a_kill_saves_the_game(terminal, tmp_path, hang_up):
    game = terminal("matador", "--seed", 1)
    game.type("roll 1 2")
    if hang_up:
        game.hang_up()
    else:
        game.process.send_signal(signal.SIGTERM)
    game.status()
    assert json.loads((tmp_path / "matador-save-1.json").read_text())["waiting"]["for"] == "buy"


def test_another_file_is_replaced_only_after_asking(terminal, tmp_path):
    (tmp_path / "notes").write_text("mine")
    game = terminal("monopoly", "--seed", 1)
    assert "Replace it?" in game.type("save notes") and "Not saved" in game.type("")
    assert (tmp_path / "notes").read_text() == "mine"
    game.type("save notes")
    assert "Saved in notes" in game.type("yes")
    assert "Saved in notes" in game.type("save notes") and "Saved in notes" in game.type("save")


@pytest.mark.parametrize("last", [[], ["quit", "no"], ["quit", "yes", "no"]])
def test_a_failed_save_leaves_the_old_file_and_exits_3(piped, tmp_path, last):
    (tmp_path / "game.json").write_text("old")
    screen = piped("roll 1 2", "save game.json", "buy", *last, status=3,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert "could not be saved in game.json: File too large" in screen and "Player buys Baltic" in screen
    assert files(tmp_path) == ["game.json"] and (tmp_path / "game.json").read_text() == "old"


def test_only_a_save_that_was_asked_for_makes_up_for_a_failed_one(piped):
    assert "Saved in game.json" in piped("roll", "save missing/game.json", "save game.json", status=0)
    assert "Saved in monopoly-save-1.json" in piped("roll", "save missing/game.json", status=3)


def test_a_seed_gives_a_loaded_game_new_dice(piped, tmp_path):
    def dice_after_loading(*flags):
        piped("save end.json", state={"players": ["Ann", "Bo"], "diceState": "5"}, flags=flags)
        return json.loads((tmp_path / "end.json").read_text())["diceState"]
    assert int(dice_after_loading()) == 5
    assert dice_after_loading("--seed", 1) == dice_after_loading("--seed", 1) != dice_after_loading("--seed", 2)


@pytest.mark.parametrize("arguments, message", [
    (["--players", "Ann"], "2 to 6 players"),
    (["--players", "Ann,ANN"], 'two players are called "ANN"'),
    (["--players", "Ann,,Bo"], "a name is 1 to 400 bytes"),
    (["--players", "Ann,B\033o"], "without control characters"),
    (["--order", "drawn"], '"listed", "random"'),
    (["--load", "other.json", "--order", "random"], "cannot be used together"),
    (["--record", "-"], "needs a file"),
    (["--load", "missing.json"], "missing.json"),
    (["--load", "cut.json"], "cut.json: "),
    (["--load", "other.json"], 'of the edition "Monopoly (US)"'),
])
def test_a_game_that_cannot_start_says_why(piped, tmp_path, arguments, message):
    piped("save other.json")
    (tmp_path / "cut.json").write_text((tmp_path / "other.json").read_text()[:200])
    done = judge("play", "matador", *arguments, cwd=tmp_path, status=2)
    assert message in done.stderr and done.stdout == ""


LOTTO_ROUND = ["1", "10", "ambata", "10", "y", "ambo", "2,50", "n", "tutte"]


def test_a_lotto_round_at_a_terminal_is_what_run_prints_for_its_numbers(terminal):
    game = terminal("lotto", "--seed", 7)
    screen = [game.type(answer) for answer in LOTTO_ROUND][-1]
    numbers = re.findall(r"\d+", re.search(r"Your numbers: (.*)", game.seen)[1])
    wheels = re.findall(r"^\W+([A-Z][a-z]+)((?:\W+\d+){5})\W+$", screen, re.M)
    case = {"bills": [f"{' '.join(numbers)} on Tutte: ambata 10 + ambo 2,50"],
            "extraction": {city: list(map(int, re.findall(r"\d+", drawn))) for city, drawn in wheels}}
    assert len(set(numbers)) == 10 and len(wheels) == 10
    assert judge("run", "lotto", "--pretty", input=case).stdout in screen
    assert "How many bills?" in game.type("y")
    game.type("0")
    assert game.status() == 0 and max(map(len, game.seen.splitlines())) <= 80


def test_lotto_ends_cleanly_wherever_the_input_does(piped):
    for count in range(len(LOTTO_ROUND) + 1):
        assert piped(*LOTTO_ROUND[:count], variant="lotto").endswith("\nGoodbye.\n")


def test_lotto_explains_a_bad_answer_and_asks_again(piped):
    bad = ["6", "11", "sestina", "201", "perhaps", "ambata", "-1", "2", "Nazionale"]
    screen = piped(*[answer for pair in zip(bad, LOTTO_ROUND) for answer in pair], variant="lotto")
    assert screen.count("Sorry: ") == len(bad)
    assert screen.split("for all) tutte")[1] == piped(*LOTTO_ROUND, variant="lotto").split("for all) tutte")[1]


def test_every_message_of_lotto_fits_80_columns(piped):
    errors = ["x" * 99, "9" * 99, "", "1.000", "0,33"]
    answers = ["1", "10", "ambata", "0,05", "cinquina", "199,95", "Nazionale", "tutte", "n"]
    screen = piped(*(line for answer in answers for line in [*errors, answer]), variant="lotto",
                   flags=["--seed", 2**64 - 1])
    assert "Add another type: " in screen and screen.count("Sorry: ") == len(errors) * len(answers) + 1
    assert too_wide(screen) == []


def test_lotto_offers_only_the_types_that_fit(piped):
    screen = piped("1", "3", "quaterna", "ambo", "1", "y", variant="lotto").lower()
    assert re.findall(r"which type\? \((.*)\)", screen) == ["ambata, ambo, terno"] * 2 + ["ambata, terno"]


@pytest.mark.parametrize("answers", [["199.50", "y", "ambo", "0.50"], ["200"], ["0.50", "ambo", "0.50"]])
def test_lotto_never_asks_what_cannot_be_answered(piped, answers):
    screen = piped("1", "2", "ambata", *answers, "Roma", variant="lotto")
    assert "Sorry" not in screen and "Play again?" in screen


def test_lotto_follows_its_seed():
    answers = "\n".join(LOTTO_ROUND)
    first, again, other = (judge("play", "lotto", "--seed", seed, input=answers).stdout.partition("Bill 1")[2]
                           for seed in (1, 1, 2))
    assert first == again != other
