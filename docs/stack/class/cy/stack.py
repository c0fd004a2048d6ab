class Stack:
    def __init__(self):
        self.items = {}

    def push(self, item):
        self.items[len(self.items)] = item

    def pop(self):
        return self.items.pop(len(self.items) - 1)

    def __len__(self):
        return len(self.items)
