class Tally:
    def __init__(self):
        self.counts = {}

    def add(self, word):
        self.counts[word] = self.count(word) + 1

    def count(self, word):
        return self.counts.get(word, 0)
