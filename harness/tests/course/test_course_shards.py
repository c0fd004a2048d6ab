"""`--shard`: the parts of a class, and joining them."""
import pytest

from common import json_lines, judge
from course_sites import canvas_imports, canvas_name, canvas_roster, program, table

SCORES = {11: 0, 12: 25, 13: 50, 14: 75, 15: 100}
GRADEBOOK = ["--roster", "roster.csv", "--format", "gradebook"]


@pytest.fixture(autouse=True)
def canvas_class(desk):
    desk.download({canvas_name("Lee, Ann", id, id + 100, "a.py"): program(score) for id, score in SCORES.items()})
    desk.write({"roster.csv": table(canvas_roster([("Lee, Ann", id, "") for id in [*SCORES, 16]]))})


def grade_parts(desk, count, *arguments):
    paths = [f"new/parts/{part}.jsonl" for part in range(1, count + 1)]
    for part, path in enumerate(paths, 1):
        desk.grade("--shard", f"{part}/{count}", "--results", path, *arguments, status=0 if part > 5 else None)
    return paths


@pytest.mark.parametrize("count", [1, 2, 7])
def test_the_parts_hold_each_student_once(desk, count):
    paths = grade_parts(desk, count)
    ids = [line["student"]["id"] for path in paths for line in json_lines(desk.read(path))]
    assert sorted(ids) == [str(id) for id in SCORES]
    joined = desk.report(*paths, *GRADEBOOK).stdout
    assert canvas_imports(joined) == {**{id: str(score) for id, score in SCORES.items()}, 16: "0"}
    assert joined == desk.grade(*GRADEBOOK).stdout


def test_the_parts_get_the_same_random_cases(desk):
    desk.write({"echo/exercise.yaml": "solution: s.py\ngenerator: g.py\nrandom: 2\n",
                "echo/s.py": "print(input())\n", "echo/g.py": "import sys\nprint(sys.argv[1])\n"})
    lines = [line for path in grade_parts(desk, 3) for line in json_lines(desk.read(path))]
    assert len({tuple(case["input"] for case in line["cases"][4:]) for line in lines}) == 1
    assert {len(line["cases"]) for line in lines} == {6}


def test_no_gradebook_is_made_from_a_missing_or_unfinished_part(desk):
    one, two = grade_parts(desk, 2)
    done = desk.report(one, *GRADEBOOK, "-o", "upload.csv", "--feedback-zip", "f.zip", status=2)
    assert "2 of 5 students have no result, because part 2/2 is missing" in done.stderr
    assert not (desk.folder / "upload.csv").exists() and not (desk.folder / "f.zip").exists()
    done = desk.report(one, "--roster", "roster.csv")
    assert "warning: 2 of 5" in done.stderr and "no submission" not in done.stdout
    desk.write({one: desk.read(one)[:-40]})
    assert "1 of 5 students have no result, because part 1/2" in desk.report(one, two, *GRADEBOOK, status=2).stderr
    assert "2 of 3 unchanged" in desk.grade("--shard", "1/2", "--results", one).stderr
    assert canvas_imports(desk.report(one, two, *GRADEBOOK).stdout)[15] == "100"


def test_parts_of_different_splits_are_not_joined(desk):
    desk.grade("--shard", "1/2", "--results", "a.jsonl")
    desk.grade("--shard", "2/3", "--results", "b.jsonl")
    assert "different numbers of parts" in desk.report("a.jsonl", "b.jsonl", *GRADEBOOK, status=2).stderr


def test_parts_of_two_downloads_of_one_size_are_not_joined(desk):
    desk.grade("--shard", "1/2", "--results", "a.jsonl")
    desk.download({canvas_name("Lee, Ann", id, id + 100, "a.py"): program(100) for id in range(12, 17)})
    desk.grade("--shard", "2/2", "--results", "b.jsonl")
    assert "different downloads" in desk.report("a.jsonl", "b.jsonl", *GRADEBOOK, status=2).stderr


def test_a_part_takes_the_whole_roster_and_all_adjustments(desk):
    desk.write({"a.csv": "student,add\n11,1\n12,1\n16,1\n"})
    assert desk.scores("--shard", "2/2", "--roster", "roster.csv", "--adjust", "a.csv") == {"12": 26, "14": 75}
    assert "needs every part" in desk.grade("--shard", "2/2", *GRADEBOOK, status=2).stderr


def test_a_later_regrade_joins_the_parts(desk):
    paths = grade_parts(desk, 2)
    desk.write({"leeann_11.py": program(100)})
    judge("grade", "./echo", "leeann_11.py", "--results", "later.jsonl", cwd=desk.folder)
    assert canvas_imports(desk.report(*paths, "later.jsonl", *GRADEBOOK).stdout)[11] == "100"


def test_named_submissions_are_dealt_whatever_their_order(desk):
    desk.write({f"{name}.py": program(100) for name in "abc"})
    for part, names in (1, "abc"), (2, "cab"):
        judge("grade", "./echo", *(f"{name}.py" for name in names), "--shard", f"{part}/2", "--results", "r.jsonl",
              cwd=desk.folder)
    assert sorted(line["submission"] for line in json_lines(desk.read("r.jsonl"))) == ["a", "b", "c"]


def test_a_class_may_be_finished_without_parts(desk):
    desk.write({"a.py": program(25), "b.py": program(50), "roster.csv": "id\na\nb\n"})
    for part in ["--shard", "1/2"], []:
        judge("grade", "./echo", "a.py", "b.py", *part, "--results", "r.jsonl", cwd=desk.folder, status=1)
    assert desk.report("r.jsonl", *GRADEBOOK).stdout == "id,score\na,25\nb,50\n"


@pytest.mark.parametrize("typed", ["0/2", "3/2", "1", "1/0", "a/b", "1/2/3", "/2", "-1/2"])
def test_a_bad_part_is_refused(desk, typed):
    assert "expected K/N" in desk.grade(f"--shard={typed}", status=2).stderr
