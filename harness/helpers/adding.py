"""An exercise whose answer is the sum of two numbers, and programs for it that are short enough for a test."""
from textwrap import dedent

from common import SANITIZED, judge
from grading import grade_one, write_files

PAIRS = {"1": (1, 2), "2": (10, 20), "3": (7, 0), "4": (5, 5)}
SOLUTION = "a, b = map(int, input().split())\nprint(a + b)\n"
C_START = """\
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
"""


def in_c(body):
    """The first line of `body` is line 7."""
    return C_START + dedent(body).strip("\n") + "\nreturn 0;\n}\n"


class Adding:
    def __init__(self, folder, settings="", pairs=PAIRS, shrinks=True):
        self.folder = folder
        files = {f"{name}.in": f"{a} {b}\n" for name, (a, b) in pairs.items()}
        files.update({f"{name}.ans": f"{a + b}\n" for name, (a, b) in pairs.items()})
        if shrinks:
            files["solution.py"] = SOLUTION
            settings += "solution: solution.py\ninput-pattern: '(0|[1-9]\\d?) (0|[1-9]\\d?)\\n'\n"
        self.path = write_files(folder / "ex", {**files, "exercise.yaml": settings or "name: ex\n"})

    def submit(self, files):
        return write_files(self.folder / "ann", {name: dedent(text).lstrip("\n") for name, text in files.items()})

    def grade(self, files, *words, **options):
        return grade_one(self.path, self.submit(files), *words, status=None, binary=SANITIZED, **options)

    def feedback(self, files, *words):
        judge("grade", self.path, self.submit(files), "--feedback-dir", self.folder / "out", *words, status=None)
        return (self.folder / "out/ann.txt").read_text()


def found(result):
    """The findings by their ids, in their order."""
    return {finding["id"]: finding for finding in result.get("diagnosis", {}).get("findings", [])}


def places(result):
    return {name: (finding.get("file"), finding.get("line")) for name, finding in found(result).items()}
