"""Edits that make a second solution wrong in the ways that real programs are, as functions from source to source.

A near miss behaves as a listed mistake does in many games, but is another slip: naming that mistake would be false.
A limit keeps a program from answering most games, or from giving a whole answer. Its mistakes stay as they are.
"""
HOUSE = "business-house"


def replacing(old, new):
    def edit(source):
        assert source.count(old) == 1, old
        return source.replace(old, new)
    return edit


def before_solving(statement):
    """An edit that runs a statement on the parsed `case` first."""
    return lambda source: ("import io, json, sys\ntext = sys.stdin.read()\ncase = json.loads(text)\n"
                           f"{statement}\nsys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n{source}")


TURNS = 'self.rules["maxTurns"] * len(self.players)]'
NEAR_MISSES = {
    HOUSE: {
        "eleventh-turn-for-player-1": replacing(TURNS, TURNS[:-1] + " + 1]"),
        "poorest-first": replacing("(-self.worth(player), player.number)", "(self.worth(player), player.number)"),
        "last-player-first": replacing("(-self.worth(player), player.number)", "-player.number"),
        "twelve-turns": replacing(TURNS, "12 * len(self.players)]"),
        "thirty-dice-at-least": replacing(TURNS, "max(30, 10 * len(self.players))]"),
        "first-hotel-counts-twice":
            replacing("player.hotels * self", "(player.hotels + (player.hotels > 0)) * self"),
        "last-hotel-not-counted": replacing("player.hotels * self", "max(0, player.hotels - 1) * self"),
        "buys-with-any-cash": replacing("player.cash < price", "player.cash <= 0"),
        "keeps-a-reserve": replacing("player.cash < price", "player.cash < price + 100"),
        "player-1-gets-no-rent":
            replacing("player.pay(rent, owner)", "player.pay(rent, owner.number > 1 and owner)"),
        "no-treasure-for-the-rich": replacing("+= treasure", "+= treasure * (player.cash < 1100)"),
        "sorted-by-cash": replacing("(-self.worth(player), player.number)", "(-player.cash, player.number)"),
        "rent-skipped-but-not-fines":
            replacing("player.pay(rent, owner)", "player.cash < rent or player.pay(rent, owner)"),
    },
    "bankerless": {
        "level-stops-at-2": replacing("estate.level < estate.top:", "estate.level < min(2, estate.top):"),
        "buys-with-any-cash": replacing("player.cash < estate.cost", "player.cash <= 0"),
        "first-player-gets-no-rent":
            replacing("owner.cash += rent", "owner.cash += rent * (estate.owner is not self.players[0])"),
        "special-lowers-the-first-opponent":
            replacing("self.fall(other.costliest())", "self.fall(other.costliest())\n                break"),
    },
    "lotto": {
        "tax-above-1000-only": replacing('"taxFreeUpTo": 0', '"taxFreeUpTo": 1000'),
        "two-combinations-at-most":
            replacing("self.prize(kind, combinations)", "self.prize(kind, min(2, combinations))"),
        "stake-at-most-one-euro": replacing("stake = self.bets[kind]", "stake = min(100, self.bets[kind])"),
        "divided-by-wheels-unless-all": replacing("// len(self.wheels)", "// (len(self.wheels) % 10 or 1)"),
    },
}

TURN_LIMIT = {"no-turn-limit", "eleven-turns"}
ORDER = {"not-sorted", "ties-reversed"}
WORTH = {"worth-is-cash-only", "hotels-counted-twice"}
BUYING = {"buys-without-cash", "exact-cash-does-not-buy", "rent-on-unowned-hotel"}
RENT = {"rent-not-paid-to-owner", "skips-unaffordable-payment"}
# For each near miss, the listed mistakes that a program with it cannot have as well.
SAME_RULE = {
    HOUSE: {
        **dict.fromkeys(["eleventh-turn-for-player-1", "twelve-turns", "thirty-dice-at-least"], TURN_LIMIT),
        **dict.fromkeys(["poorest-first", "last-player-first", "sorted-by-cash"], ORDER),
        **dict.fromkeys(["first-hotel-counts-twice", "last-hotel-not-counted"], WORTH),
        **dict.fromkeys(["buys-with-any-cash", "keeps-a-reserve"], BUYING),
        **dict.fromkeys(["player-1-gets-no-rent", "rent-skipped-but-not-fines"], RENT),
        "no-treasure-for-the-rich": {"treasure-pays-nothing", "treasure-is-charged"},
    },
    "bankerless": {
        "level-stops-at-2": {"level-never-rises", "level-rises-before-rent"},
        "buys-with-any-cash": {"exact-cash-does-not-buy", "buys-without-cash"},
        "first-player-gets-no-rent": {"rent-not-paid-to-owner"},
        "special-lowers-the-first-opponent": {"special-lowers-one-overall", "special-spares-opponents"},
    },
    "lotto": {
        "tax-above-1000-only": {"tax-above-500-only", "no-tax"},
        "two-combinations-at-most": {"one-combination-paid", "exact-hits-only"},
        "stake-at-most-one-euro": {"stake-ignored"},
        "divided-by-wheels-unless-all": {"not-divided-by-wheels"},
    },
}

LIMITS = {
    HOUSE: {
        "one-board-size": before_solving("assert len(case['cellsInput']) == 36"),
        "three-players": before_solving("assert case['numberOfPlayers'] == 3"),
        "whole-games-only": before_solving("assert len(case['dice']) >= 10 * case['numberOfPlayers']"),
        "wraps-at-36": replacing("% len(self.board)", "% 36"),
    },
    "bankerless": {
        "two-commands":
            before_solving("assert all('lands on' in line or 'crosses' in line for line in case['input'])"),
        "three-players": before_solving("assert len(case['init']['players']) == 3"),
    },
    "lotto": {
        "no-total": replacing('lines + [line("Total", *totals(bills))]', "lines"),
        "one-bill": before_solving("assert len(case['bills']) == 1"),
        "one-bet": before_solving("assert all(len(bill['bets']) == 1 for bill in case['bills'])"),
    },
}
