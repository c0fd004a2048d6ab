"""Loads a student's files for one case, without their own program and their own tests."""
import _ast
import builtins
import os
import sys

from judge_case import crash, end, names_in
from judge_wire import text

PRELUDE = ".judge/prelude.py"
FUTURE_ANNOTATIONS = 0x1000000
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef, _ast.Import, _ast.ImportFrom, _ast.Assign,
               _ast.AnnAssign)
STATELESS = set("""__future__ abc bisect cmath collections copy dataclasses datetime enum fractions functools heapq
                   itertools json math numbers operator re statistics string textwrap typing""".split())
# The first tree costs a millisecond, which a server then pays for all its cases.
compile("", "", "exec", _ast.PyCF_ONLY_AST)


def names_asked_for(statements):
    """Those that the case takes from the student's code, and any other word of an expression."""
    names = set()
    for _, _, receiver, spellings, arguments in statements:
        names.update(spellings, [receiver])
        for _, (letter, contents) in arguments:
            if letter in "vx":
                names.update("".join(c if c.isalnum() or c == "_" else " " for c in contents).split())
    return names - {statement[1] for statement in statements}


def nodes_in(node):
    yield node
    for field in node._fields:
        children = getattr(node, field, None)
        for child in children if isinstance(children, list) else [children]:
            if isinstance(child, _ast.AST):
                yield from nodes_in(child)


def stores(node, kind):
    return isinstance(node, kind) and isinstance(node.ctx, _ast.Store)


def only_tries(function, called, variables):
    """As a `demo` does, and not a `set_up`."""
    names = names_in(function.code) - {function.name}
    return (names & called and not names & variables
            and not any(isinstance(part, _ast.Global) for part in nodes_in(function)))


def trials_among(body, called):
    """The top-level statements that try out what is called, and make nothing that the functions read:

        LIMIT = 9;  mine = Account("me");  EMPTY = Account("");  f = cached(f);  Account.rate = 2
                    a trial                no trial, if a function reads EMPTY; nor are the last two
    """
    statements = [(node, list(nodes_in(node))) for node in body if not isinstance(node, DEFINITIONS[:5])]
    if not statements:
        return []
    variables = {part.id for _, parts in statements for part in parts if stores(part, _ast.Name)}
    needed = called.union(*(names_in(node.code) for node in body if isinstance(node, DEFINITIONS[:3])))
    called = called | {node.name for node in body if isinstance(node, _ast.FunctionDef)
                       and only_tries(node, called, variables)}
    trials = []
    for node, parts in reversed(statements):
        names = {part.id for part in parts if isinstance(part, _ast.Name)}
        sets_up = any(isinstance(part, (*DEFINITIONS[:3], _ast.Lambda)) or (
            stores(part, _ast.Attribute) and getattr(part.value, "id", None) in called) for part in parts)
        if sets_up or names & variables & needed:
            needed |= names
        elif names & called:
            trials.append(node)
    return trials


def in_order_of_imports(paths, trees):
    """So that a file which another imports is loaded once, and here."""
    order = []

    def visit(path, above):
        imports = [node for node in trees[path].body if isinstance(node, DEFINITIONS[3:5])]
        modules = {getattr(node, "module", None) or alias.name for node in imports for alias in node.names}
        for other in paths:
            if os.path.basename(other).split(".")[0] in modules and other not in above:
                visit(other, above + [other])
        if path not in order:
            order.append(path)

    for path in paths:
        visit(path, [path])
    return order


def compiled_tree(path):
    """Each of its statements has its `code`."""
    with open(path, "rb") as source:
        tree, flags = compile(source.read(), path, "exec", _ast.PyCF_ONLY_AST), 0
    for node in tree.body:
        node.code = compile(_ast.Module([node], []), path, "exec", flags)
        flags |= node.code.co_flags & FUTURE_ANNOTATIONS
    return tree


