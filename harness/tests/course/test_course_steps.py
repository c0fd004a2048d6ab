"""Lateness, adjustments and regrades, and that every report tells the same."""
import json

import pytest

from common import json_lines, judge
from course_sites import (blackboard_attempt, canvas_name, moodle_name, moodle_roster, program, rows_of, table,
                          unzipped)

DUE = ["--due", "2026-10-01 23:59"]


@pytest.fixture(name="graded")
def graded_blackboard_class(desk):
    """Each earns 75. Two share a name."""
    times = {"ontime": "10-01-23-59-59", "second": "10-02-00-00-00", "day": "10-02-23-59-59",
             "two": "10-03-00-00-00", "month": "11-01-12-00-00"}
    files = {}
    for user, time in times.items():
        name = "Ann Lee" if "o" in user else "Bo Ng"
        files |= blackboard_attempt(name, user, f"2026-{time}", {"a.py": program(75)})
    desk.download(files)
    desk.grade("--results", "r.jsonl", "--late-penalty", 10, *DUE)
    return desk


def scores(desk, *arguments):
    lines = json_lines(desk.report("r.jsonl", "--format", "jsonl", *arguments).stdout)
    return [line["score"] for name in ("ontime", "second", "day", "two", "month") for line in lines
            if line["submission"] == name]


def test_each_started_day_costs_a_share_of_the_full_points(graded):
    assert {line["score"] for line in json_lines(graded.read("r.jsonl"))} == {75}
    assert scores(graded) == [75, 65, 65, 55, 0]
    assert scores(graded, "--points", 20) == [15, 13, 13, 11, 0]
    assert scores(graded, "--late-penalty", 0) == [75] * 5
    assert scores(graded, "--late-penalty", 2.5, "--due", "2026-10-02") == [75, 75, 75, 72.5, 0]
    assert scores(graded, "--due", "2026-10-01 23:59:58") == [65, 65, 55, 55, 0]


def test_reporting_a_report_takes_the_penalty_once(graded):
    graded.write({"r.jsonl": graded.report("r.jsonl", "--format", "jsonl").stdout})
    assert scores(graded) == [75, 65, 65, 55, 0]


def test_the_exercise_may_hold_the_deadline(graded):
    graded.write({"echo/exercise.yaml": "due: 2026-10-02 23:59\nlate-penalty: 50\n"})
    assert graded.scores() == {"ontime": 75, "second": 75, "day": 75, "two": 25, "month": 0}


def test_adjustments(graded):
    graded.write({"a.csv": "student,score,add,late days,note\nontime,,-80,,\nsecond,90,,,\nDAY,50,2.5,,\n"
                           "two,,1,1,\nmonth,,5,,\n"})
    assert scores(graded, "--adjust", "a.csv") == [0, 90, 52.5, 66, 5]
    assert graded.scores("--adjust", "a.csv", "--late-penalty", 10, *DUE, "--results", "r.jsonl")["day"] == 52.5
    assert scores(graded) == [75, 65, 65, 55, 0]
    graded.write({"a.csv": "\ufeffNote;Late_Days;Student;Add\r\n;;;\r\n\"a;b\";0;two;+1,5\r\n"})
    assert scores(graded, "--adjust", "a.csv") == [75, 65, 65, 76.5, 0]


def test_adjustments_take_ids_as_a_spreadsheet_saves_them(desk):
    desk.download({f"{id}.py": program(25) for id in ("0011", "12", "7", "007")})
    desk.write({"a.csv": "student,add\n11,1\n12.0,2\n7,3\n"})
    assert desk.scores("--adjust", "a.csv", "--results", "r.jsonl") == {"0011": 26, "12": 27, "7": 28, "007": 25}
    desk.write({"a.csv": "student,add\n07,1\n"})
    assert "could be" in desk.report("r.jsonl", "--adjust", "a.csv", status=2).stderr


def test_a_report_agrees_with_the_last_run_although_nothing_ran(desk):
    for late, penalty, score in (False, 10, 75), (True, 10, 65), (True, 20, 55), (False, 20, 75):
        desk.download({canvas_name("Lee, Ann", 11, 1, "a.py", late): program(75)})
        assert desk.scores("--results", "r.jsonl", "--late-penalty", penalty) == {"11": score}
        assert json.loads(desk.report("r.jsonl", "--format", "jsonl").stdout)["score"] == score


