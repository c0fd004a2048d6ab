class Tally(list):
    add = list.append
