"""Runs a file of tests with unittest."""
import importlib.util
import sys
import unittest

PASSED = {"status": "passed"}


def load_module(path):
    """Under the name that `python3 -m unittest PATH` gives it, so that its relative imports work."""
    name = path[:-len(".py")].replace("/", ".")
    spec = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def tests_in(suite):
    for test in suite:
        yield from tests_in(test) if isinstance(test, unittest.TestSuite) else [test]


class Reporter(unittest.TestResult):
    """A test has the first outcome that is no pass. What goes wrong outside any test is a fault."""

    def __init__(self, session, ids):
        super().__init__()
        self.session, self.ids, self.test, self.outcome = session, ids, None, None

    def startTest(self, test):
        self.test, self.outcome = test, None
        self.session.start(self.ids[id(test)])

    def stopTest(self, test):
        if self.test is not test:
            return
        method = getattr(test, "_testMethodName", "runTest")
        owner, name = (type(test).__name__, method) if method != "runTest" else ("", test.id().rpartition(".")[2])
        self.session.result(self.ids[id(test)], owner, name, test.shortDescription(), getattr(test, method, None),
                            self.outcome or {"status": "failed", "message": "the test did not finish"})
        self.test = None

    def note(self, outcome):
        if not self.test:
            self.session.fault(outcome)
        elif self.outcome in (None, PASSED):
            self.outcome = outcome

    def addSuccess(self, test):
        self.note(PASSED)

    def addFailure(self, test, error):
        self.note(self.session.describe(error[1], is_assertion=True))

    def addError(self, test, error):
        self.note(self.session.describe(error[1], is_assertion=False))

    def addSubTest(self, test, subtest, error):
        if error:
            outcome = self.session.describe(error[1], isinstance(error[1], test.failureException))
            first, newline, rest = outcome["message"].partition("\n")
            self.note({**outcome, "message": "%s %s%s%s" % (first, subtest._subDescription(), newline, rest)})

    def addSkip(self, test, reason):
        # Some versions do not start a test that a decorator skips.
        if not self.test and id(test) in self.ids:
            self.startTest(test)
        self.note({"status": "skipped", "message": reason})

    def addExpectedFailure(self, test, error):
        self.note({"status": "skipped", "message": "it is expected to fail"})

    def addUnexpectedSuccess(self, test):
        self.note({"status": "failed", "message": "it passed, and is expected to fail"})


def ids_of(tests):
    """load_tests may give one test many times."""
    ids, turns = {}, {}
    for test in tests:
        turns[test.id()] = turns.get(test.id(), 0) + 1
        ids[id(test)] = test.id() + (" %d" % turns[test.id()] if turns[test.id()] > 1 else "")
    return ids


def run(session):
    session.ready()
    try:
        tests = list(tests_in(unittest.defaultTestLoader.loadTestsFromModule(load_module(session.path))))
    except unittest.SkipTest as skip:
        return session.fault({"status": "skipped", "message": str(skip)})
    except BaseException as error:
        return session.fault(session.describe(error, is_assertion=False))
    session.loaded()
    ids = ids_of(tests)
    unittest.TestSuite(test for test in tests if session.wants(ids[id(test)])).run(Reporter(session, ids))
