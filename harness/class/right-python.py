"""A correct solution."""
import json
import sys

game = json.load(sys.stdin)
count, cells = game["numberOfPlayers"], game["cellsInput"]
cash, position, owners = [1000] * count, [-1] * count, {}

for turn, roll in enumerate(game["dice"][:10 * count]):
    player = turn % count
    cell = position[player] = (position[player] + roll) % len(cells)
    if cells[cell] == "J":
        cash[player] -= 150
    elif cells[cell] == "T":
        cash[player] += 200
    elif cell in owners:
        cash[player] -= 50
        cash[owners[cell]] += 50
    elif cells[cell] == "H" and cash[player] >= 200:
        cash[player] -= 200
        owners[cell] = player

worth = [cash[player] + 200 * list(owners.values()).count(player) for player in range(count)]
for player in sorted(range(count), key=lambda player: -worth[player]):
    print(f"Player-{player + 1} has total worth {worth[player]}")
