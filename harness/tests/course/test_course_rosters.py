"""`--roster`, `--column` and the gradebook."""
import csv
import zipfile

import pytest

from common import json_lines, judge
from course_sites import (blackboard_attempt, blackboard_roster, canvas_attaches, canvas_imports, canvas_name,
                          canvas_roster, moodle_attaches, moodle_name, moodle_roster, program, rows_of, table,
                          unzipped, zipped)

STUDENTS = [("Lee, Ann", 11, ""), ("Ørsted, Søren", 12, "1.00"), ("Absent, Al", 13, "")]


@pytest.fixture(name="graded")
def graded_canvas_class(desk):
    """Out of 10 points, Ann has 7.5 and Søren 10."""
    desk.download({canvas_name("Lee, Ann", 11, 1, "a.py"): program(75),
                   canvas_name("Ørsted, Søren", 12, 2, "a.py"): program(100)})
    desk.grade("--results", "r.jsonl", "--points", 10)
    return desk


def gradebook(desk, roster, *arguments, status=None):
    desk.write({"roster.csv": roster})
    return desk.report("r.jsonl", "--roster", "roster.csv", "--format", "gradebook", *arguments, status=status)


def with_commas(rows):
    return [[cell.replace(".", ",") for cell in row] for row in rows]


FORMS = {
    "as exported": table,
    "Excel": lambda rows: "\ufeff" + table(rows, lineterminator="\r\n"),
    "semicolons": lambda rows: "\ufeff" + table(with_commas(rows), delimiter=";", lineterminator="\r\n"),
    "decimal commas in quotes": lambda rows: table(with_commas(rows)),
    "tabs": lambda rows: table(rows, delimiter="\t"),
    "all in quotes": lambda rows: table(rows, quoting=csv.QUOTE_ALL),
    "empty rows": lambda rows: table([*rows[:4], [], [""] * 7, *rows[4:], [""] * 7, []]),
    "no last line break": lambda rows: table(rows).rstrip("\n"),
    "old Macintosh": lambda rows: table(rows, lineterminator="\r"),
    "a line break in a cell": lambda rows: table(rows).replace("CS 1, Fall", 'CS 1,\n""Fall""'),
}


def test_a_roster_comes_back_in_its_own_form(graded):
    filled = [(name, id, cell) for (name, id, _), cell in zip(STUDENTS, ["7.5", "10", "0"])]
    for name, form in FORMS.items():
        printed = gradebook(graded, form(canvas_roster(STUDENTS, "10.00"))).stdout
        assert printed == form(canvas_roster(filled, "10.00")), name
    printed = gradebook(graded, FORMS["semicolons"](canvas_roster(STUDENTS, "10.00"))).stdout
    assert canvas_imports(printed) == {11: "7.5", 12: "10", 13: "0"}


def test_a_cell_that_another_delimiter_would_make_a_header_is_a_cell(graded):
    printed = gradebook(graded, "id,name\n11,Ann\n12,Bo;id;x;y\n13,Cy\n").stdout
    assert printed == "id,name,score\n11,Ann,7.5\n12,Bo;id;x;y,10\n13,Cy,0\n"


def test_a_title_that_another_delimiter_would_make_a_header_is_a_title(graded):
    printed = gradebook(graded, "ID, name and email;;\nid;name;email\n11;Ann;\n12;Bo;\n13;Cy;\n").stdout
    assert printed == "ID, name and email;;\nid;name;email;score\n11;Ann;;7,5\n12;Bo;;10\n13;Cy;;0\n"


