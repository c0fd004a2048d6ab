"""Runs a file of tests with pytest, as a plugin of it."""
import os
import sys

import judge_events

# Debian's python3-pytest is for the system's interpreter, which need not be the first on PATH.
SYSTEM_PACKAGES = "/usr/lib/python3/dist-packages"
# These would change the order of the tests, run them elsewhere or write beside them.
UNWANTED_PLUGINS = ["cacheprovider", "randomly", "random_order", "xdist", "xdist.looponfail", "faulthandler"]

try:
    import pytest
except ImportError:
    sys.path.append(SYSTEM_PACKAGES)
    try:
        import pytest
    except ImportError:
        judge_events.send("fault", status="erred",
                          message="pytest is not installed; on Debian it is python3-pytest")
        os._exit(0)


class Reporter:
    """A test has the first outcome that is no pass, of its fixtures and its call."""

    def __init__(self, session):
        self.session, self.outcome = session, None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self):
        self.session.ready()
        raised = (yield).excinfo
        if raised:
            self.session.fault(self.session.describe(raised[1].__cause__ or raised[1], is_assertion=False))

    def pytest_collection(self):
        """By now pytest has taken the stream for its own report."""
        sys.stdout = sys.__stdout__

    def pytest_collectreport(self, report):
        if report.skipped:
            self.session.fault({"status": "skipped", "message": report.longrepr[2]})

    def pytest_exception_interact(self, node, call):
        if call.when == "collect":
            error = call.excinfo.value
            error = error.__cause__ if isinstance(error, node.CollectError) and error.__cause__ else error
            self.session.fault(self.session.describe(error, is_assertion=False))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if self.session.wants(item.nodeid)]
        self.session.loaded()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        self.outcome = {"status": "passed"}
        self.session.start(item.nodeid)
        if (yield).excinfo:
            return
        function, owner = getattr(item, "function", None), getattr(item, "cls", None)
        self.session.result(item.nodeid, owner.__name__ if owner else "", item.name,
                            function and function.__doc__, function, self.outcome)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call):
        report = (yield).get_result()
        if self.outcome["status"] != "passed" or report.passed:
            return
        error = call.excinfo and call.excinfo.value
        if report.skipped:
            self.outcome = {"status": "skipped", "message": judge_events.words_of(error or "")}
        elif isinstance(error, pytest.FixtureLookupError):
            self.outcome = {"status": "erred", "message": "fixture %r not found" % error.argname}
        elif error is None:
            self.outcome = {"status": "failed", "message": str(report.longrepr)}
        else:
            self.outcome = self.session.describe(error, isinstance(error, (AssertionError, pytest.fail.Exception)))


def run(session):
    folders = [session.path.rsplit("/", steps)[0] for steps in range(1, session.path.count("/") + 1)]
    settings = [os.path.join(folder, "pytest.ini") for folder in [*folders, "."]]
    sys.stdout = open(os.devnull, "w")
    pytest.main([session.path, "-c", next(filter(os.path.exists, settings), os.devnull), "--rootdir=.",
                 "--confcutdir=.", "--capture=no", "--tb=no", "--maxfail=0", "--color=no", "--no-header",
                 *("-pno:" + plugin for plugin in UNWANTED_PLUGINS)], plugins=[Reporter(session)])
