"""A regrade without the download or the roster keeps what they said of each student."""
import pytest

from common import json_lines, judge
from course_sites import (blackboard_attempt, canvas_name, canvas_roster, moodle_group_name, moodle_name,
                          moodle_roster, program, rows_of, table, with_column)

SENT, EXTENDED = "Sunday, 4 October 2026, 9:00 AM", "Saturday, 3 October 2026, 11:59 PM"
LATE = ["--late-penalty", 10, "--due", "2026-10-01"]


def moodle():
    files = {moodle_name("Ann", 11, "main.py"): program(100), moodle_name("Bo", 12, "main.py"): program(75)}
    rows = with_column(moodle_roster([("Ann Lee", 11, SENT), ("Bo Ng", 12, SENT)]), "Status",
                       [f"Draft (not submitted) - Extension granted until: {EXTENDED}", "Submitted for grading"])
    return files, with_column(rows, "Due date", ["", "Friday, 2 October 2026, 11:59 PM"]), [90, 55]


def moodle_groups():
    files = {moodle_group_name("Team: A", 13, "main.py"): program(100),
             moodle_group_name("B", 11, "main.py"): program(75)}
    rows = with_column(moodle_roster([("Ann", 11, SENT), ("Bo", 12, SENT), ("Cy", 13, SENT)]), "Group",
                       ["Team: A", "Team: A", "B"])
    return files, with_column(rows, "Due date", ["", EXTENDED, ""]), [70, 90, 45]


def canvas():
    files = {canvas_name("Lee, Ann", 11, 1, "main-1.py", late=True): program(100),
             canvas_name("Ng, Bo", 12, 2, "main.py"): "import part\n",
             canvas_name("Ng, Bo", 12, 3, "part.py"): program(75)}
    return files, canvas_roster([("Lee, Ann", 11, ""), ("Ng, Bo", 12, "EX")]), [90, 75]


def blackboard():
    files = {**blackboard_attempt("Ann Lee", "a_lee", "2026-10-02-09-00-00", {"main.py": program(100)}),
             **blackboard_attempt("Bo Lee", "lee", "2026-10-01-09-00-00", {"main.py": program(75)})}
    return dict(reversed(files.items())), [["id", "grade"], ["a_lee", "EX"], ["lee", ""]], [90, 75]


def classroom():
    files = {"a-b-ann.py": program(100), "a-b-bo.py": program(75), "a-b-bo.pdf": "%PDF"}
    return files, [["identifier", "github_username", "grade"], ["s1", "ann", "EX"], ["s2", "bo", ""]], [100, 75]


def regrade(desk, *arguments, status=None):
    done = judge("grade", "./echo", *arguments, "--no-diagnose", "--results", "r.jsonl", cwd=desk.folder,
                 status=status)
    assert status is not None or done.returncode in (0, 1), done.stderr
    return done


def known(desk):
    lines = json_lines(desk.report("r.jsonl", "--format", "jsonl").stdout)
    return [(line["submission"], line["score"], line["student"], line.get("steps")) for line in lines]


@pytest.mark.parametrize("site", [moodle, moodle_groups, canvas, blackboard, classroom])
def test_every_way_to_grade_again_knows_the_students(desk, site):
    files, roster, scores = site()
    desk.write({"roster.csv": table(roster), **{f"class/{name}": text for name, text in files.items()}})
    desk.grade("--roster", "roster.csv", "--results", "r.jsonl", *LATE, download="class")
    before = known(desk)
    assert [score for _, score, _, _ in before] == scores
    first = json_lines(desk.read("r.jsonl"))
    [best] = [line["submission"] for line in first if line["score"] == 100]
    desk.write({f"mended/{best}.py": "# mended\n" + program(100)})
    [own] = [f"class/{name}" for name, text in files.items() if text == program(100)]
    everybody = [f"class/{path.name}" for path in (desk.folder / "class").iterdir()]
    for arguments in [f"mended/{best}.py"], [own], [own, "--roster", "roster.csv"], everybody, ["--class", "class"]:
        regrade(desk, *arguments, "--rerun")
        assert known(desk) == before, arguments


def test_a_gradebook_from_one_group_would_give_the_others_nothing(desk):
    files, roster, _ = moodle_groups()
    desk.write({"roster.csv": table(roster), **{f"class/{name}": text for name, text in files.items()}})
    desk.grade("--roster", "roster.csv", "--results", "r.jsonl", download="class")
    done = regrade(desk, "class/B_11_assignsubmission_file", "--roster", "roster.csv", "--format", "gradebook",
                   status=2)
    assert "Team A_13" in done.stderr


def test_a_newer_roster_and_a_forgotten_deadline_count(desk):
    files, roster, _ = moodle()
    desk.download(files)
    desk.write({"roster.csv": table(roster),
                "newer.csv": table(moodle_roster([("Ann", 11, SENT), ("Bo", 12, SENT)]))})
    desk.grade("--roster", "roster.csv", "--results", "r.jsonl", *LATE)
    assert desk.scores("--roster", "newer.csv", "--results", "r.jsonl") == {"11": 70, "12": 45}
    assert desk.scores("--forget", "due", "--results", "r.jsonl") == {"11": 100, "12": 75}


def test_a_report_that_is_named_beside_its_program_is_no_student(desk):
    desk.write({"a/ann.py": program(75), "a/ann.pdf": "%PDF", "b/ann.pdf": "%PDF"})
    done = judge("grade", "./echo", "a/ann.pdf", "a/ann.py", "b/ann.pdf", "--format", "csv", cwd=desk.folder,
                 status=1)
    assert sorted(row[3] for row in rows_of(done.stdout)[1:]) == ["0", "75"]
