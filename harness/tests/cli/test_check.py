"""`judge check`: a variant against its goldens, and a command against any folder of cases."""
import random
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from common import EXPECTED, FIXTURES, json_lines, judge
from results import prove

GAME = (FIXTURES / "business-house" / "core-sample.json").read_text()
ANSWER = (EXPECTED / "business-house" / "core-sample.txt").read_text()
FIXTURE, GOLDEN = "fixtures/business-house/a.json", "expected/business-house/a.txt"
REJECTION, TRACE = "expected/business-house/a.err", "expected/business-house/a.trace"


class Folder:
    def __init__(self, path):
        self.path = path

    def write(self, files):
        for name, contents in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)

    def read(self, name):
        return (self.path / name).read_text()

    def check(self, *arguments, status=0):
        return judge("check", *arguments, cwd=self.path, status=status).stdout

    def cases(self, *arguments, status=0):
        return json_lines(self.check("--format", "jsonl", *arguments, status=status))[0]["cases"]


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def suite(folder):
    folder.write({FIXTURE: GAME, GOLDEN: ANSWER})
    return folder


def test_every_shipped_golden_passes_on_disk_and_built_in(folder):
    last_line = f"\n{len(list(FIXTURES.glob('*/*.json')))} passed, 0 failed\n"
    assert judge("check").stdout.endswith(last_line)
    assert folder.check("--builtin").endswith(last_line)


def test_a_changed_digit_gives_a_diff(suite):
    suite.write({GOLDEN: ANSWER.replace("1050", "1051")})
    right = ANSWER.splitlines()[2]
    text = suite.check(status=1)
    assert f"--- {GOLDEN}\n+++ actual\n@@ " in text and f"\n-{right.replace('1050', '1051')}\n+{right}\n" in text
    assert text.endswith("\n0 passed, 1 failed\n") and "\x1b" not in text
    assert "\x1b[31m-" in suite.check("--color=always", status=1)


@pytest.mark.parametrize("arguments", [[], ["lotto"], ["--update"], ["--format", "tap"]])
def test_no_cases_is_a_failure_and_never_falls_back(folder, arguments):
    assert "there are no cases" in judge("check", *arguments, cwd=folder.path, status=2).stderr


def test_a_named_variant_with_no_cases_fails_beside_one_that_has_some(suite):
    assert "there are no cases" in suite.check("lotto", "business-house", status=1)


def test_dir_names_the_folder(suite):
    assert judge("check", "--dir", suite.path).stdout.endswith("\n1 passed, 0 failed\n")
    assert "there is no folder" in judge("check", "--dir", suite.path / "gone", status=2).stderr


def test_a_misnamed_variant_folder_is_pointed_out(suite):
    suite.write({"fixtures/loto/a.json": "{}"})
    assert "fixtures/loto is not named after a variant" in judge("check", cwd=suite.path).stderr


def test_a_golden_as_windows_saves_it_passes_unless_exact(suite):
    suite.write({GOLDEN: "\ufeff" + ANSWER.replace("\n", " \r\n") + "\r\n"})
    assert "updated" not in suite.check("--update")
    text = suite.check("--exact", status=1)
    assert "\n-\\ufeff" in text and "·\\r\n" in text
    suite.check("--exact", "--update")
    assert (suite.path / GOLDEN).read_bytes() == ANSWER.encode()


@pytest.mark.parametrize("files, problem, changes", [
    ({GOLDEN: "wrong\n"}, "-wrong", [f"updated {GOLDEN}"]),
    ({GOLDEN: ANSWER.encode("utf-16")}, f"{GOLDEN} is UTF-16", [f"updated {GOLDEN}"]),
    ({GOLDEN: b"R\xf8dovre"}, f"{GOLDEN} is not UTF-8 (byte 0xf8 at offset 1)", [f"updated {GOLDEN}"]),
    ({TRACE: "wrong\n"}, f"--- {TRACE}", [f"updated {TRACE}"]),
    ({"fixtures/business-house/b.json": GAME}, "b.txt is missing", ["created expected/business-house/b.txt"]),
    ({REJECTION: "no\n"}, "must be rejected", [f"renamed {REJECTION} to {REJECTION}.orphan"]),
])
def test_update_mends_each_failure_and_lists_it(suite, files, problem, changes):
    suite.write(files)
    assert problem in suite.check(status=1)
    assert suite.check("--update").splitlines()[:-2] == changes
    assert len(suite.check("--exact").splitlines()) == 2


def test_a_slip_in_a_fixture_does_not_cost_it_its_golden(suite):
    suite.write({FIXTURE: "{"})
    assert "the fixture is rejected" in suite.check("--update", status=1)
    assert suite.read(GOLDEN) == ANSWER and not (suite.path / REJECTION).exists()


def test_err_is_the_message_and_trace_the_events(suite):
    suite.write({TRACE: "", "fixtures/business-house/bad.json": "{}"})
    suite.check("--update")
    assert suite.read(TRACE) + ANSWER == judge("business-house", "--trace", input=GAME).stdout
    message = judge("business-house", input="{}", status=2).stderr
    assert message == "judge: standard input: " + suite.read("expected/business-house/bad.err")


def test_a_golden_with_no_fixture_fails_and_is_never_lost(suite):
    for contents in ("first\n", "second\n"):
        suite.write({"expected/business-house/gone.txt": contents})
        assert "gone.txt has no fixture" in suite.check(status=1)
        suite.check("--update")
    assert suite.read("expected/business-house/gone.txt.orphan") == "first\n"
    assert suite.read("expected/business-house/gone.txt.2.orphan") == "second\n"