def test_bad_rosters_name_the_cause(graded):
    rows = canvas_roster(STUDENTS, "10.00")
    for roster, message in [
        (table(rows).encode("cp1252"), 'save it as "CSV UTF-8"'),
        (table(rows, delimiter="\t").encode("utf-16"), 'save it as "CSV UTF-8"'),
        (zipped({"xl/workbook.xml": ""}), 'save it as "CSV UTF-8"'),
        (table(rows + [rows[3]]), 'lines 4 and 7 are both the student "11"'),
        (table(rows).replace(",11,", ",1.1E+01,"), 'line 4: expected a student\'s number, found "1.1E+01"'),
        (table(rows).replace('"Lee, Ann"', "Lee, Ann"), "line 4: \"81.50\" lies past the last column"),
        (table(rows) + '"Open,14\n', "line 7: a quote is out of place"),
        (table(canvas_roster(STUDENTS, "30.00")), "out of 30 points, and the exercise out of 10; give --points 30"),
        (table(canvas_roster([("Other, Course", 99, "")], "10.00")), "none of the 2 submissions is in it"),
        (table(moodle_roster([("Ann Lee", 11, "-")], "10.00")),
         "it is from Moodle, and the submissions are from Canvas"),
        ("name,email\nAnn,a@example.org\n", "expected a header with an id column"),
        ("id,score\n", "no student under the header"),
        ("", "expected a header"),
    ]:
        done = gradebook(graded, roster, status=2)
        assert "roster.csv: " in done.stderr and message in done.stderr and not done.stdout
    graded.write({"roster.csv": table(rows)})
    assert "needs --roster" in graded.report("r.jsonl", "--format", "gradebook", status=2).stderr
    done = graded.report("r.jsonl", "--roster", "roster.csv", "-o", "roster.csv", status=2)
    assert "overwrite the roster" in done.stderr


def test_the_points_that_the_error_names_mend_it(graded):
    printed = gradebook(graded, table(canvas_roster(STUDENTS, "1,000.00")), "--points", 1000).stdout
    assert canvas_imports(printed) == {11: "750", 12: "1000", 13: "0"}


def test_a_wrong_maximum_is_found_before_anything_is_graded(desk):
    desk.download({canvas_name("Lee, Ann", 11, 1, "a.py"): program(75)})
    desk.write({"roster.csv": table(canvas_roster(STUDENTS, "30"))})
    done = desk.grade("--roster", "roster.csv", "--format", "gradebook", "--results", "r.jsonl", status=2)
    assert "--points 30" in done.stderr and not desk.read("r.jsonl")


def test_a_choice_of_columns_needs_the_flag(graded):
    cells = ["Echo again (502)", "", "10", "4", "EX", ""]
    roster = table([row[:6] + [cell] + row[6:] for row, cell in zip(canvas_roster(STUDENTS, "10"), cells)])
    for flags in [], ["--column", "Current Score"]:
        assert '"Echo (501)", "Echo again (502)"' in gradebook(graded, roster, *flags, status=2).stderr
    for name in "Echo again (502)", "echo AGAIN":
        printed = gradebook(graded, roster, "--column", name).stdout
        assert canvas_imports(printed, "Echo again (502)") == {11: "7.5", 12: "EX", 13: "0"}
        assert canvas_imports(printed) == {11: "", 12: "1.00", 13: ""}


def test_everyone_is_accounted_for(graded):
    students = [STUDENTS[0], STUDENTS[2], ("Excused, Eve", 14, "EX"), ("Other, Section", 15, "N/A")]
    done = gradebook(graded, table(canvas_roster(students, "10")))
    assert canvas_imports(done.stdout) == {11: "7.5", 13: "0", 14: "EX", 15: "N/A"}
    for line in "warning: ørstedsøren_12 is in no row", "no submission from 1 of the 2", "Excused, Eve is excused":
        assert line in done.stderr
    for format in "text", "csv", "jsonl", "tap", "junit", "html":
        done = graded.report("r.jsonl", "--roster", "roster.csv", "--format", format)
        assert "no submission" in done.stdout, format


@pytest.mark.parametrize("mark", ["EX", "excused", "Exempt", "N/A"])
def test_each_sites_mark_for_an_excused_student_stays(graded, mark):
    printed = gradebook(graded, f"id,grade\n11,{mark}\n12,\n13,{mark}\n").stdout
    assert printed == f"id,grade\n11,{mark}\n12,10\n13,{mark}\n"


