"""Business House, solved from its statement alone. Reads a game on standard input; takes --trace or --json."""
import json
import sys

DEFAULTS = {"initialMoney": 1000, "hotelWorth": 200, "hotelRent": 50, "jailFine": 150, "treasureValue": 200,
            "maxTurns": 10}
START = -1  # Just before the first cell.


def whole(value):
    return int(float(value))


def items(value):
    return value.replace(",", " ").split() if isinstance(value, str) else value


class Player:
    def __init__(self, number, cash):
        self.number = number
        self.name = f"Player-{number}"
        self.cash = cash
        self.position = START
        self.hotels = 0

    def pay(self, amount, payee=None):
        self.cash -= amount
        if payee:
            payee.cash += amount


class Game:
    def __init__(self, case):
        self.rules = DEFAULTS | {name: whole(value) for name, value in case.get("rules", {}).items()}
        self.board = [cell.strip().upper() for cell in items(case["cellsInput"])]
        self.dice = [whole(throw) for throw in items(case["dice"])]
        count = whole(case["numberOfPlayers"])
        self.players = [Player(number, self.rules["initialMoney"]) for number in range(1, count + 1)]
        self.owners = {}
        self.events = []

    def play(self):
        moves = self.dice[:self.rules["maxTurns"] * len(self.players)]
        for turn, throw in enumerate(moves):
            player = self.players[turn % len(self.players)]
            self.move(player, throw)
        for player in self.winners():
            self.events.append(f"{player.name} wins with total worth {self.worth(player)}.")

    def move(self, player, throw):
        player.position = (player.position + throw) % len(self.board)
        cell = self.board[player.position]
        self.events.append(f"{player.name} rolls {throw} and lands on cell {player.position + 1} ({cell}).")
        if cell == "J":
            self.fine(player)
        elif cell == "T":
            self.reward(player)
        elif cell == "H":
            self.visit_hotel(player)

    def fine(self, player):
        fine = self.rules["jailFine"]
        player.pay(fine)
        self.events.append(f"{player.name} pays a fine of {fine}.")

    def reward(self, player):
        treasure = self.rules["treasureValue"]
        player.cash += treasure
        self.events.append(f"{player.name} finds a treasure of {treasure}.")

    def visit_hotel(self, player):
        owner = self.owners.get(player.position)
        if owner is None:
            self.buy_hotel(player)
        elif owner is not player:
            self.pay_rent(player, owner)

    def buy_hotel(self, player):
        price = self.rules["hotelWorth"]
        if player.cash < price:
            self.events.append(f"{player.name} cannot afford the hotel.")
            return
        player.cash -= price
        player.hotels += 1
        self.owners[player.position] = player
        self.events.append(f"{player.name} buys the hotel for {price}.")

    def pay_rent(self, player, owner):
        rent = self.rules["hotelRent"]
        player.pay(rent, owner)
        self.events.append(f"{player.name} pays {rent} rent to {owner.name}.")

    def worth(self, player):
        return player.cash + player.hotels * self.rules["hotelWorth"]

    def ranking(self):
        return sorted(self.players, key=lambda player: (-self.worth(player), player.number))

    def winners(self):
        best = max(map(self.worth, self.players))
        return [player for player in self.players if self.worth(player) == best]


def as_lines(game):
    return [f"{player.name} has total worth {game.worth(player)}" for player in game.ranking()]


def as_data(game):
    return {"players": [{"number": player.number, "cash": player.cash, "hotels": player.hotels,
                         "worth": game.worth(player)} for player in game.ranking()],
            "winners": [player.number for player in game.winners()]}


def solve(case, options=()):
    """Returns what the program prints for a case."""
    game = Game(case)
    game.play()
    if "--json" in options:
        return json.dumps(as_data(game), separators=(",", ":")) + "\n"
    return "\n".join((game.events if "--trace" in options else []) + as_lines(game)) + "\n"


if __name__ == "__main__":
    sys.stdout.write(solve(json.loads(sys.stdin.buffer.read()), sys.argv[1:]))