def test_bad_adjustments_name_the_cause(graded):
    for text, message in [
        ("student,add\nsecnod,1\n", 'line 2: unknown student "secnod"; did you mean "second"? Only'),
        ("student,add\nAnn Lee,1\n", "could be"),
        ("student,add\nday,1\nBo Ng,2\n", "lines 2 and 3 are both about day"),
        ("student,add\n,1\n", "line 2 names no student"),
        ("student,score\nday,-1\n", 'line 2: score: expected points from 0 up, such as 7.5, found "-1"'),
        ("student,score\nday,80%\n", 'found "80%"'),
        ("student,score\nday,7,5\n", "past the last column"),
        ("student,late days\nday,1.5\n", "a whole number of days"),
        ("student,points\nday,1\n", "expected a column score, add, late days or note"),
        ("student,add,add\nday,1,2\n", 'two columns are called "add"'),
        ("id,add\nday,1\n", "expected a header with student"),
    ]:
        graded.write({"a.csv": text})
        flags = ["--adjust", "a.csv"]
        for done in graded.report("r.jsonl", *flags, status=2), graded.grade(*flags, status=2):
            assert "a.csv: " in done.stderr and message in done.stderr and not done.stdout
    graded.write({"a.csv": "student,ad,score\nday,1,750\n"})
    notes = graded.report("r.jsonl", "--adjust", "a.csv").stderr
    assert 'the column "ad" is none of' in notes and "day now has 750 of 100 points" in notes


@pytest.mark.parametrize("due", ["Friday", "2026-02-30", "01/10/2026", "2026-10-01T23:59Z"])
def test_a_deadline_is_never_guessed(desk, due):
    assert "--due: expected a time" in desk.grade("--due", due, status=2).stderr


def test_lateness_that_cannot_be_known_is_said(desk):
    desk.download({canvas_name("Lee, Ann", 11, 1, "a.py", late=True): program(100)})
    assert "--due changes nothing" in desk.grade("--late-penalty", 10, *DUE).stderr
    desk.download({moodle_name("Ann Lee", 11, "a.py"): program(100)})
    assert "worksheet" in desk.grade("--late-penalty", 10, *DUE).stderr
    assert "nobody is late" in desk.grade("--late-penalty", 10).stderr
    desk.write({"roster.csv": table(moodle_roster([("Ann Lee", 11, "2/10/26 9:14")]))})
    assert "line 2: expected a time" in desk.grade("--roster", "roster.csv", *DUE, status=2).stderr


def test_every_report_shows_the_same_steps(desk):
    desk.download({moodle_name("Ann Lee", 11, "a.py"): program(75)})
    desk.write({"roster.csv": table(moodle_roster([("Ann Lee", 11, "Friday, October 2, 2026, 9:14 AM")])),
                "a.csv": "student,add,note\nAnn Lee_11,2,Well argued.\n"})
    desk.grade("--results", "r.jsonl")

    def report(format):
        return desk.report("r.jsonl", "--roster", "roster.csv", "--adjust", "a.csv", "--late-penalty", 10, *DUE,
                           "--format", format, "--feedback-dir", "feedback", "--feedback-zip", "f.zip").stdout

    texts = {format: report(format) for format in ("text", "tap", "junit", "gradescope", "gradebook")}
    texts["feedback"] = desk.read("feedback/Ann Lee_11.txt")
    for format, text in texts.items():
        assert "graded 75, late -10 (1 day), adjusted +2, final 67" in text and "Well argued." in text, format
    assert list(unzipped(desk.folder / "f.zip").values()) == [texts["feedback"]]
    assert texts["feedback"].endswith("Score: 67 of 100\n") and rows_of(texts["gradebook"])[1][4] == "67"
    assert json.loads(texts["gradescope"])["score"] == json.loads(report("jsonl"))["score"] == 67
    row = dict(zip(*rows_of(report("csv"))))
    assert [row[key] for key in ("score", "graded", "late", "adjusted", "final")] == ["67", "75", "-10", "2", "67"]


def test_feedback_opens_with_what_to_fix_and_says_it_once(desk):
    desk.download({"ann.py": "raise SystemExit('no such file')\n"})
    desk.grade("--feedback-zip", "f.zip")
    lines = unzipped(desk.folder / "f.zip")["ann.txt"].splitlines()
    assert lines[1].startswith("  Fix first: case 1") and sum("(as 1)" in line for line in lines) == 3


def test_a_regrade_lists_whose_score_changed(desk):
    desk.download({"ann.py": program(75), "bo.py": program(100), "cy.py": program(25)})
    assert "changed" not in desk.grade("--results", "r.jsonl").stderr
    desk.write({"echo/4.ans": "0\n"})
    notes = desk.grade("--results", "r.jsonl").stderr
    changes = ["3 scores changed, as graded:", "ann: 75 -> 100", "bo: 100 -> 75", "cy: 25 -> 50"]
    assert "\njudge:   ".join(changes) in notes
    desk.write({"cy.py": program(50), "bo.py": "# the same\n" + program(100)})
    notes = judge("grade", "./echo", "cy.py", "bo.py", "--results", "r.jsonl", cwd=desk.folder, status=1).stderr
    assert "1 score changed" in notes and "cy: 50 -> 75" in notes
    assert "score" not in desk.grade("--results", "r.jsonl", "--case", "1").stderr
