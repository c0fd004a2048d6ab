"""What a case may ask besides an output: files that are written, variables, and any status but 0."""
import pytest

from common import SANITIZED, judge
from grading import PYTHON, grade, grade_one, verdicts, write_files

DOUBLES = "n = int(input())\nopen('out.txt', 'w').write(f'{2 * n}\\n')\n"
CASES = {"1.in": "1\n", "1.written/out.txt": "2\n", "2.in": "2\n", "2.written/out.txt": "4\n"}


def graded(folder, cases, programs, *flags, status=1):
    write_files(folder / "ex", cases)
    write_files(folder / "class", programs)
    return grade(folder / "ex", *sorted((folder / "class").iterdir()), *flags, status=status, binary=SANITIZED)


def first_messages(results):
    return {name: result["cases"][0].get("message") for name, result in results.items()}


def test_only_a_program_that_writes_the_file_passes(tmp_path):
    results = graded(tmp_path, CASES, {
        "right.py": DOUBLES + "print('saved')", "idle.py": "input()", "prints.py": "print(2 * int(input()))",
        "wrong.py": DOUBLES.replace("2 *", "3 *"), "ships/main.py": "input()", "ships/out.txt": "2\n",
        "links.py": DOUBLES.replace("out.txt", "real") + "import os; os.symlink('real', 'out.txt')",
        "folder.py": "import os; os.mkdir('out.txt')", "crlf.py": DOUBLES.replace("\\n')", "\\r\\n')")})
    missing = "the program did not write the file out.txt"
    assert first_messages(results) == {
        "right": None, "crlf": None, "idle": missing, "prints": missing, "ships": missing, "links": missing,
        "folder": missing, "wrong": 'out.txt: line 1: expected "2", got "3"'}
    assert {name for name, result in results.items() if result["score"]} == {"right", "crlf"}
    assert not any(result.get("diagnosis", {}).get("findings") for result in results.values())


def test_an_old_copy_that_was_handed_in_does_not_spoil_a_right_program(tmp_path):
    programs = {"ada/src/main.py": DOUBLES.replace("'w'", "'a'"), "ada/src/out.txt": "old\n"}
    assert graded(tmp_path, CASES, programs, status=0)["ada"]["score"] == 100


def test_what_is_not_text_is_compared_byte_for_byte(tmp_path):
    program = "import os; os.mkdir('art'); open('art/a.bin', 'wb').write(%r)"
    results = graded(tmp_path, {"1.written/art/a.bin": b"\xff\r\n \n"},
                     {"right.py": program % b"\xff\r\n \n", "tidy.py": program % b"\xff\n",
                      "cut.py": program % b"\xff"})
    assert first_messages(results) == {"right": None, "cut": "art/a.bin: expected 5 bytes, got 1",
                                       "tidy": "art/a.bin: at offset 1, expected the byte 0x0d, got 0x0a"}


def test_an_answer_counts_too_and_a_wrong_file_earns_no_credit_for_wording(tmp_path):
    cases = {**CASES, "1.ans": "Total: 1\n", "2.ans": "Total: 2\n"}
    results = graded(tmp_path, cases, {"worded.py": DOUBLES + "print('Sum:', n)", "mute.py": DOUBLES,
                                       "both.py": DOUBLES.replace("2 *", "3 *") + "print('Sum:', n)"},
                     "--pe-credit", 50)
    assert {name: result["score"] for name, result in results.items()} == {"worded": 50, "mute": 0, "both": 0}


def test_update_fills_an_empty_folder_with_what_was_made_or_changed(tmp_path):
    write_files(tmp_path,
                {"ex/1.in": "1\n", "ex/1.written/.gitkeep": "", "ex/1.files/same": "a", "ex/1.files/log": "a",
                 "p.py": DOUBLES + "open('log', 'a').write('b')"})
    command = ["--", *PYTHON, tmp_path / "p.py"]
    assert "1.written is empty" in judge("grade", tmp_path / "ex", *command, status=2).stderr
    judge("check", tmp_path / "ex", *command, status=1)
    judge("check", tmp_path / "ex", "--update", *command, binary=SANITIZED)
    assert {path.name: path.read_text() for path in (tmp_path / "ex/1.written").iterdir()} == {
        ".gitkeep": "", "out.txt": "2\n", "log": "ab"}
    assert not (tmp_path / "ex/1.ans").exists()
    judge("check", tmp_path / "ex", *command)


