"""Makes the calls of each case on a student's module, and replies with their values. calls/wire.h has the format.

Its arguments are the student's files, which are loaded anew for each case. It stops after a case that may have left
state anywhere else, and the judge then gives each of the others a run of its own.
It imports nothing that costs time.
"""
import _ast
import _io
import builtins
import os
import sys

MAX_DEPTH, MAX_SIZE, TRACE_CHARACTERS = 100, 2000000, 2000
PRELUDE = ".judge/prelude.py"
MARK, END_MARK = b"\x1e\x1f\x1e", b"\x1e\x1d\x1e"
FUTURE_ANNOTATIONS = 0x1000000
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef, _ast.Import, _ast.ImportFrom, _ast.Assign,
               _ast.AnnAssign)
GENERATOR = type((lambda: (yield))())
COLLECTIONS = {"l": list, "u": tuple, "e": set}
STATELESS = set("""__future__ abc bisect cmath collections copy dataclasses datetime enum fractions functools heapq
                   itertools json math numbers operator re statistics string textwrap typing""".split())
# Built-in functions that look at a value, and that no exercise asks a student to write.
OBSERVERS = set("bool dict isinstance len list print repr set sorted str tuple type".split())
# The first tree costs a millisecond, which a server then pays for all its cases.
compile("", "", "exec", _ast.PyCF_ONLY_AST)


class Unanswered(BaseException):
    """Its arguments are a reply."""


class Unwritable(BaseException):
    pass


def text(string, letter="s"):
    return letter + str.encode(string, "utf-8", "surrogatepass").hex()


def digits_of(number):
    """In pieces, since Python refuses to write a long number at once."""
    if number.bit_length() > 1000000:
        raise Unwritable("a number too large to compare")
    if number.bit_length() < 2000:
        return "%d" % number
    places = number.bit_length() // 7
    high, low = divmod(abs(number), 10 ** places)
    return "-" * (number < 0) + digits_of(high) + digits_of(low).zfill(places)


def number_of(digits):
    if len(digits) < 600:
        return int(digits)
    places = len(digits) // 2
    sign = -1 if digits[0] == "-" else 1
    return number_of(digits[:-places]) * 10 ** places + sign * number_of(digits[-places:])


def described(value):
    name = type(value).__name__
    return text("a function" if name in ("function", "method") else "an object of type " + name, "o")


class Writer:
    def __init__(self):
        self.words, self.room, self.open = [], MAX_SIZE, []

    def add(self, word, size):
        self.room -= size
        if self.room < 0:
            raise Unwritable("a value too large to compare")
        self.words.append(word)

    def put_items(self, letter, value, items):
        if id(value) in self.open:
            raise Unwritable("a value that contains itself")
        if len(self.open) == MAX_DEPTH and len(value):
            raise Unwritable("a value nested more than %d deep" % MAX_DEPTH)
        self.add(letter + str(len(value)), 1)
        self.open.append(id(value))
        for item in items:
            self.put(item)
        self.open.pop()

    def put(self, value):
        kind = type(value)
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            value = value.tolist()
        elif kind.__module__ in ("fractions", "decimal") and hasattr(value, "__float__"):
            value = int(value) if value % 1 == 0 else float(value)
        if value is None or value is True or value is False:
            self.add("n" if value is None else "t" if value else "f", 1)
        elif isinstance(value, int):
            word = "i" + digits_of(int.__index__(value))
            self.add(word, len(word))
        elif isinstance(value, float):
            self.add("d" + float.__repr__(value), 6)
        elif isinstance(value, str):
            self.add(text(value[:MAX_SIZE]), 1 + len(value))
        elif isinstance(value, dict):
            self.put_items("m", value, (part for entry in value.items() for part in entry))
        elif isinstance(value, (list, tuple, set, frozenset)):
            letter = "l" if isinstance(value, list) else "u" if isinstance(value, tuple) else "e"
            self.put_items(letter, value, value)
        else:
            self.add(described(value), 20)


def written(value):
    writer = Writer()
    try:
        writer.put(value)
    except Unwritable as reason:
        return text(reason.args[0], "o")
    except Exception:
        return described(value)
    return " ".join(writer.words)


def trace_of(error):
    """Without this file's frames."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    errors, sys.stderr = sys.stderr, _io.StringIO()
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)
    trace, sys.stderr = sys.stderr.getvalue(), errors
    return trace.replace(os.getcwd() + "/", "")[-TRACE_CHARACTERS:]


def end(status):
    flush()
    os._exit(status)


def flush():
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            stream.flush()
        except Exception:
            pass


def crash(error):
    """What is missing may be the machine's fault, which the judge tells from how a program ends."""
    os.write(2, trace_of(error).encode("utf-8", "replace"))
    end(1)


def parse_value(words):
    """As a letter and its contents, since a name has no value until its statement is made."""
    word = next(words)
    if word[0] in "luem":
        return word[0], [parse_value(words) for _ in range(int(word[1:]) * (2 if word[0] == "m" else 1))]
    return word[0], bytes.fromhex(word[1:]).decode("utf-8", "surrogatepass") if word[0] in "svx" else word[1:]


def parse_statement(line):
    words = iter(line.split(" "))
    form, target, receiver, name, respelled, count = (next(words) for _ in range(6))
    return form, target, receiver, (name, respelled), [(next(words), parse_value(words)) for _ in range(int(count))]


def names_asked_for(statements):
    """Those that the case takes from the student's code, and any other word of an expression."""
    names = set()
    for _, _, receiver, spellings, arguments in statements:
        names.update(spellings, [receiver])
        for _, (letter, contents) in arguments:
            if letter in "vx":
                names.update("".join(c if c.isalnum() or c == "_" else " " for c in contents).split())
    return names - {statement[1] for statement in statements}