def test_goldens_stay_when_all_fixtures_are_gone(suite):
    shutil.rmtree(suite.path / "fixtures")
    suite.check("--update", status=2)
    assert suite.read(GOLDEN) == ANSWER


def test_an_update_that_cannot_write_exits_3(folder):
    folder.write({FIXTURE: GAME, "expected": "a file in the way"})
    folder.check("--update", status=3)


def test_cases_run_in_natural_order_and_dot_files_are_none(folder):
    folder.write({f"fixtures/business-house/{name}.json": GAME for name in ("10", "2", "a-b", "a", "._a")})
    assert [case["name"] for case in folder.cases("--update")] == ["2", "10", "a", "a-b"]


def test_tap_and_junit_reach_their_readers(suite):
    suite.write({"fixtures/business-house/b # TODO.json": GAME, "expected/business-house/b # TODO.txt": "]]>\n"})
    assert suite.check("--format", "tap", "-o", "out.tap", status=1) == ""
    verdict = prove(suite.path / "out.tap")
    assert "Tests: 2 Failed: 1" in verdict and "Parse errors" not in verdict
    root = ElementTree.fromstring(suite.check("--format", "junit", status=1))
    assert root.get("failures") == "1" and "-]]>" in root.find(".//failure").text


@pytest.mark.parametrize("arguments", [
    ["--builtin", "--update"], ["--builtin", "--dir", "."], ["--format", "csv"], ["loto"], ["./fixtures"],
    ["--time-limit", "1"], ["--", "cat"], ["lotto", "--", "cat"], ["./gone", "--", "cat"]])
def test_bad_usage(suite, arguments):
    assert suite.check(*arguments, status=2) == ""


def test_patch_turns_each_golden_into_the_output(folder):
    generator = random.Random(1)

    def text():
        return "".join(generator.choice("abcdefgh") + "\n" for _ in range(generator.randrange(1, 6)))

    pieces = [[text() for _ in range(12)] for _ in range(40)]
    folder.write({f"{i}.in": "".join(each) for i, each in enumerate(pieces)})
    folder.write({f"{i}.ans": "".join(generator.choice([piece] * 4 + ["", text()]) for piece in each) + "end\n"
                  for i, each in enumerate(pieces)})
    cases = folder.cases(".", "--", "cat", status=1)
    assert len(cases) == 40
    for case in cases:
        patched = subprocess.run(["patch", "--fuzz=0", f"{case['name']}.ans"], input=case["diff"], cwd=folder.path,
                                 capture_output=True, text=True, check=True)
        assert "offset" not in patched.stdout
        assert folder.read(f"{case['name']}.ans") == folder.read(f"{case['name']}.in")


def test_a_folder_is_searched_for_every_pairing(folder):
    folder.write({name: "1\n" for name in ("a.in", "a.ans", "b.in", "b.out", "deep/er/c.json", "deep/er/c.txt",
                                           "README.txt", "settings.json", "__MACOSX/d.in", ".git/e.in")})
    (folder.path / "deep" / "loop").symlink_to(folder.path)
    assert [case["name"] for case in folder.cases(".", "--", "cat")] == ["a", "b", "deep/er/c"]


def test_a_kattis_package_has_sample_and_secret_cases_only(folder):
    folder.write({f"data/{name}": "1\n" for name in ("sample/1.in", "sample/1.ans", "secret/g/2.in",
                                                     "secret/g/2.ans", "invalid_input/3.in")})
    assert [(case["name"], case["hidden"]) for case in folder.cases(".", "--", "cat")] == [
        ("sample/1", False), ("secret/g/2", True)]


def test_update_writes_a_folders_goldens_from_a_program(folder):
    folder.write({"c/1.in": "one\n", "c/2.in": "two\n", "c/2.out": "old\n"})
    program = ["--", "tr", "a-z", "A-Z"]
    assert folder.check("./c", *program, status=1).endswith("\n0 passed, 2 failed\n")
    assert folder.check("./c", "--update", *program).splitlines()[:2] == ["created ./c/1.out", "updated ./c/2.out"]
    assert (folder.read("c/1.out"), folder.read("c/2.out")) == ("ONE\n", "TWO\n")
    assert folder.check("./c", "--exact", *program).endswith("\n2 passed, 0 failed\n")


@pytest.mark.parametrize("arguments", [
    ["--", "sh", "-c", "echo partial; exit 1"], ["--compare", "json", "--", "cat"]])
def test_update_never_saves_the_output_of_a_failure(folder, arguments):
    folder.write({"1.in": "one\n", "1.ans": "1\n", "2.in": "two\n"})
    assert folder.check(".", "--update", *arguments, status=1).endswith("\n0 passed, 2 failed\n")
    assert folder.read("1.ans") == "1\n" and not (folder.path / "2.ans").exists()


def test_a_folders_golden_in_utf16_is_named_but_equal_bytes_pass(folder):
    folder.write({"1.in": "one\n", "1.ans": "one\n".encode("utf-16"), "2.in": b"\xf8\n", "2.ans": b"\xf8\n"})
    text = folder.check(".", "--", "cat", status=1)
    assert "1.ans is UTF-16" in text and text.endswith("\n1 passed, 1 failed\n")


def test_a_program_that_cannot_start_is_named(folder):
    folder.write({"1.in": "one\n"})
    assert "cannot run ./gone" in folder.check(".", "--update", "--", "./gone", status=3)
