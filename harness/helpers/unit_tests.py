"""What the tests of an instructor's own unit tests share."""
from common import SANITIZED
from grading import grade, write_files

CALC = "def add(a, b):\n    return a + b\n\n\ndef div(a, b):\n    return a / b\n"
SIMPLE = '''import unittest
from calc import add, div

class Simple(unittest.TestCase):
    def test_add(self):
        """Adds two and three"""
        self.assertEqual(add(2, 3), 5)

    def test_div(self):
        self.assertEqual(div(6, 3), 2, "six by three")

    def test_zero(self):
        self.assertEqual(add(0, 0), 0)
'''
SECRET = '''import unittest
import calc

class Complex(unittest.TestCase):
    def test_xyzzy(self):
        """Plugh"""
        self.assertEqual(calc.add(1234000, 567), 1234567)
'''
SECRET_WORDS = ["xyzzy", "Plugh", "1234000", "1234567"]


def python_exercise(folder, tests, settings="", solution=CALC):
    """`tests` maps names in tests/ to their contents."""
    return write_files(folder / "ex", {
        "exercise.yaml": "solution: solution/\nsubmit: [calc.py]\ntests: [tests/]\n" + settings,
        "solution/calc.py": solution, **{f"tests/{name}": text for name, text in tests.items()}})


def graded(exercise, programs, *flags, status=1):
    folder = write_files(exercise.parent / "class", programs)
    return grade(exercise, *sorted(folder.iterdir()), *flags, status=status, binary=SANITIZED)


def rows(results):
    return {name: " ".join(case["verdict"] for case in result["cases"]) for name, result in results.items()}


def messages(result):
    return [case.get("message") for case in result["cases"]]
