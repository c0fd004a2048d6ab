"""Work that a group hands in: every member gets its score, and nobody gets another group's."""
import pytest

from common import json_lines
from course_sites import (canvas_attaches, canvas_imports, canvas_name, canvas_roster, moodle_attaches,
                          moodle_group_name, moodle_imports, moodle_name, moodle_roster, program, rows_of, table,
                          unzipped, with_column)

BACK = ["--roster", "roster.csv", "--format", "gradebook"]
SENT = "Saturday, 3 October 2026, 9:14 AM"
CANVAS_CLASS = [("Lee, Ann", 101, ""), ("Ng, Bo", 102, ""), ("Moss, Al", 103, "4.00"), ("Roy, Di", 104, "")]


def worksheet(groups, absent=()):
    """The participants are numbered from 11."""
    students = [(f"Student {'ABCDEFG'[i]}", 11 + i, "-" if 11 + i in absent else SENT) for i in range(len(groups))]
    return with_column(moodle_roster(students), "Group", groups)


def grades(done):
    return [grade for grade, _ in moodle_imports(done.stdout).values()]


def test_canvas_teammates_keep_their_cells(desk):
    desk.download({canvas_name("Team 1", 101, 5001, "main.py"): program(75),
                   canvas_name("Di Roy", 104, 5002, "main.py"): program(50)})
    desk.write({"roster.csv": table(canvas_roster(CANVAS_CLASS)), "a.csv": "student,score\n102,60\n"})
    for done in desk.grade(*BACK, "--results", "r.jsonl", "--feedback-zip", "f.zip"), desk.report("r.jsonl", *BACK):
        assert canvas_imports(done.stdout) == {101: "75", 102: "", 103: "4.00", 104: "50"}
        assert "Ng, Bo; Moss, Al" in done.stderr and "team1_101 is named as a group's work" in done.stderr
    assert canvas_attaches(unzipped(desk.folder / "f.zip"), {101: {5001}, 104: {5002}}).keys() == {101, 104}
    assert "mean 62.5%" in desk.report("r.jsonl", "--roster", "roster.csv").stdout
    assert canvas_imports(desk.report("r.jsonl", *BACK, "--adjust", "a.csv").stdout)[102] == "60"


@pytest.mark.parametrize("name, is_own", [("O’Neil-Ünal, Zoë", True), ("李, 安", True), ("第一组", False)])
def test_canvas_names_outside_ascii(desk, name, is_own):
    desk.download({canvas_name(name, 101, 5001, "main.py"): program(75)})
    desk.write({"roster.csv": table(canvas_roster([(name if is_own else "李, 安", 101, ""), ("Ng, Bo", 102, "")]))})
    assert canvas_imports(desk.grade(*BACK).stdout) == {101: "75", 102: "0" if is_own else ""}


def test_a_canvas_group_whose_name_has_no_letters(desk):
    desk.download({canvas_name("🔥", 101, 5001, "main.py"): program(75),
                   canvas_name("Di Roy", 104, 5002, "main.py"): program(50)})
    desk.write({"roster.csv": table(canvas_roster(CANVAS_CLASS))})
    done = desk.grade(*BACK, "--feedback-zip", "f.zip")
    assert canvas_imports(done.stdout) == {101: "75", 102: "", 103: "4.00", 104: "50"}
    assert canvas_attaches(unzipped(desk.folder / "f.zip"), {101: {5001}, 104: {5002}}).keys() == {101, 104}


@pytest.mark.parametrize("listed, written", [("King, Al", "kingaljr"), ("Roy, Seán", "royse├ín")])
def test_a_suffix_or_a_garbled_letter_makes_no_canvas_group(desk, listed, written):
    desk.download({f"{written}_101_5001_main.py": program(75)})
    desk.write({"roster.csv": table(canvas_roster([(listed, 101, ""), ("Ng, Bo", 102, "")]))})
    assert canvas_imports(desk.grade(*BACK).stdout) == {101: "75", 102: "0"}


