"""Edits to solutions/business_house.py."""
LISTED = {
    "no-turn-limit": {'self.dice[:self.rules["maxTurns"] * len(self.players)]': "self.dice"},
    "eleven-turns": {'self.rules["maxTurns"] *': '(self.rules["maxTurns"] + 1) *'},
    "starts-on-first-cell": {"START = -1  # Just before the first cell.": "START = 0"},
    "start-square-in-loop": {"START = -1  # Just before the first cell.": "START = 0",
                             "self.board = [": 'self.board = ["E"] + ['},
    "not-sorted": {"sorted(self.players, key=lambda player: (-self.worth(player), player.number))": "self.players"},
    "ties-reversed": {"key=lambda player: (-self.worth(player), player.number))": "key=self.worth)[::-1]"},
    "rent-on-unowned-hotel": {"if player.cash < price:\n":
                              'if player.cash < price:\n            player.pay(self.rules["hotelRent"])\n'},
    "buys-without-cash": {"if player.cash < price:": "if False:"},
    "exact-cash-does-not-buy": {"player.cash < price": "player.cash <= price"},
    "worth-is-cash-only": {' + player.hotels * self.rules["hotelWorth"]': ""},
    "hotels-counted-twice": {"player.hotels += 1": "player.hotels += 1\n        player.assets += price",
                             "self.hotels = 0": "self.hotels = self.assets = 0",
                             "return player.cash": "return player.cash + player.assets"},
    "rent-not-paid-to-owner": {"player.pay(rent, owner)": "player.pay(rent)"},
    "owner-loses-rent": {"self.pay_rent(player, owner)\n":
                         'self.pay_rent(player, owner)\n        else:\n'
                         '            player.pay(self.rules["hotelRent"])\n'},
    "skips-unaffordable-payment": {"payee=None):\n":
                                   "payee=None):\n        if self.cash < amount:\n            return\n"},
    "position-not-kept": {"(player.position + throw)": "(START + throw)"},
    "shared-position": {"self.owners = {}": "self.owners = {}\n        self.position = START",
                        "player.position = (player.position +":
                        "player.position = self.position = (self.position +"},
    "treasure-pays-nothing": {"        player.cash += treasure\n": ""},
    "treasure-is-charged": {"player.cash += treasure": "player.pay(treasure)"},
}

EXCLUSIVE = [
    {"no-turn-limit", "eleven-turns"},
    {"starts-on-first-cell", "start-square-in-loop"},
    {"not-sorted", "ties-reversed"},
    {"buys-without-cash", "exact-cash-does-not-buy"},
    {"worth-is-cash-only", "hotels-counted-twice"},
    {"position-not-kept", "shared-position"},
    {"treasure-pays-nothing", "treasure-is-charged"},
]

UNLISTED = {
    "fine-is-100": {'"jailFine": 150': '"jailFine": 100'},
    "treasure-found-once": {"self.reward(player)":
                            'self.reward(player)\n            self.board[player.position] = "E"'},
    "jail-loses-a-turn": {"self.cash = cash": "self.cash = cash\n        self.jailed = False",
                          "player.pay(fine)": "player.pay(fine)\n        player.jailed = True",
                          "self.move(player, throw)": "if player.jailed:\n                player.jailed = False\n"
                                                      "                continue\n"
                                                      "            self.move(player, throw)"},
    "cash-stops-at-zero": {"self.cash -= amount": "self.cash = max(0, self.cash - amount)"},
    "debtor-leaves-the-game": {"self.move(player, throw)":
                               "if player.cash >= 0:\n                self.move(player, throw)"},
    "unfinished-round-dropped": {"enumerate(moves)":
                                 "enumerate(moves[:len(moves) - len(moves) % len(self.players)])"},
    "rent-for-each-hotel-owned": {'rent = self.rules["hotelRent"]':
                                  'rent = self.rules["hotelRent"] * owner.hotels'},
    "last-cell-has-no-effect": {"cell = self.board[player.position]":
                                'cell = (self.board[:-1] + ["E"])[player.position]'},
}

RESULT = 'return [f"{player.name} has total worth {game.worth(player)}" for player in game.ranking()]'
WORDINGS = {
    "prompts": {RESULT: 'return ["Number of players: Enter the cells: Enter the dice: ", "Final result"] + [\n'
                        '        f"Player {player.number} has total worth: {game.worth(player)}"\n'
                        '        for player in game.ranking()]'},
    "log-and-winner": {'(game.events if "--trace" in options else [])': 'game.events[:-len(game.winners())]',
                       RESULT: RESULT + ' + [\n        f"The winner is {game.ranking()[0].name}!"]'},
    "dollars": {'{player.name} has total worth {game.worth(player)}': '{player.name}: ${game.worth(player):,.2f}'},
}
