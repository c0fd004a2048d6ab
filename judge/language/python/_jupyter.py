"""Stands in for IPython in a notebook that has become a script. jupyter.c writes the calls.

Jupyter's own remarks, pictures, and commands that install or look around give no output.
"""
import importlib
import io
import os
import re
import sys
import types

# Shell commands that print what the student wrote, or run a program of theirs.
ANSWERING = re.compile(r"(?m)(?:^|[;&|])\s*(?:(?:echo|printf|cat)\b|\./|"
                       r"(?:python[\d.]*|java|node|bash|sh) +(?!-m +pip|-+[vV]| ))")
FETCHING = re.compile(r"\s*(?:sudo |python[\d.]* -m )?(?:pip3?|conda|apt|apt-get|wget|curl|git|gdown|jupyter)\b")


class Shown:
    """Markdown, a picture or the like."""

    def __init__(self, *arguments, **options):
        pass


class Lines(list):
    n = property("\n".join)
    s = property(" ".join)


class Captured(io.StringIO):
    stdout = property(io.StringIO.getvalue)
    stderr = ""

    def show(self):
        print(self.stdout, end="")

    __call__ = show


def display(*values, **options):
    for value in values:
        if not isinstance(value, Shown):
            print(value)


def variables():
    return vars(sys.modules["__main__"])


def expanded(command):
    """With the values of $name and {expression}. What Python does not know is the shell's."""
    def value(match):
        try:
            return str(eval(match[1] or match[2], variables()))
        except Exception:
            return match[0]
    return re.sub(r"(?<!\$)\$(\w+)|(?<!\$)\{([^{}]+)\}", value, command)


def shell(script, reads_input):
    import subprocess
    script = "\n".join(":" if FETCHING.match(line) else line for line in script.split("\n"))
    # Jupyter's `python` is the one that runs the notebook.
    script = 'python() { "$0" "$@"; }; python3() { "$0" "$@"; }\n' + script
    done = subprocess.run(["bash", "-c", script, sys.executable], stdout=subprocess.PIPE,
                          stdin=None if reads_input else subprocess.DEVNULL, encoding="utf-8", errors="replace")
    importlib.invalidate_caches()
    return done.stdout


class Shell:
    def run_script(self, script):
        answers = bool(ANSWERING.search(script))
        printed = shell(script, answers)
        if answers:
            print(printed, end="")

    def system(self, command):
        self.run_script(expanded(command))

    def getoutput(self, command):
        return Lines(shell(expanded(command), True).splitlines())

    def run_line_magic(self, name, line):
        import shlex
        if name == "time":
            exec(line, variables())
        elif name == "cd":
            os.chdir(expanded(line).strip().strip("'\""))
        elif name == "pwd":
            return os.getcwd()
        elif name in ("mkdir", "cp", "mv", "rm", "cat"):
            self.system(f"{name} {line}")
        elif name in ("env", "set_env") and re.match(r"\w+[= ]", line):
            key, value = re.split(r" *= *| +", expanded(line), maxsplit=1)
            os.environ[key] = value
        elif name == "run":
            self.run_file([word for word in shlex.split(expanded(line)) if word != "-i"])

    def run_file(self, words):
        import runpy
        path = next(filter(os.path.isfile, (words[0] + ".py", words[0] + ".ipynb.py")), words[0])
        own_words, sys.argv = sys.argv, words
        try:
            defined = runpy.run_path(path, variables(), "__main__")
        except SystemExit:
            defined = {}
        sys.argv = own_words
        variables().update({name: value for name, value in defined.items() if not name.startswith("__")})

    def magic(self, command):
        name, _, line = command.lstrip("%").partition(" ")
        return self.run_line_magic(name, line)

    def run_cell_magic(self, name, line, cell):
        words = line.split()
        if name in ("writefile", "file"):
            appends = words[0] in ("-a", "--append")
            path = line.split(None, 1)[1] if appends else line
            with open(expanded(path).strip().strip("'\""), "a" if appends else "w", encoding="utf-8") as file:
                file.write(cell)
            importlib.invalidate_caches()
        elif name in ("bash", "sh", "shell") or (name == "script" and words[:1] in (["bash"], ["sh"])):
            self.run_script(cell)
        elif name in ("time", "timeit"):
            exec(cell, variables())
        elif name == "capture":
            self.start_capture(line)
            exec(cell, variables())
            self.end_capture()

    def start_capture(self, line):
        self.real_output, words = sys.stdout, line.split()
        captured = Captured()
        variables().update({word: captured for word in words if word.isidentifier()})
        if "--no-stdout" not in words:
            sys.stdout = captured

    def end_capture(self):
        sys.stdout = self.real_output

    def wait(self, awaitable):
        import asyncio

        async def result():
            return await awaitable
        return asyncio.run(result())

    def show_answer(self, evaluate):
        """Unless a function of another file prints the answer itself."""
        write, written = sys.stdout.write, []
        sys.stdout.write = lambda text: written.append(True) or write(text)
        value = evaluate()
        if value is not None and not written:
            display(value)

    def stand_in_for_package(self):
        members = dict.fromkeys("Audio HTML IFrame Image Javascript Latex Markdown Math SVG Video".split(), Shown)
        members.update(display=display, clear_output=lambda wait=False: None)
        add_module("IPython", get_ipython=get_ipython, version_info=(9, 0, 0),
                   display=add_module("IPython.display", **members),
                   core=add_module("IPython.core", display=add_module("IPython.core.display", **members)))

    def __bool__(self):
        """Matplotlib asks this before it hooks into a shell."""
        return False


def get_ipython(shell=Shell()):
    return shell


def add_module(name, **members):
    sys.modules[name] = module = types.ModuleType(name)
    vars(module).update(members, __path__=[])
    return module


# A notebook imports from the folder that it works in.
sys.path.insert(0, "")