class Console:
    """Standard input while a file is loaded. To read it is to start the student's own program, which ends there.
    The case goes on from within the call, since a loop around `input()` may catch whatever is raised."""

    def __init__(self, loader):
        self.loader = loader

    def read(self, *_):
        if self.loader.wants_definitions_only:
            raise EOFError
        self.loader.stop_program()
        end(self.loader.finish())

    readline = readlines = __next__ = read

    def __iter__(self):
        return self

    def __getattr__(self, name):
        return self if name == "buffer" else getattr(sys.__stdin__, name)


class Loader:
    """Runs a file's top level statement by statement, so that a test which fails there costs only itself."""

    def __init__(self, trees, case, is_last):
        self.trees, self.case, self.modules, self.may_leave_state = trees, case, [], False
        self.paths = in_order_of_imports(list(trees), trees)
        self.builtins = builtins if is_last else dict(vars(builtins), __import__=self.import_and_note)
        self.called = names_asked_for(case.statements)
        self.pending, self.current, self.wants_definitions_only = [], None, False

    def import_and_note(self, name, *rest, **keywords):
        could_leave_state, self.may_leave_state = self.may_leave_state, True
        module = builtins.__import__(name, *rest, **keywords)
        is_students = (getattr(module, "__file__", None) or "").startswith(os.getcwd() + "/")
        self.may_leave_state = could_leave_state or is_students or name.split(".")[0] not in STATELESS
        return module

    def is_own_test(self, node):
        call = node.value if isinstance(node, _ast.Expr) else None
        name = call.func.id if isinstance(call, _ast.Call) and isinstance(call.func, _ast.Name) else ""
        return (isinstance(node, _ast.Assert) or name in ("print", "main") or name in self.called
                or name.startswith(("test", "run_test")) or node in self.trials)

    def stop_program(self):
        """An import that read the input has still defined something."""
        self.wants_definitions_only = True
        if isinstance(self.current, (_ast.Import, _ast.ImportFrom)):
            self.pending.append(self.current)

    def open(self, path):
        folder, name = os.path.split(os.path.abspath(path))
        module = type(sys)(name.split(".")[0])
        module.__file__, self.names = os.path.join(folder, name), vars(module)
        self.trials, self.wants_definitions_only = trials_among(self.trees[path].body, self.called), False
        module.__builtins__ = self.builtins
        if sys.modules.setdefault(module.__name__, module) is module:
            self.modules.append(module.__name__)
        sys.path.insert(0, folder)
        self.case.scope.modules.insert(0 if path == next(iter(self.trees)) else len(self.trees), self.names)
        if os.path.exists(PRELUDE):
            self.run_prelude()
        self.pending = self.trees[path].body[::-1]

    def run_prelude(self):
        try:
            with open(PRELUDE, "rb") as source:
                exec(compile(source.read(), "<prelude>", "exec"), self.names)
        except Exception as error:
            os.write(3, ("u - n %s s\n" % text("the prelude failed: %r" % error)).encode())
            end(0)

    def run_keeping_function(self, node):
        """`average = average([1, 2])` is a test that would put its result in the function's place."""
        call = node.value if isinstance(node, _ast.Assign) else None
        name = getattr(call.func, "id", None) if isinstance(call, _ast.Call) else None
        function = self.names.get(name)
        exec(node.code, self.names)
        if callable(function) and not callable(self.names.get(name)):
            self.names[name] = function

    def run_pending(self):
        while self.pending:
            node = self.current = self.pending.pop()
            if self.is_own_test(node) or (self.wants_definitions_only and not isinstance(node, DEFINITIONS)):
                continue
            try:
                self.run_keeping_function(node)
            except SystemExit:
                self.wants_definitions_only = True
            except (Exception, KeyboardInterrupt) as error:
                if isinstance(error, (ModuleNotFoundError, SyntaxError)) or (
                        isinstance(node, DEFINITIONS[:5]) and not self.wants_definitions_only):
                    raise

    def finish(self):
        try:
            self.run_pending()
            while self.paths:
                self.open(self.paths.pop(0))
                self.run_pending()
        except Exception as error:
            crash(error)
        self.wants_definitions_only = True
        sys.stdin = sys.__stdin__
        status = self.case.run()
        for name in self.modules:
            sys.modules.pop(name, None)
        return status
