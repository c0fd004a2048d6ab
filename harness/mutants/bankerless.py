"""Edits to solutions/bankerless.py."""
RENT_THEN_RISE = 'rent to {estate.owner.name}.")\n        self.rise(estate)\n'
RENT_ALONE = 'rent to {estate.owner.name}.")\n'
OTHERS_FALL = """\
        for other in self.players:
            if other is not player:
                self.fall(other.costliest())
"""

LISTED = {
    "rent-not-paid-to-owner": {"        estate.owner.cash += rent\n": ""},
    "own-landing-raises-level": {"self.buy(player, estate)\n":
                                 "self.buy(player, estate)\n"
                                 "        elif estate.owner is player and not estate.mortgaged:\n"
                                 "            self.rise(estate)\n"},
    "level-rises-before-rent": {RENT_THEN_RISE: RENT_ALONE,
                                "rent = estate.rents[": "self.rise(estate)\n        rent = estate.rents["},
    "level-never-rises": {RENT_THEN_RISE: RENT_ALONE},
    "special-lowers-one-overall": {OTHERS_FALL: """\
        theirs = [own for other in self.players if other is not player for own in other.unmortgaged()]
        self.fall(max(theirs, key=value, default=None))
"""},
    "special-spares-opponents": {OTHERS_FALL: ""},
    "value-is-current-rent": {"return estate.cost": "return estate.rents[estate.level - 1]"},
    "ties-by-board-order": {"player.holdings.append(estate)":
                            "player.holdings.append(estate)\n        player.holdings.sort(key=self.estates.index)"},
    "exact-cash-does-not-buy": {"player.cash < estate.cost": "player.cash <= estate.cost"},
    "buys-without-cash": {"if player.cash < estate.cost:": "if False:"},
    "bankrupt-without-mortgaging": {"if means < rent:": "if player.cash < rent:"},
    "stops-at-unpaid-rent": {"        means = ": "        if player.cash < rent:\n"
                                                 "            raise OverflowError\n        means = ",
                             "except Refused":
                             "except OverflowError:\n                break\n            except Refused"},
    "rent-on-mortgaged": {"is not player and not estate.mortgaged:": "is not player:"},
}

EXCLUSIVE = [
    {"level-rises-before-rent", "level-never-rises"},
    {"special-lowers-one-overall", "special-spares-opponents"},
    {"exact-cash-does-not-buy", "buys-without-cash"},
    {"bankrupt-without-mortgaging", "stops-at-unpaid-rent"},
]

UNLISTED = {
    "interest-rounded-down": {" + 99) // 100": ") // 100"},
    "house-costs-full-price": {'"housePercent": 50': '"housePercent": 100'},
    "builds-without-the-colour": {"for other in group)": "for other in [estate])"},
    "mortgages-costliest-first": {"key=lambda own: own.cost": "key=lambda own: -own.cost"},
    "mortgage-resets-level": {"estate.mortgaged = True": "estate.mortgaged = True\n        estate.level = 1"},
    "creditor-gets-nothing": {"        creditor.cash += means\n": ""},
    "plays-on-after-the-end": {'        if self.winner:\n            raise Refused("the game is over")\n': ""},
    "special-counts-mortgaged": {"max(self.unmortgaged()": "max(self.holdings"},
}

WORDINGS = {
    "no-braces": {"{player.name} - {{{state}}}": "{player.name}: {state}",
                  "{{Owner: {owner}, Current Rent Level: {level}, Color: {estate.color}}}":
                  "-> owner: {owner}, level: {level}, color: {estate.color}"},
    "log": {'(game.events if "--trace" in options else [])':
            '["Starting the game..."] + game.events + ["Game over"]'},
    "dollars": {"${player.cash}": "${player.cash:,.2f}", '"Players:"': '"=== Players ==="',
                '"Properties:"': '"=== Properties ==="'},
}