def names_in(code):
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if hasattr(inner, "co_names")))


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


class Scope(dict):
    """What the case has assigned, and behind that the student's names."""

    def __init__(self):
        self.modules = []

    def __missing__(self, name):
        for module in self.modules:
            if name in module:
                return module[name]
        raise KeyError(name)


class Case:
    def __init__(self, statements):
        self.statements, self.scope, self.has_called, self.name = statements, Scope(), False, "-"
        # The names whose values the student's code has made, and whether this statement has used that code yet.
        self.made, self.uses_work = set(), False

    def note_use(self, names):
        self.uses_work |= any(name in place for name in names for place in [self.made, *self.scope.modules])

    def missing(self, name):
        self.name = "-"
        others = [other for module in self.scope.modules for other in module if callable(module[other])]
        return Unanswered("m", others, name)

    def evaluate(self, code):
        for mode in ("eval", "exec"):
            try:
                compiled = compile(code, "<case>", mode)
            except SyntaxError:
                continue
            self.note_use(names_in(compiled))
            try:
                return eval(compiled, self.scope)
            except NameError as error:
                if error.__traceback__.tb_next.tb_next:
                    raise
                raise self.missing(str(error).split("'")[1])
        raise Unanswered("u", [], code + " is not Python")

    def value_of(self, letter, contents):
        if letter in "luem":
            items = [self.value_of(*item) for item in contents]
            return dict(zip(items[::2], items[1::2])) if letter == "m" else COLLECTIONS[letter](items)
        if letter == "v":
            self.note_use([contents])
            return self.find((contents,), True)
        if letter == "x":
            return self.evaluate(contents)
        if letter in "id":
            return number_of(contents) if letter == "i" else float(contents)
        return contents if letter == "s" else {"n": None, "t": True, "f": False}[letter]

    def find(self, names, may_be_built_in):
        for place in [self.scope, *self.scope.modules]:
            for name in names:
                if name in place:
                    return place[name] if place is self.scope else self.found(name, place[name])
        if may_be_built_in and names[0] in vars(builtins):
            return self.found("-", vars(builtins)[names[0]])
        raise self.missing(names[0])

    def found(self, name, value):
        self.name = name
        return value

    def member(self, holder, names):
        for name in names:
            if name in dir(holder) or hasattr(type(holder), "__getattr__"):
                return self.found(name, None) or getattr(holder, name)
        self.name = "-"
        raise Unanswered("m", [name for name in dir(holder) if not name.startswith("__")], "")

    def call(self, function, values, keywords):
        try:
            return function(*values, **keywords)
        except TypeError as error:
            is_students = hasattr(function, "__code__") or isinstance(function, type)
            if error.__traceback__.tb_next or not is_students:
                raise
            raise Unanswered("p", [], str(error))

    def make(self, form, receiver, names, arguments):
        values = [(keyword, self.value_of(*value)) for keyword, value in arguments]
        if form == "v":
            return values[0][1]
        if receiver != "-":
            member = self.member(self.find((receiver,), True), names)
        else:
            # max(f(1)) looks at the student's work, as len(xs) does after a call. max(xs) must not stand in for it.
            observes = self.has_called and names[0] in OBSERVERS and any(value[0] in "vx" for _, value in arguments)
            member = self.find(names, self.uses_work or observes)
        self.has_called = True
        if form == "g":
            return member
        return self.call(member, [value for keyword, value in values if keyword == "-"],
                         {keyword: value for keyword, value in values if keyword != "-"})

    def answer(self, form, target, receiver, names, arguments):
        self.uses_work = False
        value = self.make(form, receiver, names, arguments)
        self.has_called |= self.uses_work
        if target != "-":
            (self.made.add if form != "v" or self.uses_work else self.made.discard)(target)
            self.scope[target] = value
            return written(value) if value is True or value is False else described(value)
        if form == "c" and type(value) is GENERATOR and value.gi_code.co_name != "<genexpr>":
            value = [item for _, item in zip(range(MAX_SIZE), value)]
        return written(value)

    def reply_to(self, statement):
        self.name = "-"
        try:
            return "r", self.answer(*statement), "", ""
        except Unanswered as unanswered:
            kind, names, message = unanswered.args
            return kind, written(names), message, ""
        except SystemExit as exit:
            end(exit.code if isinstance(exit.code, int) else int(exit.code is not None))
        except ModuleNotFoundError as error:
            crash(error)
        except BaseException as error:
            try:
                message = str(error)[:TRACE_CHARACTERS]
            except Exception:
                message = ""
            return "e", written([kind.__name__ for kind in type(error).__mro__]), message, trace_of(error)

    def run(self):
        status = 0
        for statement in self.statements:
            flush()
            os.write(1, MARK)
            kind, value, message, trace = self.reply_to(statement)
            flush()
            with open(3, "wb", closefd=False) as channel:
                channel.write(" ".join([kind, self.name, value, text(message), text(trace)]).encode() + b"\n")
            if trace:
                os.write(2, trace.encode("utf-8", "replace"))
                status = 1
        return status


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


def main():
    cases = ("\n" + sys.stdin.buffer.read().decode()).split("\n.")[:-1]
    paths, sys.argv, status = sys.argv[1:], sys.argv[1:2], 0
    # An IDE puts the project's top on the path.
    sys.path[0:1] = []
    sys.path.append(os.getcwd())
    # This file's frames must cost the student's recursion nothing.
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