def test_two_submissions_never_share_a_row(desk):
    desk.write({"class/11/a.py": program(100), "class/0011/a.py": program(0), "roster.csv": "id,grade\n11,\n"})
    done = desk.grade("--roster", "roster.csv", "--format", "gradebook", download="class", status=2)
    assert "are both this student" in done.stderr and done.stdout == ""


def test_an_excused_student_is_told_that_the_score_does_not_count(graded):
    graded.write({"a.csv": "student,note\n11,Get well.\n"})
    roster = table(canvas_roster([("Lee, Ann", 11, "EX"), *STUDENTS[1:]], "10"))
    done = gradebook(graded, roster, "--adjust", "a.csv", "--feedback-zip", "f.zip")
    assert canvas_imports(done.stdout)[11] == "EX"
    feedback = canvas_attaches(unzipped(graded.folder / "f.zip"), {11: {1}, 12: {2}})
    assert "Note: Excused, so this score does not count. Get well." in feedback[11]
    assert "Excused" not in feedback[12]
    for format in "text", "csv", "jsonl", "tap", "junit", "html":
        done = graded.report("r.jsonl", "--roster", "roster.csv", "--format", format)
        assert "does not count" in done.stdout, format


def test_a_cell_that_a_person_filled_in_is_not_replaced_silently(graded):
    students = [("Lee, Ann", 11, "Fritaget"), ("Ørsted, Søren", 12, "1.00"), ("Paper, Pia", 13, "8.00"),
                ("Zero, Zoe", 14, "0.00"), ("Dash, Di", 15, "-")]
    done = gradebook(graded, table(canvas_roster(students, "10")))
    assert canvas_imports(done.stdout) == {11: "7.5", 12: "10", 13: "8.00", 14: "0", 15: "0"}
    assert [line for line in done.stderr.splitlines() if "warning" in line] == [
        "judge: warning: no file and no score for Paper, Pia. The gradebook stays as it is for them, because their "
        "cell is filled in already",
        'judge: warning: the cell of leeann_11 held "Fritaget", and now holds 7.5']


def test_the_cell_of_a_je_stays(desk):
    packed = zipped({"leeann_11_1_a.py": program(75), "ørstedsøren_12_2_a.py": "# marked\n"},
                    zipfile.ZIP_STORED)
    desk.write({"class.zip": packed.replace(b"marked", b"MARKED"), "roster.csv": table(canvas_roster(STUDENTS))})
    done = desk.grade("--roster", "roster.csv", "--format", "gradebook", status=3)
    assert canvas_imports(done.stdout) == {11: "75", 12: "1.00", 13: "0"}
    assert "ørstedsøren_12 has no score" in done.stderr


def test_any_csv_with_an_id_column(graded):
    assert gradebook(graded, "name,ID\nAnn,0011\nAl,13\n").stdout == "name,ID,score\nAnn,0011,7.5\nAl,13,0\n"
    assert gradebook(graded, "id;grade;name\n11\n12;;S\n").stdout == "id;grade;name\n11;7,5\n12;10;S\n"
    assert '"year"' in gradebook(graded, "id,year\n11,2\n", status=2).stderr
    assert gradebook(graded, "id,year\n11,2\n", "--column", "hw, 1").stdout == 'id,year,"hw, 1"\n11,2,7.5\n'


