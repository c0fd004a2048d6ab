"""Tests lie in the room of the code that they guard, and what two of them share is written once, in helpers/."""
import ast
from collections import defaultdict

from common import ROOT

HARNESS = ROOT / "harness"
TESTS = sorted(HARNESS.rglob("test_*.py"))
TREES = {path: ast.parse(path.read_text()) for folder in ("tests", "helpers")
         for path in [HARNESS / "conftest.py", *(HARNESS / folder).rglob("*.py")]}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_every_test_file_is_in_a_room():
    rooms = {path.name for path in (ROOT / "judge").iterdir() if path.is_dir()} | {"variants", "project"}
    assert TESTS and [path for path in TESTS if path.parent not in {HARNESS / "tests" / r for r in rooms}] == []


def test_helpers_lie_in_their_own_folder():
    beside_tests = {*HARNESS.glob("*.py"), *HARNESS.glob("tests/**/*.py")} - set(TESTS)
    assert {path.name for path in beside_tests} == {"conftest.py"}


def test_no_test_is_imported():
    names = {path.stem for path in TESTS} | {"tests", "conftest"}
    assert [(path.name, module) for path, tree in TREES.items() for module in imported_by(tree)
            if module.split(".")[0] in names] == []


def test_no_fixture_or_helper_is_written_twice():
    """Under any name. Two of one statement may be alike by chance."""
    places = defaultdict(list)
    for path, tree in TREES.items():
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("test_") and len(node.body) > 1:
                places[tuple(map(ast.dump, node.body))].append(f"{path.name}: {node.name}")
    assert places and [copies for copies in places.values() if len(copies) > 1] == []
