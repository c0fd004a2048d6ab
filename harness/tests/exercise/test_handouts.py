"""No hidden case and no solution reaches students, in a handout or among the files that their programs get."""
import random
import tarfile

import pytest

from archives import WRITERS, packed_as
from common import SANITIZED, judge
from course_sites import zipped
from doublers import DOUBLE
from grading import grade_one, verdicts, write_files

SOLUTION = "read n; echo $((n + n)) # the model\n"
CHECKER = 'read n; [ "$n" = "$(cat "$2")" ] && exit 42; exit 43\n'
EXERCISE = {"cases/sample/1.in": "1\n", "cases/sample/1.ans": "2\n", "cases/secret/7.in": "70001\n",
            "cases/secret/7.ans": "140002\n", "solution.sh": SOLUTION, "kit/plain": "for all\n",
            "check/main.sh": CHECKER}
SECRETS = ("70001", "140002", "the model")
# Its answer is wrong, and so is shown: all that it can read.
READER = "echo $(find . -type f ! -name s.sh -exec cat {} +)\n"


def exercise(here, settings, files=()):
    manifest = f"solution: solution.sh\n{settings}\n"
    return write_files(here / "ex", {**EXERCISE, "exercise.yaml": manifest, **dict(files)})


def export(folder):
    """The handout's files, by name."""
    handout = folder.parent / "handout"
    judge("export", folder, handout, binary=SANITIZED)
    return {str(path.relative_to(handout)): path.read_bytes() for path in handout.rglob("*") if path.is_file()}


def leaks(files):
    return [(name, secret) for name, contents in files.items() for secret in SECRETS if secret.encode() in contents]


def run(folder, source, *flags, status=None):
    write_files(folder.parent, {"s.sh": source})
    return grade_one(folder, folder.parent / "s.sh", "--no-diagnose", *flags, status=status, binary=SANITIZED)


@pytest.mark.parametrize("settings", [
    "include: [cases]", "include: [cases/secret]", "include: [kit, cases]\nhide: secret/7", "include: ['..']",
    "checker: sh check/main.sh \"$@\" cases/secret/7.ans solution.sh"])
def test_what_the_settings_name_is_screened_and_the_handout_still_grades(tmp_path, settings):
    write_files(tmp_path, {"week2/cases/secret/1.in": "70001 and more\n"})
    assert leaks(export(exercise(tmp_path, settings))) == []
    assert verdicts(run(tmp_path / "handout", DOUBLE)) == {"sample/1": "AC"}


def test_no_way_of_copying_gets_a_secret_into_the_handout(tmp_path):
    chance = random.Random(1)
    folder = exercise(tmp_path, "include: kit\nchecker: check")
    ways = [lambda path, secret: path.symlink_to(secret), lambda path, secret: path.hardlink_to(secret),
            lambda path, secret: path.symlink_to(secret.parent),
            lambda path, secret: path.write_bytes(secret.read_bytes()),
            lambda path, secret: path.write_bytes(b"\xef\xbb\xbf" + secret.read_bytes().replace(b"\n", b"\r\n")),
            lambda path, secret: path.write_text(secret.read_text().strip().replace(" ", "\t"))]
    for number in range(60):
        place = folder / chance.choice(["kit", "kit/a/b", "check", "check/.data"])
        place.mkdir(parents=True, exist_ok=True)
        secret = folder / chance.choice(["cases/secret/7.in", "cases/secret/7.ans", "solution.sh"])
        chance.choice(ways)(place / f"f{number}{chance.choice(['', '.txt', '.in', '.sh'])}", secret)
    (folder / "README.md").symlink_to("solution.sh")
    assert sorted(export(folder)) == [
        "cases/sample/1.ans", "cases/sample/1.in", "check/main.sh", "exercise.yaml", "kit/plain"]


def test_what_tools_leave_beside_the_solution_stays_with_it(tmp_path):
    left = {f"check/{name}": name for name in "model.c model.c~ .model.c.swp model.o model model.h".split()}
    folder = exercise(tmp_path, "", {**left, "exercise.yaml": "solution: check/model.c\nchecker: check"})
    assert sorted(name for name in export(folder) if "check" in name) == ["check/main.sh", "check/model.h"]


def test_an_archive_is_looked_into(tmp_path):
    inner = zipped({"t/x.txt": "140002\n"})
    folder = exercise(tmp_path, "include: kit", {"kit/all.zip": zipped({"inner.zip": inner}), "kit/shut.zip": "PK",
                                                 "kit/samples.zip": zipped({"1.in": "1\n", "1.ans": "2\n"})})
    with tarfile.open(folder / "kit/model.tar.gz", "w:gz") as archive:
        archive.add(folder / "solution.sh", "a.sh")
    assert [name for name in sorted(export(folder)) if "kit" in name] == ["kit/plain", "kit/samples.zip"]


