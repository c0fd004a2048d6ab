"""Runs one file of an instructor's tests. Its arguments are the files that `submit` names, and then that file."""
import ast
import importlib.util
import os
import random
import re
import sys
import unittest

import judge_events
import judge_gradescope

# What only pytest would find or understand.
PYTEST_ONLY = re.compile(r"^\s*(import|from) pytest\b|^(async +)?def test|^class Test\w*(\((object)?\))?:", re.M)
UNITTEST = re.compile(r"TestCase|^\s*(import|from) unittest\b|^\s+(async +)?def test", re.M)


def framework_for(path, source):
    if not path.endswith(".py") or not (PYTEST_ONLY.search(source) or UNITTEST.search(source)):
        return "judge_doctest"
    folders = [path[:slash.start()] for slash in re.finditer("/", path)]
    has_fixtures = any(os.path.exists(os.path.join(folder, "conftest.py")) for folder in [".", *folders])
    return "judge_pytest" if has_fixtures or uses_pytest(source) else "judge_unittest"


def uses_pytest(source):
    """A plain class of tests may also be a mixin, which unittest runs through the classes that take it in."""
    classes = re.findall(r"^class (Test\w*)(?:\((?:object)?\))?:", source, re.M)
    mixins = {name for name in classes if re.search(r"^class \w+\([^)]*\b%s\b[^)]*," % name, source, re.M)}
    return any(not found.group().startswith("class") for found in PYTEST_ONLY.finditer(source)) or (
        bool(set(classes) - mixins))


def import_libraries(source, own_names):
    """Before the student's files can be found, so that none stands in for a library that the tests use."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    for name in names:
        top = name.partition(".")[0]
        if top not in own_names and top not in sys.modules and importlib.util.find_spec(top):
            try:
                __import__(name)
            except ImportError:
                pass


def main():
    *asked, path = sys.argv[1:]
    with open(path, "rb") as file:
        source = file.read().decode(errors="replace")
    session = judge_events.Session(path, asked, wanted=sys.stdin.read().split("\n")[:-1])
    framework = __import__(framework_for(path, source))
    judge_gradescope.install()
    # A file may end in this call without asking whether it is the main one.
    unittest.main = lambda *arguments, **keywords: None

    asked_names = {part.partition(".")[0] for name in asked for part in name.split("/")}
    if path.endswith(".py"):
        import_libraries(source, asked_names | set(path.split("/")[:-1]))
    # An exercise may well ask for a queue.py or a calendar.py.
    for name in asked_names:
        sys.modules.pop(name, None)
    session.folders = list(dict.fromkeys(os.path.abspath(folder) for folder in [
        os.path.dirname(path), ".", *map(os.path.dirname, asked)]))
    sys.argv = [path]
    # So that every run has the same tests, and a regrade the same result.
    random.seed(0)
    framework.run(session)
    session.end()


main()
