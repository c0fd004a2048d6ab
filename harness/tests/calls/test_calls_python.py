"""How values and errors compare, and students' Python files as they come."""
import json

import pytest

from calling import EXTRAS, Calls, messages
from common import SANITIZED

ONE = ">>> remove_extras([2, 1, 2])\n[2, 1]\n"


def test_values_compare_as_values(tmp_path):
    rows = [("2", "2.0", "AC"), ("2", "'2'", "WA"), ("1", "True", "WA"), ("true", "True", "AC"),
            ("null", "None", "AC"),
            ("None", "0", "WA"), ("0.3", "0.1 + 0.2", "AC"), ("0.3", "0.3000001", "WA"), ("{1, 2}", "{2, 1}", "AC"),
            ("{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}", "AC"), ("[1, 2]", "(1, 2)", "WA"), ("[1, 2]", "[2, 1]", "WA"),
            (str(10 ** 40), "10 ** 40", "AC"), (str(10 ** 40), "10 ** 40 + 1", "WA"), (str(10 ** 40), "1e40", "WA"),
            ("'a b'", "'a  b'", "WA"), ("float('inf')", "1e999", "AC"), ("[0, 1]", "iter([0, 1])", "WA"),
            ("{'a': 2}", "__import__('collections').Counter('aa')", "AC"), ("[0, 1]", "range(2)", "WA")]
    cases = "\n".join(f">>> f{n}()\n{expected}\n" for n, (expected, _, _) in enumerate(rows))
    source = "".join(f"def f{n}():\n    return {given}\n" for n, (_, given, _) in enumerate(rows))
    assert Calls(tmp_path, cases).verdicts(source).split() == [verdict for _, _, verdict in rows]


def test_tolerance_is_for_fractions_alone(tmp_path):
    calls = Calls(tmp_path, ">>> f(1.004)\n1.0\n\n>>> f(1.02)\n1.0\n\n>>> f(1001)\n1000\n", tolerance=0.01)
    assert calls.verdicts("def f(x):\n    return x\n") == "AC WA WA"


def test_each_kind_of_demand(tmp_path):
    calls = Calls(tmp_path, r"""
        >>> fail(KeyError)
        raises LookupError

        >>> fail(KeyError)
        raises ValueError

        >>> fail(KeyError)
        raises

        >>> fail(KeyError)
        >>> say("a")
        None

        >>> say("a")
        raises

        >>> say("a  ", end="\r\n")
        prints "a\n"

        >>> say("b")
        prints "a\n"

        >>> xs = [3, 1]
        >>> sort(xs)
        >>> xs
        [1, 3]

        >>> apply(lambda a, b: a + b, [1, 2])
        3
        """)
    assert calls.verdicts("""
        def fail(kind): raise kind()
        def say(text, end="\\n"): print(text, end=end)
        def sort(xs): xs.sort(); print("sorted"); return 7
        def apply(f, xs): return f(*xs)
        """) == "AC WA AC RTE WA AC WA AC AC"


@pytest.mark.parametrize("before, after", [
    ("", "print(remove_extras([1]))\nassert remove_extras([1]) == [2]\n"), ("name = input('Name? ')\n", ""),
    ("", "while True:\n    try:\n        print(remove_extras(input()))\n    except:\n        pass\n"),
    ("", "def main():\n    while True:\n        pass\nmain()\n"), ("", "import sys\nsys.exit(3)\n"),
    ("", "if __name__ == '__main__':\n    raise SystemExit(1)\n"), ("print('\\x1e\\x1f\\x1e')\n", "x = 1 / 0\n"),
    ("import sys\nlines = sys.stdin.readlines()\n", ""), ("", "import unittest\nunittest.main()\n"),
    ("", "remove_extras = remove_extras([1])\n"), ("", "result = remove_extras(iter(int, 1))\n"),
    ("", "while True:\n    print(remove_extras([1]))\n"),
    ("", "def demo():\n    remove_extras(iter(int, 1))\ndemo()\n")])
def test_a_students_own_program_costs_nothing(tmp_path, before, after):
    assert Calls(tmp_path, ONE).verdicts(before + EXTRAS + after) == "AC"