def test_every_kind_of_archive_is_looked_into_with_its_litter(tmp_path):
    kit = {f"kit/{name}.{ending}": packed_as(ending, {"hw/notes.txt": "Read me.", ".git/a.sh~": text})
           for ending in WRITERS for name, text in {"model": SOLUTION, "starter": "read n\n"}.items()}
    given = export(exercise(tmp_path, "include: kit", kit))
    assert {name for name in given if name in kit} == {f"kit/starter.{ending}" for ending in WRITERS}


SHORT = {"cases/secret/8.in": "11\n", "cases/secret/8.ans": "22\n", "cases/secret/9.in": "1\n",
         "cases/secret/9.ans": "2\n", "cases/secret/0.in": "", "cases/secret/0.ans": "0\n"}


@pytest.mark.parametrize("files, leak", [
    ({"8.ans": "22\n"}, "certain"), ({"9.ans": "2\n"}, "certain"), ({"1.in": "1\n", "1.ans": "2\n"}, None),
    ({"a.in": "11\n", "a.out": "22"}, "certain"), ({"a.txt": "11\n", "b.txt": "22\n"}, "likely"),
    ({"key.txt": "140002\n"}, "likely"), ({"key.ans": "22\n"}, "likely"),
    ({"lives.txt": "11\n", "highscore.txt": "0\n", "__init__.py": ""}, None)])
def test_a_copy_is_told_from_a_coincidence(tmp_path, files, leak):
    folder = exercise(tmp_path, "include: kit", {**SHORT, **{f"kit/{name}": text for name, text in files.items()}})
    kept = sorted(["plain", *([] if leak else files)])
    assert sorted(name.removeprefix("kit/") for name in export(folder) if name.startswith("kit/")) == kept
    if leak == "likely":
        assert "every submission could read it" in judge("grade", folder, folder / "check", status=2).stderr
    else:
        listed = run(folder, "echo $(ls | grep -vx s.sh)\n", "--case", "sample/1")["cases"][0]["diff"]
        assert sorted(listed.splitlines()[-1][1:].split()) == kept


@pytest.mark.parametrize("settings", ["include: cases", "include: kit"])
def test_a_program_finds_no_hidden_case_among_its_files(tmp_path, settings):
    folder = exercise(tmp_path, settings, {"kit/old/7.in": "70001\r\n", "kit/old/7.ans": "140002\r\n"})
    (folder / "kit/link").symlink_to("old/7.ans")
    cases = run(folder, READER)["cases"]
    assert [case["name"] for case in cases] == ["sample/1", "secret/7"]
    assert leaks({"diff": cases[0]["diff"].encode()}) == []


def test_a_solution_may_share_its_driver_and_cases_their_data(tmp_path):
    driver, words = "source twice.sh; read n; twice $n\n", "some words\n"
    folder = exercise(tmp_path, "", {
        "exercise.yaml": "solution: model\ninclude: kit", "model/main.sh": driver, "kit/main.sh": driver,
        "model/twice.sh": "twice() { echo $(($1 * 2)); } # the model\n", "shared/words": words})
    for place in ("kit", "cases/sample/1.files", "cases/secret/7.files"):
        (folder / place).mkdir(exist_ok=True)
        (folder / place / "words").symlink_to(folder / "shared/words")
    (folder / "kit/hint.txt").write_bytes((folder / "model/twice.sh").read_bytes())
    assert "kit/main.sh" not in export(folder), "with hint.txt, it is the whole solution"
    (folder / "kit/hint.txt").unlink()
    assert {"kit/main.sh", "kit/words", "cases/sample/1.files/words"} <= set(export(folder))


def test_what_an_earlier_export_let_through_is_refused(tmp_path):
    write_files(tmp_path, {"handout/kit/key.txt": "140002\n"})
    refusal = judge("export", exercise(tmp_path, ""), tmp_path / "handout", status=2).stderr
    assert "key.txt is there already, and has the same text as" in refusal


# Kattis packages.

CURRENT = "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n"
PACKAGE = {"data/secret/7.in": "70001\n", "data/secret/7.ans": "140002\n", "submissions/accepted/a.sh": SOLUTION}


def package(here, problem, sample, files=()):
    samples = {f"data/sample/1.{ending}": text for ending, text in sample.items()}
    return write_files(here / "p", {"problem.yaml": problem, **PACKAGE, **samples, **dict(files)})


def feedback(folder, source):
    write_files(folder.parent, {"s.sh": source})
    judge("grade", folder, folder.parent / "s.sh", "--feedback-dir", folder.parent / "fb", "--results",
          folder.parent / "r.jsonl", status=1, binary=SANITIZED)
    return (folder.parent / "fb/s.txt").read_text()


