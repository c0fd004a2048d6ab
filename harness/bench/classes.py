"""A class in each language, beside the shell loop with diff that an instructor would write for it."""
import re
import shlex
import subprocess

import students
from timing import JUDGE, Job, show, side_by_side

CPP = "g++ -std=gnu++20 -O2 -pthread -o a.out main.cpp -lm"
JAVAC = "javac -encoding UTF-8 -nowarn Main.java"
GO = "go build -ldflags=-w -o a.out main.go"


def real_program(question):
    """The loop is spared the shims of pyenv and the like, as the judge spares itself."""
    return shlex.quote(subprocess.check_output(question, shell=True, text=True).strip())


def compare(folder, name, language, build, run, target=None, rounds=3, prelude=":"):
    cases = students.write_cases(folder / "ranking")
    submitted = language.write_class(folder / name)
    # It builds in a copy, which leaves the judge's submissions clean.
    loop = f"""set -e; work=$(mktemp -d); trap 'rm -r "$work"' EXIT; cp -r "{folder / name}" "$work/class"
        {prelude}
        for student in "$work"/class/*; do
            cd "$student"; {build}
            for case in "{cases}"/*.in; do {run} < "$case" | diff - "${{case%.in}}.ans"; done
        done"""
    by_hand, judge = side_by_side(Job(["sh", "-c", loop]), Job([JUDGE, "grade", cases, "-j", 1, *submitted]),
                                  rounds=rounds)
    ratio = judge.seconds / by_hand.seconds
    show(name, f"{ratio:.2f} times {by_hand.seconds:.1f} s", target and f"at most {target}",
         target and ratio <= target)


def python(folder):
    """A Python class of 20 with 25 cases, -j 1, beside a shell loop"""
    interpreter = real_program("python3 -c 'import sys; print(sys.executable)'")
    compare(folder, "Python", students.PYTHON, ":", f"{interpreter} main.py", 0.25, rounds=7)


def cpp(folder):
    """The same in C++"""
    compare(folder, "C++ with all headers", students.CPP_ALL_HEADERS, CPP, "./a.out")
    compare(folder, "C++ with the usual headers", students.CPP_USUAL_HEADERS, CPP, "./a.out")


def java(folder):
    """The same in Java"""
    compare(folder, "Java", students.JAVA, JAVAC, "java Main", 0.3)


def go(folder):
    """The same in Go. The loop starts with an empty cache too, and so builds the library once"""
    version = re.search(r"go(\d+\.\d+)", subprocess.check_output(["go", "version"], text=True))[1]
    compare(folder, f"Go {version}", students.GO, GO, "./a.out",
            prelude='export GOCACHE="$work/cache" CGO_ENABLED=0')


def javascript(folder):
    """The same in JavaScript"""
    compare(folder, "JavaScript", students.JAVASCRIPT, ":", real_program("node -p process.execPath") + " main.js",
            1.05, rounds=5)


def rust(folder):
    """The same in Rust"""
    compiler = real_program('echo "$(rustc --print sysroot)/bin/rustc"')
    compare(folder, "Rust", students.RUST, f"{compiler} -O --edition=2021 -o a.out main.rs", "./a.out")


ALL = python, cpp, java, go, javascript, rust
