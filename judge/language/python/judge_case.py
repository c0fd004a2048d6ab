"""Makes the statements of one case on modules that are loaded, and replies to each."""
import _io
import builtins
import os
import sys

from judge_wire import MARK, MAX_SIZE, described, number_of, text, written

TRACE_CHARACTERS = 2000
GENERATOR = type((lambda: (yield))())
COLLECTIONS = {"l": list, "u": tuple, "e": set}
# Built-in functions that look at a value, and that no exercise asks a student to write.
OBSERVERS = set("bool dict isinstance len list print repr set sorted str tuple type".split())


class Unanswered(BaseException):
    """Its arguments are a reply."""


def trace_of(error):
    """Without the driver's frames."""
    frames = error.__traceback__
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == os.path.dirname(__file__):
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


def names_in(code):
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if hasattr(inner, "co_names")))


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