def test_github_classroom(desk):
    desk.write({f"clones/hw-1-{user}/main.py": program(score)
                for user, score in {"ann-lee": 25, "Lee": 50, "bo": 75, "new-bo": 100}.items()})
    rows = [["identifier", "github_username", "github_id", "name"], ["s1", "ann-lee", "1", "Ann"],
            ["s2", "lee", "2", ""], ["s3", "bo", "3", "Bo"], ["s4", "", "", ""]]

    def filled(*cells):
        return table([row + [cell] for row, cell in zip(rows, ["score", *cells])], quoting=csv.QUOTE_ALL)

    desk.write({"roster.csv": table(rows, quoting=csv.QUOTE_ALL)})
    done = desk.grade("--roster", "roster.csv", "--format", "gradebook", "--results", "r.jsonl", download="clones")
    assert done.stdout == filled("25", "50", "75", "") and "hw-1-new-bo is in no row" in done.stderr
    rows[4][1] = "new-bo"
    assert gradebook(desk, table(rows, quoting=csv.QUOTE_ALL)).stdout == filled("25", "50", "75", "100")


def test_blackboard_with_tabs_and_a_thousand_points(desk):
    desk.download(blackboard_attempt("Ann Lee", "alee", "2026-10-01-09-00-00", {"a.py": program(75)}))
    roster = table(blackboard_roster([("Lee", "Ann", "ALee")]), delimiter="\t").replace("Pts: 100", "Pts: 1,000")
    desk.write({"roster.xls": roster})
    done = desk.grade("--roster", "roster.xls", "--format", "gradebook", "--points", 1000, "--column", "HW 1")
    assert done.stdout == roster.replace("Needs Grading", "750")


def test_points_are_not_written_among_blackboards_percentages(desk):
    desk.download(blackboard_attempt("Ann Lee", "alee", "2026-10-01-09-00-00", {"a.py": program(75)}))
    desk.grade("--results", "r.jsonl")
    students = [("Lee", "Ann", "alee")]
    assert gradebook(desk, table(blackboard_roster(students, shown="100 Percentage"))).stdout.endswith(",75\n")
    done = gradebook(desk, table(blackboard_roster(students, shown="20 Percentage")), "--points", 20, status=2)
    assert "holds percentages" in done.stderr


def test_what_moodle_would_pass_over_is_named(desk):
    desk.download({moodle_name("Ann", 11, "a.py"): program(100), moodle_name("Bo", 12, "a.py"): program(100)})
    rows = moodle_roster([("Ann", 11, "-"), ("Bo", 12, "-")])
    rows[2][6] = "No"
    desk.write({"roster.csv": table(rows), "bonus.csv": "student,add\n11,5\n"})
    notes = desk.grade("--roster", "roster.csv", "--adjust", "bonus.csv", "--format", "gradebook").stderr
    assert "Ann_11, because it is above the maximum" in notes and "Bo_12, because it is locked" in notes


def test_a_regrade_of_one_student_gives_the_others_no_zero(graded):
    graded.write({"leeann_11.py": program(100), "roster.csv": table(canvas_roster(STUDENTS, "10"))})
    regrade = ["grade", "./echo", "leeann_11.py", "--points", 10, "--results", "r.jsonl", "--roster", "roster.csv"]
    done = judge(*regrade, "--format", "gradebook", cwd=graded.folder, status=2)
    assert "ørstedsøren_12" in done.stderr and "judge report" in done.stderr
    done = judge(*regrade, cwd=graded.folder)
    assert "no submission" not in done.stdout and "warning" not in done.stderr
    assert canvas_imports(gradebook(graded, graded.read("roster.csv")).stdout) == {11: "10", 12: "10", 13: "0"}


def test_excel_is_csv_with_a_byte_order_mark(graded):
    plain = graded.report("r.jsonl", "--format", "csv").stdout
    assert "ørstedsøren" in plain and graded.report("r.jsonl", "--format", "excel").stdout == "\ufeff" + plain


ODD_NAMES = ["=1+2", "@SUM(A1)", "../../up", "..\\..\\up", "12_1_link", "_12_assignsubmission_file_", ".",
             "é" * 200]


