class Tally:
    def add(self, word):
        pass

    def count(self, word):
        pass
