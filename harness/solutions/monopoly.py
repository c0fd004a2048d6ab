#!/usr/bin/env python3
"""A second solution of monopoly and matador, written from the statement alone. For scripts: no bots or seeds.

Without --edition FILE, the board is edition.json beside this file, or else the repository's: the US one, or
the Danish one when started by the link matador.py. The game is a generator that yields what it waits for.
"""
import json
import os
import re
import sys

FORMS = {verb: re.compile(pattern) for verb, pattern in {
    "roll": "rolls ([1-6]) ([1-6])", "pay_fee": "pays the jail fee", "use_card": "uses the jail card",
    "buy": "buys", "decline": "declines", "flat": "pays flat tax", "percent": "pays percent tax",
    "bid": "bids ([0-9]+)", "pass": "passes", "raise": "raises cash", "end": "ends the turn",
    "build": "builds on (.+)", "unmortgage": "unmortgages (.+)", "sell": "sells on (.+)",
    "mortgage": "mortgages (.+)", "sell_card": "sells the jail card"}.items()}
ANSWERS = {"roll": ("roll", "pay_fee", "use_card"), "buy": ("buy", "decline"), "tax": ("flat", "percent"),
           "throw": ("roll",), "debt": ("raise",), "end": ("end",)}


class GameOver(Exception):
    pass


class Player:
    def __init__(self, given, rules, jail):
        self.name = given["name"]
        self.cash = given.get("cash", rules["startCash"])
        self.jailed, self.failed_rolls = given.get("jailed", False), given.get("jailRolls", 0)
        self.position = jail if self.jailed else given.get("position", 0)
        self.jail_cards = []  # (deck, card), oldest first
        self.bankrupt = False


class Space:
    def __init__(self, data):
        self.data, self.name, self.kind, self.group = data, data["name"], data["kind"], data.get("group")
        self.price, self.loan, self.house_cost = data.get("price"), data.get("mortgage"), data.get("houseCost", 0)
        self.owner, self.mortgaged = None, False
        self.buildings = 0  # a hotel is one more than the houses that it replaces


class Auction:
    """Rule 2's bidding. `floors` has the least bid of each player who has not passed."""

    def __init__(self, floors, leader=None, bid=0):
        self.floors, self.leader, self.bid = floors, leader, bid

    def is_open(self):
        return any(player is not self.leader for player in self.floors)

    def hear(self, player, verb, values):
        if player not in self.floors or player is self.leader:
            return
        if verb == "pass":
            del self.floors[player]
        elif verb == "bid" and max(self.bid + 1, self.floors[player]) <= values[0] <= player.cash:
            self.leader, self.bid = player, values[0]


