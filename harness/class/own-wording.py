"""The right values, in other words and among other lines."""
import json
import sys


class Player:
    def __init__(self, number):
        self.number, self.steps, self.cash, self.hotels = number, 0, 1000.0, set()

    def worth(self):
        return self.cash + 200 * len(self.hotels)


print("Enter the game:")
game = json.load(sys.stdin)
board = game["cellsInput"]
players = [Player(number + 1) for number in range(game["numberOfPlayers"])]

for player, roll in zip(players * 10, game["dice"]):
    player.steps += roll
    square = (player.steps - 1) % len(board)
    player.cash += {"J": -150, "T": 200}.get(board[square], 0)
    if board[square] == "H":
        owner = next((other for other in players if square in other.hotels), None)
        if owner:
            player.cash -= 50
            owner.cash += 50
        elif player.cash >= 200:
            player.cash -= 200
            player.hotels.add(square)

print("Game over!")
for player in sorted(players, key=Player.worth, reverse=True):
    print(f"player {player.number}: {player.worth()}")