def test_a_notebook_is_called_too(tmp_path):
    cells = [{"cell_type": "code", "source": text} for text in ["%matplotlib inline", EXTRAS, "remove_extras(1)"]]
    notebook = json.dumps({"cells": cells})
    assert Calls(tmp_path, ONE, submit=["lists.py"]).verdicts(notebook, name="lists.ipynb") == "AC"


def test_a_fault_fails_only_its_case_and_each_starts_afresh(tmp_path):
    names = ["count", "loop", "leave", "die", "absent", "two", "huge", "circle", "deep", "thing", "flood", "count"]
    calls = Calls(tmp_path, "\n".join(f">>> {name}()\n1\n" for name in names), time_limit=1)
    student = calls.submit({"a.py": """
        import os, sys
        seen = []
        def count(): seen.append(1); return len(seen)
        def loop():
            while True: pass
        def leave(): sys.exit(0)
        def die(): os.kill(os.getpid(), 9)
        def absnet(): return 1
        def two(a, b): return 1
        def huge(): return ["a" * 1000] * 10 ** 6
        def circle(): seen.append(seen); return seen
        def deep():
            value = []
            for _ in range(5000): value = [value]
            return value
        def thing(): return object()
        def flood():
            while True: print("a" * 1000)
        """})
    result = json.loads(calls.judge("grade", student, "--format", "jsonl", status=1, binary=SANITIZED).stdout)
    assert " ".join(case["verdict"] for case in result["cases"]) == "AC TLE RTE RTE WA WA WA WA WA WA OLE AC"
    for message, words in zip(messages(result)[1:], [
            "loop(): used more", "ended without an answer", "signal 9", "the nearest name is absnet",
            "cannot be called",
            "too large", "contains itself", "more than 100 deep", "an object of type object"]):
        assert words in message


def test_no_expected_value_reaches_the_program(tmp_path):
    calls = Calls(tmp_path, ">>> spy()\n'the-answer-4711'\n")
    result = calls.grade("""
        import gc, os, sys
        def spy():
            seen = repr(sys.argv) + repr(os.environ) + repr(gc.get_objects())
            for folder, _, names in os.walk("."):
                seen += "".join(open(os.path.join(folder, name), errors="replace").read() for name in names)
            wanted = "answer-" + str(4710 + 1)
            return [wanted in seen, wanted.encode().hex() in seen]
        """)
    assert "returned [False, False]" in messages(result)[0]


@pytest.mark.parametrize("forged",
                         [b"r - t s s\n" * 3, b"\xff\x00 r\n", b"r - l999999999999 s s\n", b"e - i1 s s\n"])
def test_a_forged_reply_passes_nothing(tmp_path, forged):
    source = f"import os\ndef remove_extras(xs):\n    os.write(3, {forged!r})\n    os._exit(0)\n"
    assert Calls(tmp_path, ONE).verdicts(source) in ("WA", "RTE")


def test_a_built_in_function_does_not_stand_in_for_the_students(tmp_path):
    cases = [">>> max([1, 2])\n2", ">>> sum(range(2))\n1", ">>> xs = [1]\n>>> make(xs)\n>>> max(xs)\n1",
             ">>> absent(1)[0]\nraises", ">>> make(LIMIT)\n1", ">>> xs = make(1)\n>>> max(xs)\n1",
             ">>> xs = [1]\n>>> make(xs)\n>>> len(xs)\n1", ">>> sum(make(2))\n2"]
    result = Calls(tmp_path, "\n\n".join(cases)).grade("def make(x):\n    return [x]\n")
    assert [message and message.split("there is no ")[1] for message in messages(result)] == \
        ["max", "sum", "max", "absent", "LIMIT", None, None, None]


def test_top_level_statements_that_the_functions_need_still_run(tmp_path):
    calls = Calls(tmp_path, ">>> d = Dog('Rex')\n>>> d.about()\n(2, 'none', 3, 7)\n")
    assert calls.verdicts("""
        class Dog:
            count = 0
            def __init__(self, name): Dog.count += 1; self.name = name
            def about(self): return Dog.count, NOBODY[0].name, Dog.legs, TABLE[0]
        def set_up():
            TABLE.append(7 if Dog else 0)
        TABLE = []
        set_up()
        first = Dog("none")
        NOBODY = [first]
        Dog.legs = 3
        mine = Dog("mine")
        for n in range(3):
            print(Dog(n).about())
        """) == "AC"


