import unittest

from stack import Stack


class Basics(unittest.TestCase):
    def test_new(self):
        """A new stack is empty."""
        self.assertEqual(len(Stack()), 0)

    def test_order(self):
        """The last item in is the first out."""
        stack = Stack()
        stack.push("a")
        stack.push("b")
        self.assertEqual(stack.pop(), "b")

    def test_empty(self):
        """An empty stack cannot be popped."""
        self.assertRaises(IndexError, Stack().pop)
