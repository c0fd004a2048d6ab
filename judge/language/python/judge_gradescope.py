"""Stands in for Gradescope's gradescope_utils, so that tests written for it run as they are, on any machine.

Its decorators only leave marks on a function, which judge_events.py reads."""
import functools
import os
import sys
import types


def marking(name, default=None):
    def with_value(value=default, *_):
        def decorate(function):
            setattr(function, "__%s__" % name, value)
            return function
        return decorate
    return with_value


def giving_setter(name, keyword, result):
    """The test gets a function as `keyword`, which leaves its argument as the mark `result`."""
    def with_value(value, *_, **__):
        def decorate(function):
            @functools.wraps(marking(name)(value)(function))
            def test(*arguments, **keywords):
                return function(*arguments, **keywords, **{keyword: lambda given: marking(result)(given)(test)})
            return test
        return decorate
    return with_value


def check_submitted_files(paths, base="."):
    return [path for path in paths if not os.path.isfile(os.path.join(base, path))]


CONTENTS = {
    "": {},
    ".autograder_utils": {},
    ".autograder_utils.decorators": {
        **{name: marking(name) for name in ["weight", "number", "visibility", "tags", "merge_subtests", "timeout"]},
        "hide_errors": marking("hide_errors", "Test failed"),
        "partial_credit": giving_setter("weight", "set_score", "score"),
        "leaderboard": giving_setter("leaderboard_column", "set_leaderboard_value", "leaderboard_value"),
    },
    ".autograder_utils.files": {"check_submitted_files": check_submitted_files, "SUBMISSION_BASE": "."},
    ".autograder_utils.json_test_runner": {"JSONTestRunner": None},
}


def install():
    for suffix, contents in CONTENTS.items():
        module = sys.modules["gradescope_utils" + suffix] = types.ModuleType("gradescope_utils" + suffix)
        vars(module).update(contents, __path__=[])
        parent, _, name = module.__name__.rpartition(".")
        if parent:
            setattr(sys.modules[parent], name, module)
