"""Wrong twice, and in its own words: it uses every die, and rent never reaches the owner."""
import itertools
import json
import sys

data = json.load(sys.stdin)
cells = data["cellsInput"]
players = [{"id": i + 1, "at": -1, "money": 1000, "hotels": 0} for i in range(data["numberOfPlayers"])]
sold = {}

for player, roll in zip(itertools.cycle(players), data["dice"]):
    at = player["at"] = (player["at"] + roll) % len(cells)
    if cells[at] == "T":
        player["money"] += 200
    elif cells[at] == "J":
        player["money"] -= 150
    elif cells[at] == "H":
        if at not in sold and player["money"] >= 200:
            sold[at] = player["id"]
            player["money"] -= 200
            player["hotels"] += 1
        elif at in sold and sold[at] != player["id"]:
            player["money"] -= 50

totals = {player["id"]: player["money"] + 200 * player["hotels"] for player in players}
for number in sorted(totals, key=totals.get, reverse=True):
    print(f"Total worth of Player - {number}:{totals[number]}")
