import unittest

from tally import Tally


class TallyTest(unittest.TestCase):
    def test_twice(self):
        tally = Tally()
        tally.add("owl")
        tally.add("owl")
        self.assertEqual(tally.count("owl"), 2)

    def test_unseen(self):
        """A word that was never added has a count of 0."""
        self.assertEqual(Tally().count("owl"), 0)
