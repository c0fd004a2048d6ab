def remove_extras(values):
    return sorted(set(values))


class Jar:
    def __init__(self, capacity):
        self.capacity = capacity
        self.size = 0

    def deposit(self, n):
        if self.size + n > self.capacity:
            raise ValueError("the jar is full")
        self.size += n

    def withdraw(self, n):
        if n > self.size:
            raise ValueError("there are too few")
        self.size -= n
