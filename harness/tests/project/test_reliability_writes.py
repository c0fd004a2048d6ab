"""A full disk, an unwritable folder or a kill leaves the old file whole, and a failed write exits 3."""
import json
import os
import resource
import shutil
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from common import JUDGE, ROOT, json_lines, judge
from grading import RENT_ANSWER, RENT_GAME, write_files
from results import lines, result
from site_under_test import NOBODY

OLD = lines(result("earlier", "AC"))
GAME = json.dumps({"players": ["Ann", "Bo"], "input": ["Ann rolls 1 2", "Ann buys"]})
GRADE = ["grade", "cases", "--no-sandbox"]


@dataclass
class Writer:
    """A command that writes the file `path`, which holds OLD before it and `new` somewhere after it."""
    arguments: list
    new: str
    path: str = "out/file"
    input: str = ""

    def run(self, place, **options):
        return judge(*self.arguments, input=self.input, cwd=place, **options)


REPLACERS = {
    "check --update": Writer(["check", "--dir", "out", "--update"], RENT_ANSWER,
                             "out/expected/business-house/rent.txt"),
    "check folder --update": Writer(["check", "./out/own", "--update", "--", "echo", "new answer"], "new answer",
                                    "out/own/1.ans"),
    "check -o": Writer(["check", "lotto", "--builtin", "-o", "out/file"], "passed"),
    "grade -o": Writer([*GRADE, "-o", "out/file", "--", "cat"], "AC"),
    "report -o": Writer(["report", "-", "--format", "html", "-o", "out/file"], "</html>", input=OLD),
    "report --feedback-dir": Writer(["report", "-", "--feedback-dir", "out"], "AC", "out/earlier.txt", OLD),
    "simulate -o": Writer(["simulate", "monopoly", "--games", 2, "-o", "out/file"], "aggressive"),
    "run --record": Writer(["monopoly", "--record", "out/file"], "Ann buys", input=GAME),
    "play, save": Writer(["play", "monopoly", "--players", "Ann,Bo", "--seed", 1], "judge-game/1",
                         input="save out/file\n"),
}
APPENDER = Writer([*GRADE, "--results", "out/file", "--", "cat"], '"exercise":"cases"')
WRITERS = {**REPLACERS, "grade --results": APPENDER}


def each(writers):
    return pytest.mark.parametrize("writer", writers.values(), ids=writers)


@pytest.fixture
def place(writer):
    """Not under tmp_path, which another user cannot enter."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        write_files(folder, {"cases/1.in": "?", "cases/1.ans": "?", "out/own/1.in": "?",
                             "out/fixtures/business-house/rent.json": json.dumps(RENT_GAME), writer.path: OLD})
        yield folder


def contents(place):
    return {path: path.read_text() for path in (place / "out").rglob("*") if path.is_file()}


def assert_failure_changes_nothing(writer, place, cause, **options):
    before = contents(place)
    done = writer.run(place, status=3, **options)
    assert cause in done.stderr + done.stdout
    assert contents(place) == before


def assert_succeeds(writer, place):
    writer.run(place)
    text = (place / writer.path).read_text()
    assert writer.new in text and text != OLD


def room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@each(WRITERS)
def test_a_disk_that_fills_during_the_write(writer, place):
    room = len(OLD) + 5 if writer is APPENDER else 5
    assert_failure_changes_nothing(writer, place, "File too large", preexec_fn=room_for(room))
    assert_succeeds(writer, place)


@each(WRITERS)
def test_an_unwritable_folder(writer, place):
    binary = shutil.copy(JUDGE, place)
    for path in [place, *place.rglob("*")]:
        path.chmod(0o555)
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    assert_failure_changes_nothing(writer, place, f"{writer.path}: Permission denied", binary=binary, **user)


def kill_in_write(writer, place):
    environment = {**os.environ, "LD_PRELOAD": str(ROOT / "build" / "kill_in_write.so"), "KILL_IN": f"{place}/out/"}
    writer.run(place, status=-signal.SIGKILL, env=environment)


@each(REPLACERS)
def test_a_kill_during_the_write(writer, place):
    before = contents(place)
    kill_in_write(writer, place)
    assert {path: text for path, text in contents(place).items() if not path.name.startswith(".")} == before
    assert_succeeds(writer, place)


@pytest.mark.parametrize("writer", [APPENDER])
def test_a_kill_during_a_result_loses_only_that_result(writer, place):
    def stored():
        return [line["submission"] for line in
                json_lines(judge("report", "--format", "jsonl", place / writer.path).stdout)]

    kill_in_write(writer, place)
    text = (place / writer.path).read_text()
    assert text.startswith(OLD) and not text.endswith("\n")
    assert stored() == ["earlier"]
    writer.run(place)
    assert len(stored()) == 2 and "earlier" in stored()


@each({name: writer for name, writer in WRITERS.items() if writer.path == "out/file"})
def test_a_full_device_as_the_file(writer, place):
    (place / writer.path).unlink()
    (place / writer.path).symlink_to("/dev/full")
    assert_failure_changes_nothing(writer, place, f"{writer.path}: No space left")
    assert (place / writer.path).is_char_device()


PRINTERS = [
    (["--help"], ""), (["--version"], ""), (["list"], ""), (["show", "lotto"], ""), (["mistakes", "lotto"], ""),
    (["monopoly"], GAME), (["monopoly", "--jsonl"], GAME), (["gen", "lotto"], ""), (["report", "-"], OLD),
    (["check", "lotto", "--builtin"], ""), (["grade", "lotto", "--", "true"], ""),
    (["simulate", "monopoly", "--games", "2"], ""), (["play", "lotto"], ""), (["play", "matador"], ""),
]


@pytest.mark.parametrize("arguments, text", PRINTERS, ids=[" ".join(arguments) for arguments, _ in PRINTERS])
def test_a_full_device_as_standard_output(arguments, text):
    with open("/dev/full", "w") as full:
        done = subprocess.run([JUDGE, *arguments], input=text, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 3 and "No space left" in done.stderr