def samples(files):
    return {name.removeprefix("data/sample/1."): text.decode()
            for name, text in files.items() if "sample/1." in name}


def test_a_packages_public_folders_are_screened(tmp_path):
    sample = {"in": "1\n", "ans": "2\n", "yaml": "# a trap\ndescription: a trap\nhint: Add."}
    folder = package(tmp_path, CURRENT, sample, {
        "attachments/templates/bash/start.sh": SOLUTION, "attachments/tool.sh": "cat\n", "attachments/-": "70001!",
        "statement/problem.en.md": "Twice.\n", "statement/big.txt": "70001\n", "include/default/k": "140002\n",
        "output_validator/main.sh": CHECKER, "output_validator/model.txt": SOLUTION})
    (folder / "attachments/data").symlink_to("../data")
    files = export(folder)
    assert leaks(files) == []
    assert b"Add." in files["data/sample/1.yaml"] and b"trap" not in files["data/sample/1.yaml"]
    assert {"attachments/tool.sh", "statement/problem.en.md", "output_validator/main.sh"} <= set(files)


@pytest.mark.parametrize("sample, given, shown", [
    ({"out": "6\n"}, {"in": "3\n", "ans": "6\n"}, ["\n    3\n", "-6"]),
    ({"ans.statement": "six\n", "ans.download": "6\n"}, {"in": "3\n", "ans": "6\n", "ans.statement": "six\n"},
     ["-six"]),
    ({"ans.statement": "six\n"}, {"in.download": "3\n", "ans.download": "six\n"}, ["-six"])])
def test_a_private_answer_is_neither_given_nor_shown(tmp_path, sample, given, shown):
    folder = package(tmp_path, CURRENT, {"in": "3\n", "ans": "000006\n", **sample},
                     {"data/test_group.yaml": "output_validator_args: [float_tolerance, '0']"})
    assert samples(export(folder)) == given
    for _ in ("fresh", "stored"):
        text = feedback(folder, "echo 5\n")
        assert "000006" not in text and [part for part in shown if part not in text] == []


def test_a_private_input_is_neither_given_nor_shown(tmp_path):
    folder = package(tmp_path, CURRENT, {"in": "8642\n", "ans": "17284\n", "in.statement": "a number\n",
                                         "in.download": "4\n", "out": "8\n"},
                     {"input_validators/v.sh": "exit 42\n", "attachments/copy.in": "8642\n"})
    files = export(folder)
    assert samples(files) == {"in": "4\n", "ans": "8\n", "in.statement": "a number\n"}
    assert "attachments/copy.in" not in files
    text = feedback(folder, "echo 5\n")
    assert "a number" in text and "8642" not in text and "17284" not in text
    write_files(folder, {"data/sample/1.in.statement": "any number\n"})
    assert "any number" in feedback(folder, "echo 5\n")
    assert run(tmp_path / "handout", DOUBLE)["verdict"] == "AC"


def test_an_answer_that_the_validator_cannot_use_is_only_for_reading(tmp_path):
    validator = 'read word n < "$2"; [ $word = wanted ] || exit 1; read m; [ $m = $n ] && exit 42; exit 43\n'
    folder = package(tmp_path, CURRENT, {"in": "3\n", "ans": "wanted 6\n", "out": "6\n"},
                     {"output_validator/v.sh": validator, "data/secret/7.ans": "wanted 140002\n"})
    files = export(folder)
    assert b"no cases here" in files.pop("README.md")
    assert files == {"data/sample/1.in.download": b"3\n", "data/sample/1.ans.download": b"6\n"}


ASKS = 'cat "$1"; read n; [ "$n" = "$(cat "$2")" ] && exit 42; exit 43\n'
TALK = "<a number\n>twice that\n"


@pytest.mark.parametrize("problem, validator, more, given", [
    ("validation: custom interactive\nlimits: {time_limit: 2}", "output_validators", {}, {}),
    (CURRENT + "type: interactive", "output_validator", {"in.download": "4\n", "ans.download": "8\n"},
     {"in": "4\n", "ans": "8\n"})])
def test_an_interactive_sample_is_its_interaction(tmp_path, problem, validator, more, given):
    folder = package(tmp_path, problem, {"in": "8642\n", "ans": "17284\n", "interaction": TALK, **more},
                     {f"{validator}/v.sh": ASKS, "data/sample/more.interaction": TALK})
    files = export(folder)
    assert samples(files) == {"interaction": TALK, **given} and "data/sample/more.interaction" in files
    assert (f"{validator}/v.sh" in files) == bool(given)
    text = feedback(folder, "read n; echo 5\n")
    assert ">twice that" in text and "8642" not in text and "17284" not in text
