import unittest

from stack import Stack


class More(unittest.TestCase):
    def test_apart(self):
        one, other = Stack(), Stack()
        one.push(1)
        self.assertEqual(len(other), 0)

    def test_none(self):
        stack = Stack()
        stack.push(None)
        self.assertIsNone(stack.pop())
        self.assertEqual(len(stack), 0)
