"""Bankerless Monopoly, solved from its statement alone. Reads a game on standard input; takes --trace or --json."""
import json
import sys
import unicodedata

DEFAULTS = {"initialMoney": 2000, "goSalary": 200, "mortgagePercent": 50, "interestPercent": 10, "housePercent": 50}
VERBS = ("lands on", "builds a house on", "mortgages", "unmortgages")
GO, SPECIAL = "go", "special"


def whole(value):
    return int(float(value))


def tidy(text):
    return " ".join(text.split())


def fold(text):
    """The form in which two spellings of one name are equal."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", tidy(text)).casefold())


def value(estate):
    return estate.cost


class Refused(Exception):
    pass


class Player:
    def __init__(self, name, cash):
        self.name = name
        self.cash = cash
        self.bankrupt = False
        self.holdings = []  # In the order of purchase, which settles every tie.

    def unmortgaged(self):
        return [estate for estate in self.holdings if not estate.mortgaged]

    def costliest(self):
        return max(self.unmortgaged(), key=value, default=None)


class Estate:
    def __init__(self, entry, rules):
        self.name = entry["name"]
        self.color = entry["color"]
        self.cost = whole(entry["cost"])
        self.rents = [whole(rent) for rent in entry["rentPerLevel"]]
        self.top = len(self.rents)
        self.house_price = self.cost * rules["housePercent"] // 100
        self.mortgage_value = self.cost * rules["mortgagePercent"] // 100
        self.interest = (self.mortgage_value * rules["interestPercent"] + 99) // 100
        self.owner = None
        self.level = None
        self.mortgaged = False


class Game:
    def __init__(self, case):
        self.rules = DEFAULTS | {name: whole(value) for name, value in case.get("rules", {}).items()}
        self.players = [Player(name, self.rules["initialMoney"]) for name in case["init"]["players"]]
        self.estates = [Estate(entry, self.rules) for entry in case["init"]["properties"]]
        self.phrases = {f"{verb} {fold(estate.name)}": (verb, estate) for verb in VERBS for estate in self.estates}
        for verb, tile in (("crosses", GO), ("passes", GO), ("lands on", GO), ("lands on", SPECIAL)):
            self.phrases[f"{verb} {tile}"] = (verb, tile)
        self.winner = None
        self.events = []

    def parse(self, line):
        """Returns the player, the verb and the tile. A name may itself end in a full stop."""
        for text in (fold(line), fold(line).removesuffix(".").rstrip()):
            for player in self.players:
                start = fold(player.name) + " "
                if text.startswith(start) and text[len(start):] in self.phrases:
                    return player, *self.phrases[text[len(start):]]
        raise ValueError(f"cannot read {line!r}")

    def play(self, lines):
        for line in filter(None, map(tidy, lines)):
            try:
                self.act(*self.parse(line))
            except Refused as reason:
                self.events.append(f'Refused "{line}": {reason}.')

    def act(self, player, verb, tile):
        if self.winner:
            raise Refused("the game is over")
        if player.bankrupt:
            raise Refused("the player is bankrupt")
        if tile == GO:
            self.collect_salary(player)
        elif tile == SPECIAL:
            self.land_on_special(player)
        elif verb == "lands on":
            self.land(player, tile)
        elif tile.owner is not player:
            raise Refused("the player does not own it")
        elif verb == "mortgages":
            self.mortgage(player, tile)
        elif verb == "unmortgages":
            self.unmortgage(player, tile)
        else:
            self.build(player, tile)

    def collect_salary(self, player):
        player.cash += self.rules["goSalary"]
        self.events.append(f"{player.name} collects ${self.rules['goSalary']} at GO.")

    def rise(self, estate):
        if estate and estate.level < estate.top:
            estate.level += 1
            self.events.append(f"{estate.name} rises to level {estate.level}.")

    def fall(self, estate):
        if estate and estate.level > 1:
            estate.level -= 1
            self.events.append(f"{estate.name} falls to level {estate.level}.")

    def land_on_special(self, player):
        self.events.append(f"{player.name} lands on Special.")
        self.rise(player.costliest())
        for other in self.players:
            if other is not player:
                self.fall(other.costliest())

    def land(self, player, estate):
        self.events.append(f"{player.name} lands on {estate.name}.")
        if estate.owner is None:
            self.buy(player, estate)
        elif estate.owner is not player and not estate.mortgaged:
            self.charge_rent(player, estate)

    def buy(self, player, estate):
        if player.cash < estate.cost:
            self.events.append(f"{player.name} cannot afford {estate.name}.")
            return
        player.cash -= estate.cost
        player.holdings.append(estate)
        estate.owner = player
        estate.level = 1
        self.events.append(f"{player.name} buys {estate.name} for ${estate.cost}.")

    def charge_rent(self, player, estate):
        rent = estate.rents[estate.level - 1]
        means = player.cash + sum(own.mortgage_value for own in player.unmortgaged())
        if means < rent:
            self.go_bankrupt(player, estate.owner, means)
            return
        for own in sorted(player.unmortgaged(), key=lambda own: own.cost):
            if player.cash < rent:
                self.mortgage(player, own)
        player.cash -= rent
        estate.owner.cash += rent
        self.events.append(f"{player.name} pays ${rent} rent to {estate.owner.name}.")
        self.rise(estate)

    def go_bankrupt(self, player, creditor, means):
        creditor.cash += means
        player.cash = 0
        player.bankrupt = True
        for own in player.holdings:
            own.owner, own.level, own.mortgaged = None, None, False
        player.holdings = []
        self.events.append(f"{player.name} is bankrupt, and {creditor.name} receives ${means}.")
        left = [other for other in self.players if not other.bankrupt]
        if len(left) == 1:
            self.winner = left[0]
            self.events.append(f"{self.winner.name} wins.")

    def spend(self, player, amount):
        if player.cash < amount:
            raise Refused("the player lacks the cash")
        player.cash -= amount

    def build(self, player, estate):
        group = [other for other in self.estates if fold(other.color) == fold(estate.color)]
        if any(other.owner is not player or other.mortgaged for other in group):
            raise Refused("building needs every property of the colour, unmortgaged")
        if estate.level == estate.top:
            raise Refused("it is at the top level")
        self.spend(player, estate.house_price)
        self.events.append(f"{player.name} builds a house on {estate.name} for ${estate.house_price}.")
        self.rise(estate)

    def mortgage(self, player, estate):
        if estate.mortgaged:
            raise Refused("it is mortgaged already")
        estate.mortgaged = True
        player.cash += estate.mortgage_value
        self.events.append(f"{player.name} mortgages {estate.name} for ${estate.mortgage_value}.")

    def unmortgage(self, player, estate):
        if not estate.mortgaged:
            raise Refused("it is not mortgaged")
        price = estate.mortgage_value + estate.interest
        self.spend(player, price)
        estate.mortgaged = False
        self.events.append(f"{player.name} unmortgages {estate.name} for ${price}.")


def player_line(player):
    state = "Bankrupt" if player.bankrupt else f"Balance: ${player.cash}"
    return f"{player.name} - {{{state}}}"


def estate_line(estate):
    owner, level = "None (For sale)", "N/A"
    if estate.owner:
        owner, level = estate.owner.name + (" (Mortgaged)" if estate.mortgaged else ""), estate.level
    return f"{estate.name} {{Owner: {owner}, Current Rent Level: {level}, Color: {estate.color}}}"


def as_lines(game):
    return ["Players:", *map(player_line, game.players), "", "Properties:", *map(estate_line, game.estates)]


def as_data(game):
    return {"players": [{"name": player.name, "balance": player.cash, "bankrupt": player.bankrupt}
                        for player in game.players],
            "properties": [{"name": estate.name, "color": estate.color, "owner": estate.owner and estate.owner.name,
                            "level": estate.level, "mortgaged": estate.mortgaged} for estate in game.estates],
            "winner": game.winner and game.winner.name}


def solve(case, options=()):
    """Returns what the program prints for a case."""
    game = Game(case)
    game.play(case["input"])
    if "--json" in options:
        return json.dumps(as_data(game), separators=(",", ":"), ensure_ascii=False) + "\n"
    return "\n".join((game.events if "--trace" in options else []) + as_lines(game)) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(solve(json.loads(sys.stdin.buffer.read()), sys.argv[1:]).encode())