def test_what_is_printed_while_loading_belongs_to_no_case(tmp_path):
    calls = Calls(tmp_path, '>>> greet()\nprints "Hello\\n"\n\n' * 2)
    assert calls.verdicts("def greet(): pass\nif True: print('Hello')\n") == "WA WA"


def test_an_asked_file_that_another_imports_is_one_module_under_the_name_that_it_uses(tmp_path):
    calls = Calls(tmp_path, ">>> buy()\n>>> count()\n1\n", submit=["shop.py", "store.py"])
    assert calls.verdicts({"shop.py": "import Store\ndef buy(): Store.items.append(1)\n",
                           "Store.py": "items = []\ndef count(): return len(items)\n"}) == "AC"
    assert calls.verdicts({"shop.js": "const store = require('./store');\nconst buy = () => store.items.push(1);",
                           "store.js": "exports.items = [];\nconst count = () => exports.items.length;"}) == "AC"


def test_the_prelude_shares_the_students_namespace(tmp_path):
    calls = Calls(tmp_path, ">>> twice()\n6\n", {"first.py": "N = 3\ndef twice():\n    return 2 * own()\n"},
                  prelude="first.py")
    assert calls.verdicts("def own():\n    return N\n") == "AC"


@pytest.mark.parametrize("name", ["lists.py", "hw/src/LISTS.PY", "lists (1).py", "lists-2.py"])
def test_an_asked_file_is_found_among_others(tmp_path, name):
    wrong = "def remove_extras(xs):\n    return xs\n"
    result = Calls(tmp_path, ONE, submit=["lists.py"]).grade({name: EXTRAS, "main.py": wrong, "a.py": wrong})
    assert result["verdict"] == "AC" and "fileNote" not in result


def test_a_lone_source_is_taken_with_a_note_and_else_a_missing_file_is_named(tmp_path):
    calls = Calls(tmp_path, ONE, submit=["lists.py"])
    result = calls.grade({"hw1.py": EXTRAS, "notes.txt": ""})
    assert (result["verdict"], result["fileNote"]) == ("AC", "lists.py is asked for, and hw1.py was taken for it.")
    result = calls.grade({"a.py": EXTRAS, "b.py": EXTRAS})
    assert result["verdict"] == "CE" and "lists.py is missing" in result["message"]


def test_functions_may_be_in_several_asked_files_or_in_any_file(tmp_path):
    cases = ONE + "\n>>> one()\n1\n"
    files = {"lists (1).py": EXTRAS, "Numbers2.py": "from lists import *\ndef one():\n    return 1\n"}
    assert Calls(tmp_path, cases, submit=["lists.py", "numbers2.py"]).verdicts(files) == "AC AC"
    assert Calls(tmp_path, ONE).verdicts({"main.py": "import work\nprint(1)\n", "work.py": EXTRAS}) == "AC"


@pytest.mark.parametrize("files", [
    {"a.py": "seen = []\ndef f():\n    seen.append(1)\n    return len(seen)\n"},
    {"a.py": "import helper\ndef f():\n    helper.seen.append(1)\n    return len(helper.seen)\n",
     "helper.py": "seen = []"},
    {"a.py": "import numbers\ndef f():\n    numbers.seen += 1\n    return numbers.seen\n",
     "numbers.py": "seen = 0"},
    {"a.py": "def f():\n    import sys\n    sys.seen = getattr(sys, 'seen', 0) + 1\n    return sys.seen\n"},
    {"a.py": "def f():\n    with open('log', 'a+') as log:\n        log.write('x')\n        return log.tell()\n"},
], ids=["global", "helper", "shadowed", "library", "file"])
def test_no_case_passes_by_what_an_earlier_one_left(tmp_path, files):
    assert Calls(tmp_path, ">>> f()\n1\n\n>>> f()\n2\n\n>>> f()\n1\n").verdicts(files, "-j", 1) == "AC WA AC"