@pytest.mark.parametrize("first, second", [("Team A", "Team B"), ("Lab 1: Team A", "Lab 1: Team B"),
                                           ("R&D_1/2", 'Bo\'s "crew"'), ("Team 1.1", "Team 11")])
def test_each_member_of_a_moodle_group_gets_its_score(desk, first, second):
    # Each group's number is that of a participant in the other.
    desk.download({moodle_group_name(first, 13, "main.py"): program(100),
                   moodle_group_name(second, 11, "main.py"): program(50),
                   moodle_group_name("Default group", None, "main.py"): program(25)})
    desk.write({"roster.csv": table(worksheet([first, first, second, "Default group", "Idle"], absent={15}))})
    done = desk.grade(*BACK, "--results", "r.jsonl", "--feedback-zip", "f.zip")
    assert grades(done) == grades(desk.report("r.jsonl", *BACK)) == ["100", "100", "50", "25", "0"]
    feedback = moodle_attaches(unzipped(desk.folder / "f.zip"))
    assert {group: text.splitlines()[-1] for group, text in feedback.items()} == {
        13: "Score: 100 of 100", 11: "Score: 50 of 100"}
    desk.write({"lines.jsonl": desk.report("r.jsonl", "--format", "jsonl").stdout})
    assert [line["student"]["id"] for line in json_lines(desk.read("lines.jsonl"))] == ["11", "12", "13", "14"]
    assert grades(desk.report("lines.jsonl", *BACK)) == grades(done)


def test_a_members_extension_and_appeal_are_their_own(desk):
    desk.download({moodle_group_name("Team A", 7, "main.py"): program(75)})
    statuses = ["Submitted for grading", f"Submitted for grading - Extension granted until: {SENT}"]
    desk.write({"roster.csv": table(with_column(worksheet(["Team A"] * 2), "Status", statuses)),
                "a.csv": "student,add,note\n11,1,Was ill.\n"})
    done = desk.grade(*BACK, "--late-penalty", 10, "--due", "2026-10-01", "--adjust", "a.csv", "--feedback-zip",
                      "f.zip")
    assert grades(done) == ["56", "75"]
    [shared] = unzipped(desk.folder / "f.zip").values()
    assert "ill" not in shared and shared.endswith("Score: 75 of 100\n")


def test_moodle_before_4_1_has_a_folder_for_each_member(desk):
    desk.download({moodle_name("Lab 1 Team A-Student A", 11, "main.py"): program(75),
                   moodle_name("Lab 1 Team A-Student B", 12, "main.py"): program(75)})
    desk.write({"roster.csv": table(worksheet(["Lab 1: Team A"] * 2))})
    assert grades(desk.grade(*BACK, "--feedback-zip", "f.zip")) == ["75", "75"]
    assert moodle_attaches(unzipped(desk.folder / "f.zip")).keys() == {11, 12}


def test_a_moodle_group_in_doubt_gives_nobody_a_score(desk):
    desk.download({moodle_group_name("A/B", 11, "main.py"): program(100),
                   moodle_group_name("Renamed", 12, "main.py"): program(50),
                   moodle_group_name("C", 13, "main.py"): program(25)})
    desk.write({"roster.csv": table(worksheet(["A/B", "AB", "Old name", "C"], absent={12}))})
    done = desk.grade(*BACK)
    assert grades(done) == ["", "", "", "25"]
    assert "AB_11 could be the work of more than one group" in done.stderr
    assert "Renamed_12 is in no row" in done.stderr


def test_classroom_groups(desk):
    desk.write({"clones/lab-intro-team-2/main.py": program(75), "clones/lab-intro-the-a-team/main.py": program(50)})
    members = [("ann", "Team #2"), ("bo", "The A Team"), ("cy", "Team #2"), ("di", "Idle")]
    desk.write({"roster.csv": table([["identifier", "github_username", "github_id", "name", "group_name"],
                                     *([f"s-{user}", user, "1", "", group] for user, group in members)])})
    for done in desk.grade(*BACK, "--results", "r.jsonl", download="clones"), desk.report("r.jsonl", *BACK):
        assert [row[-1] for row in rows_of(done.stdout)[1:]] == ["75", "50", "75", "0"]
