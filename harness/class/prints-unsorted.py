"""Wrong twice: it prints the players in their own order, and has no limit on turns."""
import json
import sys


def play(count, cells, dice):
    worth, cash, place, owner = [1000] * count, [1000] * count, [0] * count, [None] * len(cells)

    def pay(player, amount):
        cash[player] += amount
        worth[player] += amount

    for index, roll in enumerate(dice):
        player = index % count
        place[player] += roll
        cell = (place[player] - 1) % len(cells)
        if cells[cell] in "JT":
            pay(player, 200 if cells[cell] == "T" else -150)
        elif owner[cell] is not None:
            pay(player, -50)
            pay(owner[cell], 50)
        elif cells[cell] == "H" and cash[player] >= 200:
            owner[cell] = player
            cash[player] -= 200
    return worth


game = json.load(sys.stdin)
for number, total in enumerate(play(game["numberOfPlayers"], game["cellsInput"], game["dice"]), 1):
    print("Player-%d has total worth %d" % (number, total))
