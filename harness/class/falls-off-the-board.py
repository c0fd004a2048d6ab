"""Crashes: it wraps round the board once at most, so a long roll on a short board is an IndexError."""
import json
import sys

game = json.load(sys.stdin)
cells, count = game["cellsInput"], game["numberOfPlayers"]
money = {player: 1000 for player in range(1, count + 1)}
position = {player: -1 for player in money}
hotels = {player: [] for player in money}

for turn, roll in enumerate(game["dice"][:count * 10]):
    player = turn % count + 1
    position[player] += roll
    if position[player] >= len(cells):
        position[player] -= len(cells)
    here = position[player]
    owners = [other for other in hotels if here in hotels[other]]
    if cells[here] == "J":
        money[player] -= 150
    elif cells[here] == "T":
        money[player] += 200
    elif owners:
        money[player] -= 50
        money[owners[0]] += 50
    elif cells[here] == "H" and money[player] >= 200:
        money[player] -= 200
        hotels[player].append(here)

for debt, player in sorted((-money[player] - 200 * len(hotels[player]), player) for player in money):
    print("Player-" + str(player) + " has total worth " + str(-debt))
