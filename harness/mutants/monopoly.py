"""Edits to solutions/monopoly.py."""
JAILING = "        player.position, player.jailed = self.jail, True\n"
LANDING = "        yield from self.land(player, self.board[player.position], card or {})\n"
THIRD_DOUBLE = """\
            elif doubles == 3:
                self.imprison(player)
                return
"""

LISTED = {
    "no-double-rent": {" * (2 if owned == self.group(space) else 1)": ""},
    "rent-on-mortgaged": {"if space.mortgaged or (space.owner.jailed": "if (space.owner.jailed"},
    "third-double-moves": {THIRD_DOUBLE: ""},
    "salary-on-way-to-jail": {JAILING: "        if player.position > self.jail:\n"
                                       '            player.cash += self.rules["salary"]\n' + JAILING},
    "no-salary-on-landing": {"if laps > 0:": "if laps > 0 and player.position > 0:"},
    "card-move-not-resolved": {LANDING: "        if not card:\n    " + LANDING},
    "uneven-building": {"                and all(other.buildings >= street.buildings for other in group)\n": ""},
    "no-building-limit": {'self.rules[kind] - (hotels if kind == "hotels" else houses)': 'float("inf")'},
    "builds-on-mortgaged-group": {"                and not any(other.mortgaged for other in group)\n": ""},
    "unmortgage-without-interest": {" + (0 if space in self.interest_paid else self.interest(space))": ""},
    "jail-doubles-rule-swapped": {'and self.rules["rollAgainAfterJailDoubles"]':
                                  'and not self.rules["rollAgainAfterJailDoubles"]'},
}

EXCLUSIVE = []

UNLISTED = {
    "decliner-cannot-bid": {"else:\n            yield from self.auction_deed(space, self.active())":
                            "else:\n            yield from self.auction_deed(space, self.others(player))"},
    "auction-winner-pays-the-price": {"auction.bid\n            space.owner":
                                      "space.price\n            space.owner"},
    "percent-tax-on-cash": {"amount = self.worth(player) *": "amount = player.cash *"},
    "buildings-sell-at-full-price": {"(street.house_cost // 2)": "street.house_cost"},
    "mortgaged-deeds-keep-their-worth": {"space.price - (space.loan if space.mortgaged else 0)": "space.price"},
    "nearest-rent-not-doubled": {' * card.get("rentMultiplier", 1)': ""},
    "last-jail-roll-is-free": {'self.owe(player, self.rules["jailFee"])': "self.owe(player, 0)"},
    "mortgages-dearest-first": {"min(unpledged,": "max(unpledged,"},
    "creditor-gets-no-cash": {"        if creditor:\n            creditor.cash += estate\n": ""},
    "sells-unevenly": {" or uneven:": ":"},
}

WORDINGS = {
    "currency": {"cash {player.cash}, worth {self.worth(player)}, {place}":
                 "Cash: ${player.cash:,} | Net worth: ${self.worth(player):,} | {place}",
                 'f"  {self.describe(space)}"': 'f"  - {self.describe(space)}"'},
    "sentences": {"{player.name}: cash {player.cash}, worth {self.worth(player)}, {place}":
                  "{player.name} has {player.cash} in cash, is worth {self.worth(player)} and is {place}.",
                  "{player.name}: bankrupt": "{player.name} is bankrupt.",
                  '"Winner: "': '"The winner is "',
                  "    def report(self):\n": '    def report(self):\n        yield "=== Final standings ==="\n'},
}
