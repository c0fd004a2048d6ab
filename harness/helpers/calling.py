"""What the tests of calls share: an exercise in a folder, and one submission's result on it."""
import json
from textwrap import dedent

from common import judge
from grading import grade_one, write_files

EXTRAS = "def remove_extras(xs):\n    return list(dict.fromkeys(xs))\n"


class Calls:
    def __init__(self, folder, cases, files=None, **settings):
        """`cases` is the text of sample.calls. A `solution` is given as its source in Python."""
        self.folder, self.count = folder, 0
        files = {"cases/sample.calls": dedent(cases).lstrip("\n"), **(files or {})}
        if "\n" in settings.get("solution", ""):
            files["solution.py"], settings["solution"] = dedent(settings["solution"]), "solution.py"
        files["exercise.yaml"] = json.dumps({key.replace("_", "-"): value for key, value in settings.items()})
        self.path = write_files(folder / "ex", files)

    def judge(self, command, *words, **options):
        return judge(command, "./ex", *words, cwd=self.folder, **options)

    def submit(self, files):
        self.count += 1
        files = {name: dedent(text) for name, text in files.items()}
        return write_files(self.folder / f"student{self.count}", files)

    def grade(self, source, *words, name="main.py"):
        """`source` is one file's text, or a dictionary of files."""
        submission = self.submit(source if isinstance(source, dict) else {name: source})
        return grade_one("./ex", submission, *words, cwd=self.folder, status=None)

    def verdicts(self, source, *words, **options):
        result = self.grade(source, "--no-diagnose", *words, **options)
        assert "message" not in result, result["message"]
        return " ".join(case["verdict"] for case in result["cases"])


def messages(result):
    return [case.get("message") for case in result["cases"]]


def findings(result):
    return {finding["id"]: finding["message"] for finding in result["diagnosis"]["findings"]}