def test_names_and_notes_stay_text(graded):
    graded.write({"notes.csv": 'student,note\n11,"=HYPERLINK(""x"")"\n12,-2 for style\n'})
    for name in ODD_NAMES:
        graded.write({"roster.csv": table(canvas_roster([(name, 11, ""), ("Bo", 12, ""), (name, 13, "")]))})
        done = graded.report("r.jsonl", "--roster", "roster.csv", "--adjust", "notes.csv", "--format", "excel",
                             "--feedback-zip", "f.zip")
        assert not [cell for row in rows_of(done.stdout) for cell in row if cell.startswith(("=", "+", "-", "@"))]
        files = unzipped(graded.folder / "f.zip")
        assert not [path for path in files if "/" in path or "\\" in path or path.startswith(".")]
        feedback = canvas_attaches(files, {11: {1}, 12: {2}})
        assert "HYPERLINK" in feedback[11] and "for style" in feedback[12]


def test_odd_names_lead_nowhere_else_in_the_zip(desk):
    desk.download({moodle_name("Ann", 1, "a.py"): program(100)})
    desk.write({"roster.csv": table(moodle_roster([(name, id, "-") for id, name in enumerate(ODD_NAMES, 1)]))})
    desk.grade("--roster", "roster.csv", "--feedback-zip", "f.zip")
    feedback = moodle_attaches(unzipped(desk.folder / "f.zip"))
    assert sorted(feedback) == list(range(1, len(ODD_NAMES) + 1))
    assert [id for id, text in feedback.items() if "AC" in text] == [1]

    desk.download({"ann.py": program(100)})
    desk.write({"roster.csv": table([["id"], ["ann"], *([name] for name in ODD_NAMES)])})
    desk.grade("--roster", "roster.csv", "--feedback-zip", "f.zip")
    files = unzipped(desk.folder / "f.zip")
    assert len(files) == len(ODD_NAMES) + 1
    assert not [path for path in files if "/" in path or "\\" in path or path.startswith(".")]


def test_a_files_number_is_not_taken_for_the_id_of_a_stranger(desk):
    desk.download({"gone_110_101_2_main.py": program(100), "team_200_102_7_main.py": program(75),
                   "bo_103_8_main.py": program(50)})
    desk.write({"r.csv": table(canvas_roster([("Smith, Ann", 101, ""), ("Team_200", 102, ""), ("Bo", 103, "")]))})
    done = desk.grade("--roster", "r.csv", "--format", "gradebook")
    assert canvas_imports(done.stdout) == {101: "0", 102: "75", 103: "50"}
    assert "gone_110 is in no row" in done.stderr


def test_a_student_who_changes_names_has_one_result(desk):
    desk.write({"r.csv": table(canvas_roster([("Abel, Ann", 101, "")]))})
    for name, score in ("leeann", 25), ("zuann", 100), ("abelann", 75):
        desk.download({f"{name}_101_7_main.py": program(score)})
        desk.grade("--results", "r.jsonl")
        done = desk.report("r.jsonl", "--roster", "r.csv", "--format", "gradebook")
        assert canvas_imports(done.stdout) == {101: str(score)}


def test_a_name_shared_with_an_excused_student_is_no_address(desk):
    desk.download({"leeann_101_7_main.py": program(100)})
    desk.write({"r.csv": table(canvas_roster([("Lee, Ann", 101, ""), ("Lee, Ann", 102, "EX")])),
                "a.csv": 'student,score\n"Lee, Ann",4\n'})
    assert "could be 101 or 102" in desk.grade("--roster", "r.csv", "--adjust", "a.csv", status=2).stderr


def test_a_reports_lines_keep_no_adjustment(desk):
    desk.download({"leeann_LATE_101_7_main.py": program(100)})
    desk.write({"a.csv": "student,late days\n101,0\n"})
    assert desk.scores("--late-penalty", 10, "--adjust", "a.csv") == {"101": 100}
    desk.grade("--late-penalty", 10, "--adjust", "a.csv", "--format", "jsonl", "-o", "again.jsonl")
    assert json_lines(desk.report("again.jsonl", "--format", "jsonl").stdout)[0]["score"] == 90
