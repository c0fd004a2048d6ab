"""Makes the calls of each case on a student's module, and replies with their values.

Its arguments are the student's files, which are loaded anew for each case. It stops after a case that may have left
state anywhere else, and the judge then gives each of the others a run of its own.
No part of it imports anything that costs time.
"""
import os
import sys

from judge_case import Case, crash, end
from judge_loader import Console, Loader, compiled_tree
from judge_wire import END_MARK, parse_statement


def main():
    cases = ("\n" + sys.stdin.buffer.read().decode()).split("\n.")[:-1]
    paths, sys.argv, status = sys.argv[1:], sys.argv[1:2], 0
    # An IDE puts the project's top on the path.
    sys.path[0:1] = []
    sys.path.append(os.getcwd())
    # The driver's frames must cost the student's recursion nothing.
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)
    try:
        trees = {path: compiled_tree(path) for path in paths}
    except SyntaxError as error:
        crash(error)
    while cases:
        case = Case([parse_statement(line) for line in cases.pop(0).split("\n")[1:]])
        loader = Loader(trees, case, is_last=not cases)
        sys.stdin = Console(loader)
        status |= loader.finish()
        if loader.may_leave_state:
            break
        os.write(1, END_MARK)
    end(status)