class Game:
    def __init__(self, case, edition):
        short = edition["shortGame"] if case.get("game") == "short" else {}
        self.rules = {**edition["rules"], **short, **case.get("rules", {})}
        self.hotel = self.rules["housesPerHotel"] + 1
        self.board = [Space(data) for data in edition["spaces"]]
        self.properties = {space.name: space for space in self.board if space.group}
        self.jail = next(index for index, space in enumerate(self.board) if space.kind == "jail")
        self.decks = {name: [card for card in cards for _ in range(card.get("count", 1))]
                      for name, cards in edition["decks"].items()}
        self.players = [self.seat(given) for given in case["players"]]
        for deck, ids in case.get("decks", {}).items():
            self.decks[deck][:0] = [self.take_card(deck, "id", wanted) for wanted in ids]
        self.current, self.last_roll, self.debt, self.auction, self.over = self.players[0], 0, 0, None, False
        self.interest_paid = set()  # the deeds that can be lifted with no interest until the next roll
        self.building_auction = None  # (the auction, each bidder's street): it interrupts the flow
        self.flow = self.play()
        self.resume(None)

    def seat(self, given):
        given = {"name": given} if isinstance(given, str) else given
        player = Player(given, self.rules, self.jail)
        for deck in given.get("jailCards", []):
            player.jail_cards.append((deck, self.take_card(deck, "effect", "get-out-of-jail")))
        for deed in given.get("properties", []):
            deed = {"name": deed} if isinstance(deed, str) else deed
            space = self.properties[deed["name"]]
            space.owner, space.mortgaged = player, deed.get("mortgaged", False)
            space.buildings = self.hotel if deed.get("hotel") else deed.get("houses", 0)
        return player

    def take_card(self, deck, key, value):
        return self.decks[deck].pop([card[key] for card in self.decks[deck]].index(value))

    # Questions about the state.

    def active(self):
        return [player for player in self.players if not player.bankrupt]

    def others(self, player):
        """Those still playing, in turn order starting after this one."""
        seat = self.players.index(player)
        return [other for other in self.players[seat + 1:] + self.players[:seat] if not other.bankrupt]

    def deeds(self, player):
        return [space for space in self.board if space.owner is player]

    def group(self, space):
        return [other for other in self.board if other.group == space.group]

    def count_buildings(self, spaces):
        hotels = sum(space.buildings == self.hotel for space in spaces)
        return sum(space.buildings for space in spaces if space.buildings < self.hotel), hotels

    def stock(self, kind):
        houses, hotels = self.count_buildings(self.board)
        return self.rules[kind] - (hotels if kind == "hotels" else houses)

    def interest(self, space):
        step = self.rules["interestRoundsUpTo"]
        return -(-space.loan * self.rules["interestPercent"] // (100 * step)) * step

    def worth(self, player):
        deeds = sum(space.price - (space.loan if space.mortgaged else 0) for space in self.deeds(player))
        return player.cash + deeds + sum(space.buildings * space.house_cost for space in self.deeds(player))

    def could_raise(self, player):
        total = player.cash + len(player.jail_cards) * self.rules["jailCardPrice"]
        for space in self.deeds(player):
            total += self.resale(space, space.buildings) + (0 if space.mortgaged else space.loan)
        return total

    def resale(self, street, count):
        return count * (street.house_cost // 2)

    def rent(self, space):
        owned = [other for other in self.group(space) if other.owner is space.owner]
        if space.kind == "railroad":
            return space.data["rentsByCount"][len(owned) - 1]
        if space.kind == "utility":
            return space.data["diceMultiplierByCount"][len(owned) - 1] * self.last_roll
        rents = space.data["rents"]
        if space.buildings:
            return rents[-1] if space.buildings == self.hotel else rents[space.buildings]
        return rents[0] * (2 if owned == self.group(space) else 1)

    # Commands.

    def parse(self, line):
        for player in self.players:
            for verb, form in FORMS.items() if line.startswith(player.name + " ") else ():
                if match := form.fullmatch(line, len(player.name) + 1):
                    read = int if verb in ("roll", "bid") else self.properties.__getitem__
                    return player, verb, [read(text) for text in match.groups()]
        raise ValueError(f"not a command: {line}")

    def command(self, player, verb, values):
        if self.over or player.bankrupt:
            return
        if self.building_auction:
            self.bid_for_building(player, verb, values)
        elif verb in ("build", "unmortgage"):
            if self.waiting in ("roll", "end"):
                getattr(self, verb)(player, *values)
        elif verb in ("sell", "mortgage", "sell_card"):
            getattr(self, verb)(player, *values)
            if self.waiting == "debt" and self.actor.cash >= self.debt:
                self.resume(None)
        elif self.waiting == "auction":
            self.auction.hear(player, verb, values)
            self.resume(None)
        elif self.waiting == "end" and verb in ANSWERS["roll"]:
            if player is self.others(self.current)[0] and self.has_means(player, verb):
                self.resume(None)
                self.command(player, verb, values)
        elif player is self.actor and verb in ANSWERS[self.waiting] and self.has_means(player, verb):
            if verb == "roll":
                self.interest_paid.clear()
            self.resume((verb, values))

    def has_means(self, player, verb):
        if verb == "pay_fee":
            return player.jailed and player.cash >= self.rules["jailFee"]
        if verb == "use_card":
            return player.jailed and bool(player.jail_cards)
        return verb != "buy" or player.cash >= self.board[player.position].price

    def resume(self, answer):
        try:
            self.waiting, self.actor = self.flow.send(answer)
        except GameOver:
            self.over = True

    # The flow of play: rules 1 to 6.

    def play(self):
        rounds = 0
        while True:
            player = self.current
            yield from self.turn(player)
            if not player.bankrupt:
                yield "end", player
            self.current = self.others(player)[0]
            if self.players.index(self.current) < self.players.index(player):
                rounds += 1
                if rounds == self.rules["maxRounds"]:
                    raise GameOver

    def turn(self, player):
        doubles = 0
        while True:
            verb, dice = yield "roll", player
            if verb != "roll":
                self.buy_freedom(player, verb)
                continue
            self.last_roll = sum(dice)
            again = dice[0] == dice[1]
            doubles += again
            if player.jailed:
                if not (yield from self.roll_in_jail(player, again)):
                    return
                again = again and self.rules["rollAgainAfterJailDoubles"]
            elif doubles == 3:
                self.imprison(player)
                return
            yield from self.move(player, sum(dice))
            if not again or player.jailed or player.bankrupt:
                return

    def buy_freedom(self, player, verb):
        if verb == "pay_fee":
            player.cash -= self.rules["jailFee"]
        else:
            self.return_jail_card(player)
        self.release(player)

    def roll_in_jail(self, player, double):
        """Returns whether the player moves by this roll."""
        if not double:
            player.failed_rolls += 1
            if player.failed_rolls < self.rules["jailRolls"]:
                return False
            yield from self.owe(player, self.rules["jailFee"])
        self.release(player)
        return not player.bankrupt and (double or self.rules["moveAfterJailFee"])

    def imprison(self, player):
        player.position, player.jailed = self.jail, True

    def release(self, player):
        player.jailed, player.failed_rolls = False, 0

    def return_jail_card(self, player):
        deck, card = player.jail_cards.pop(0)
        self.decks[deck].append(card)

    def move(self, player, steps, card=None):
        laps, player.position = divmod(player.position + steps, len(self.board))
        if laps > 0:
            player.cash += self.rules["salary"]
        yield from self.land(player, self.board[player.position], card or {})

    def land(self, player, space, card):
        if space.kind == "go-to-jail":
            self.imprison(player)
        elif space.kind == "tax":
            yield from self.tax(player, space.data)
        elif space.kind == "card":
            yield from self.draw(player, space.data["deck"])
        elif space.group and space.owner is None:
            yield from self.offer(player, space)
        elif space.group and space.owner is not player:
            yield from self.visit(player, space, card)

    def offer(self, player, space):
        verb, _ = yield "buy", player
        if verb == "buy":
            player.cash -= space.price
            space.owner = player
        else:
            yield from self.auction_deed(space, self.active())

    def auction_deed(self, space, bidders):
        auction = self.auction = Auction(dict.fromkeys(bidders, 1))
        while auction.is_open():
            yield "auction", None
        if auction.leader:
            auction.leader.cash -= auction.bid
            space.owner = auction.leader

    def visit(self, player, space, card):
        if space.mortgaged or (space.owner.jailed and not self.rules["rentWhileJailed"]):
            return
        if "freshDiceMultiplier" in card:
            _, throw = yield "throw", player
            rent = sum(throw) * card["freshDiceMultiplier"]
        else:
            rent = self.rent(space) * card.get("rentMultiplier", 1)
        yield from self.owe(player, rent, space.owner)

    def tax(self, player, data):
        amount = data["amount"]
        if "percentOption" in data and self.rules["taxChoice"]:
            verb, _ = yield "tax", player
            if verb == "percent":
                amount = self.worth(player) * data["percentOption"] // 100
        yield from self.owe(player, amount)

    def draw(self, player, deck):
        card = self.decks[deck].pop(0)
        effect = card["effect"]
        if effect == "get-out-of-jail":
            player.jail_cards.append((deck, card))
            return
        self.decks[deck].append(card)
        if effect == "go-to-jail":
            self.imprison(player)
        elif effect in ("advance-to", "advance-nearest", "move-relative"):
            yield from self.move(player, self.card_steps(player, card), card)
        elif effect in ("collect", "collect-if-net-worth-at-most"):
            if effect == "collect" or self.worth(player) <= card["threshold"]:
                player.cash += card["amount"]
        elif effect == "pay":
            yield from self.owe(player, card["amount"])
        elif effect == "repairs":
            houses, hotels = self.count_buildings(self.deeds(player))
            yield from self.owe(player, houses * card["perHouse"] + hotels * card["perHotel"])
        else:
            for other in self.others(player):
                debtor, creditor = (player, other) if effect == "pay-each-player" else (other, player)
                if not player.bankrupt and not other.bankrupt:
                    yield from self.owe(debtor, card["amount"], creditor)

    def card_steps(self, player, card):
        if card["effect"] == "move-relative":
            return card["steps"]
        for steps in range(1, len(self.board) + 1):
            index = (player.position + steps) % len(self.board)
            if index == card.get("target") or "group" in card and self.board[index].group == card["group"]:
                return steps

    # Buildings and mortgages: rules 7 to 10.

    def next_kind(self, street):
        return "hotels" if street.buildings == self.hotel - 1 else "houses"

    def can_build(self, player, street):
        group = self.group(street)
        return (street.kind == "street" and street.buildings < self.hotel
                and all(other.owner is player for other in group)
                and not any(other.mortgaged for other in group)
                and all(other.buildings >= street.buildings for other in group)
                and player.cash >= street.house_cost
                and self.stock(self.next_kind(street)) > 0)

    def build(self, player, street):
        if not self.can_build(player, street):
            return
        kind = self.next_kind(street)
        sites = {site.owner: site for site in self.board
                 if site.owner and self.next_kind(site) == kind and self.can_build(site.owner, site)}
        sites[player] = street
        if len(sites) > self.stock(kind):
            floors = {bidder: site.house_cost for bidder, site in sites.items()}
            self.building_auction = Auction(floors, player, street.house_cost), sites
        else:
            player.cash -= street.house_cost
            street.buildings += 1

    def bid_for_building(self, player, verb, values):
        auction, sites = self.building_auction
        auction.hear(player, verb, values)
        if not auction.is_open():
            auction.leader.cash -= auction.bid
            sites[auction.leader].buildings += 1
            self.building_auction = None

    def sell(self, player, street):
        uneven = any(other.buildings > street.buildings for other in self.group(street))
        if street.owner is not player or not street.buildings or uneven:
            return
        if street.buildings == self.hotel and self.stock("houses") < self.hotel - 1:
            for other in self.group(street):
                player.cash += self.resale(other, other.buildings)
                other.buildings = 0
        else:
            player.cash += self.resale(street, 1)
            street.buildings -= 1

    def sell_card(self, player):
        if player.jail_cards:
            self.return_jail_card(player)
            player.cash += self.rules["jailCardPrice"]

    def can_mortgage(self, player, space):
        built = any(other.buildings for other in self.group(space))
        return space.owner is player and not space.mortgaged and not built

    def mortgage(self, player, space):
        if self.can_mortgage(player, space):
            player.cash += space.loan
            space.mortgaged = True

    def unmortgage(self, player, space):
        cost = space.loan + (0 if space in self.interest_paid else self.interest(space))
        if space.owner is player and space.mortgaged and player.cash >= cost:
            player.cash -= cost
            space.mortgaged = False
            self.interest_paid.discard(space)

    # Debt and bankruptcy: rules 11 to 13. A creditor of None is the bank.

    def owe(self, debtor, amount, creditor=None):
        if self.could_raise(debtor) < amount:
            yield from self.go_bankrupt(debtor, creditor)
            return
        if debtor.cash < amount:
            self.debt = amount
            yield "debt", debtor
            while debtor.cash < amount:
                self.raise_cash(debtor)
        debtor.cash -= amount
        if creditor:
            creditor.cash += amount

    def raise_cash(self, player):
        unpledged = [space for space in self.deeds(player) if self.can_mortgage(player, space)]
        if player.jail_cards:
            self.sell_card(player)
        elif unpledged:
            self.mortgage(player, min(unpledged, key=lambda space: space.price))
        else:
            self.sell(player, max(reversed(self.deeds(player)), key=lambda space: space.buildings))

    def go_bankrupt(self, debtor, creditor):
        estate, deeds = self.could_raise(debtor), self.deeds(debtor)
        while debtor.jail_cards:
            self.return_jail_card(debtor)
        debtor.cash, debtor.bankrupt = 0, True
        for space in deeds:
            space.owner, space.buildings, space.mortgaged = creditor, 0, creditor is not None
            self.interest_paid.discard(space)
        if creditor:
            creditor.cash += estate
        left = len(self.active())
        if left == 1 or len(self.players) - left == self.rules["endAtBankruptcy"]:
            raise GameOver
        if not creditor:
            for space in deeds:
                yield from self.auction_deed(space, self.active())
        elif self.rules["interestOnTransfer"]:
            self.interest_paid.update(deeds)
            yield from self.owe(creditor, sum(self.interest(space) for space in deeds))

    # Output.

    def describe(self, space):
        if space.mortgaged:
            return f"{space.name}, mortgaged"
        words = {0: "", 1: ", 1 house", self.hotel: ", hotel"}
        return space.name + words.get(space.buildings, f", {space.buildings} houses")

    def report(self):
        for player in self.players:
            if player.bankrupt:
                yield f"{player.name}: bankrupt"
                continue
            place = "in jail" if player.jailed else f"on {self.board[player.position].name}"
            yield f"{player.name}: cash {player.cash}, worth {self.worth(player)}, {place}"
            yield from (f"  {self.describe(space)}" for space in self.deeds(player))
            yield from ["  Jail card"] * len(player.jail_cards)
        if self.over:
            best = max(map(self.worth, self.active()))
            yield "Winner: " + ", ".join(player.name for player in self.active() if self.worth(player) == best)


def load_edition(path=None):
    here, name = os.path.split(__file__)
    beside = os.path.join(here, "edition.json")
    shipped = os.path.join(here, f"../../variants/{'matador' if name == 'matador.py' else 'monopoly'}/edition.json")
    with open(path or (beside if os.path.exists(beside) else shipped), "rb") as file:
        return json.load(file)


def solve(case, edition=None):
    """The text answer to one case, on the board of this edition."""
    game = Game(case, edition or load_edition())
    for line in case.get("input", []):
        game.command(*game.parse(line))
    return "".join(line + "\n" for line in game.report())


if __name__ == "__main__":
    if sys.argv[1:] and (len(sys.argv) != 3 or sys.argv[1] != "--edition"):
        sys.exit("usage: monopoly.py [--edition FILE] < CASE")
    sys.stdout.buffer.write(solve(json.load(sys.stdin.buffer), load_edition(*sys.argv[2:])).encode())