def test_update_replaces_only_the_files_that_are_named_and_none_if_one_is_left_out(tmp_path):
    write_files(tmp_path, {"exercise.yaml": "solution: s.py", "s.py": DOUBLES + "open('junk', 'w')", "1.in": "1\n",
                           "1.written/out.txt": "9\n", "2.in": "2\n", "2.written/out.txt": "9\n",
                           "2.written/b": "9"})
    assert "did not write the file b" in judge("check", tmp_path, "--update", status=1).stdout
    assert [(path.name, path.read_text()) for path in (tmp_path / "1.written").iterdir()] == [("out.txt", "2\n")]
    assert (tmp_path / "2.written/out.txt").read_text() == "9\n"


def test_nothing_is_saved_from_a_solution_that_writes_something_else_each_time(tmp_path):
    write_files(tmp_path, {"exercise.yaml": "solution: s.py", "1.in": "", "1.written/.keep": "",
                           "s.py": "import os; open('out', 'w').write(os.urandom(9).hex())"})
    assert "a second run of the solution" in judge("check", tmp_path, "--update", status=1).stdout
    assert not (tmp_path / "1.written/out").exists()


@pytest.mark.parametrize("typed", [False, True])
def test_a_checker_works_among_the_written_files(tmp_path, typed):
    checker = ("import sys\nown, golden = open('out.txt').read(), open(sys.argv[2] + '.written/out.txt').read()\n"
               "sys.exit(42 if int(own) % 10 == int(golden) else 43)\n")
    write_files(tmp_path, {"ex/check.py": checker, **({} if typed else {"ex/exercise.yaml": "checker: check.py"})})
    flags = ["--checker", f"python3 {tmp_path}/ex/check.py"] if typed else []
    results = graded(tmp_path, CASES, {"other.py": DOUBLES.replace("2 * n", "2 * n + 10"), "idle.py": "pass",
                                       "wrong.py": DOUBLES.replace("2 *", "3 *")}, *flags)
    assert {name: result["verdict"] for name, result in results.items()} == \
        {"other": "AC", "idle": "WA", "wrong": "WA"}


def test_a_changed_file_regrades_its_case(tmp_path):
    flags = ["--results", tmp_path / "r.jsonl"]
    graded(tmp_path, CASES, {"ada.py": DOUBLES}, *flags, status=0)
    assert verdicts(graded(tmp_path, {"2.written/out.txt": "5\n"}, {}, *flags)["ada"]) == {"1": "AC", "2": "WA"}


def test_a_handout_has_the_visible_files_alone(tmp_path):
    write_files(tmp_path, {"ex/1.in": "1\n", "ex/1.written/out.txt": "2\n", "ex/secret/2.in": "70001\n",
                           "ex/secret/2.written/out.txt": "140002\n", "p.py": DOUBLES})
    judge("export", tmp_path / "ex", tmp_path / "out")
    assert verdicts(grade_one(tmp_path / "out", tmp_path / "p.py")) == {"1": "AC"}
    assert not any("140002" in path.read_text() for path in (tmp_path / "out").rglob("*") if path.is_file())


def test_each_case_has_its_own_variables(tmp_path):
    cases = {"1.in": "", "1.ans": "a b\n", "1.yaml": "env: {WHO: a b}", "2.in": "", "2.ans": "None\n",
             "3.yaml": "args: []\nenv: {WHO: 7, LANG: C}", "3.ans": "7\n"}
    results = graded(tmp_path, cases, {"right.py": "import os; print(os.getenv('WHO'))", "idle.py": "pass"})
    assert results["right"]["score"] == 100 and results["idle"]["cases"][0]["environment"] == "'WHO=a b'"
    judge("check", tmp_path / "ex", "--", "sh", "-c", "echo ${WHO-None}")


@pytest.mark.parametrize("settings, said", [
    ("env: [A]", "env"), ("env: {A=B: c}", "letters, digits and _"), ("env: {A: [1]}", "A"),
    ("status: bad", "`nonzero`")])
def test_a_wrong_setting_is_named(tmp_path, settings, said):
    write_files(tmp_path, {"1.in": "", "1.ans": "", "1.yaml": settings})
    assert said in judge("grade", tmp_path, "--", "cat", status=2).stderr


def test_nonzero_is_any_status_but_0_and_no_signal(tmp_path):
    results = graded(tmp_path, {"1.in": "", "1.ans": "no\n", "1.yaml": "status: nonzero"}, {
        "one.py": "print('no'); exit(1)", "many.py": "print('no'); exit(200)", "zero.py": "print('no')",
        "killed.py": "import os; print('no', flush=True); os.abort()"})
    assert {name for name, result in results.items() if result["score"]} == {"one", "many"}
    assert first_messages(results)["zero"] == "exit status: expected any but 0, got 0"
    judge("check", tmp_path / "ex", "--", "sh", "-c", "echo no; exit 3")
