"""Runs a file of examples with doctest. Each docstring is a test, and so is the whole of a text file."""
import ast
import doctest
import importlib
import os

from judge_unittest import load_module


def shown(text):
    return text.strip() or "nothing"


class Runner(doctest.DocTestRunner):
    """Keeps the first failure."""

    def __init__(self, session):
        super().__init__(verbose=False, optionflags=doctest.FAIL_FAST)
        self.session, self.outcome = session, {"status": "passed"}

    def report_failure(self, out, test, example, got):
        source, want, got = example.source.strip(), shown(example.want), shown(got)
        is_short = "\n" not in source + want + got
        form = "%s: expected %s, got %s" if is_short else "%s\nExpected:\n%s\nGot:\n%s"
        self.outcome = {"status": "failed", "message": form % (source, want, got)}

    def report_unexpected_exception(self, out, test, example, error):
        self.outcome = self.session.describe(error[1], is_assertion=False)
        self.outcome["message"] = "%s: %s" % (example.source.strip().partition("\n")[0], self.outcome["message"])


def docstrings_in(node, name):
    if ast.get_docstring(node, clean=False):
        yield name, ast.get_docstring(node, clean=False)
    for child in node.body:
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield from docstrings_in(child, child.name if isinstance(node, ast.Module) else name + "." + child.name)


def find_tests(session):
    """A file with the name of the student's is the starter code, whose examples are for the student's functions."""
    path, parser = session.path, doctest.DocTestParser()
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if not path.endswith(".py"):
        return [parser.get_doctest(text, {"__name__": "__main__"}, "doctest", path, 0)]
    name = os.path.basename(path)
    is_starter = name in map(os.path.basename, session.asked)
    if is_starter:
        session.folders[:] = [folder for folder in session.folders if not os.path.exists(os.path.join(folder, name))
                              or not os.path.samefile(os.path.join(folder, name), path)]
    session.ready()
    names = vars(importlib.import_module(name[:-len(".py")]) if is_starter else load_module(path))
    return [parser.get_doctest(docstring, dict(names), owner, path, 0)
            for owner, docstring in docstrings_in(ast.parse(text), "doctest")]


def run(session):
    if not session.path.endswith(".py"):
        session.ready()
    try:
        tests = [test for test in find_tests(session) if test.examples and session.wants(test.name)]
    except BaseException as error:
        return session.fault(session.describe(error, is_assertion=False))
    session.loaded()
    for test in tests:
        session.start(test.name)
        runner = Runner(session)
        runner.run(test, out=len)
        prose = test.docstring.partition(">>>")[0]
        session.result(test.name, "", test.name, prose, None, runner.outcome)
