"""From each site's download and roster to what its importers read, and then an appeal."""
import csv

from course_sites import (blackboard_attempt, blackboard_roster, canvas_attaches, canvas_imports, canvas_name,
                          canvas_roster, moodle_attaches, moodle_imports, moodle_name, moodle_roster, program,
                          rows_of, table, unzipped)

BACK = ["--roster", "roster.csv", "--format", "gradebook", "-o", "upload.csv", "--feedback-zip", "feedback.zip"]


def appeal(desk, text):
    """With the download and the exercise gone, nothing can be run."""
    (desk.folder / "class.zip").unlink()
    (desk.folder / "echo").rename(desk.folder / "gone")
    stored = desk.read("r.jsonl")
    desk.write({"appeals.csv": text})
    desk.report("r.jsonl", "--adjust", "appeals.csv", *BACK)
    assert desk.read("r.jsonl") == stored


def test_canvas(desk):
    desk.download({canvas_name("Lee, Ann", 12345, 67890, "main-1.py", late=True): "import part\n",
                   canvas_name("Lee, Ann", 12345, 67891, "part-2.py", late=True): program(100),
                   canvas_name("Lee, Ann", 12346, 67892, "main.py"): program(50),
                   canvas_name("Ørsted, Søren", 12347, 67893, "main.py"): program(75)})
    students = [("Lee, Ann", 12345, ""), ("Lee, Ann", 12346, "3.00"), ("Ørsted, Søren", 12347, ""),
                ("Absent, Al", 12348, ""), ("Excused, Eve", 12349, "EX")]
    desk.write({"roster.csv": table(canvas_roster(students))})
    done = desk.grade("--results", "r.jsonl", "--late-penalty", 10, *BACK, status=1)
    assert "a Canvas download, with 3 students" in done.stderr
    filled = [(name, id, cell) for (name, id, _), cell in zip(students, ["90", "50", "75", "0", "EX"])]
    assert desk.read("upload.csv") == table(canvas_roster(filled))
    attachments = {12345: {67890, 67891}, 12346: {67892}, 12347: {67893}}
    feedback = canvas_attaches(unzipped(desk.folder / "feedback.zip"), attachments)
    assert feedback.keys() == attachments.keys()
    assert "graded 100, late -10 (1 day), final 90" in feedback[12345]

    appeal(desk, "student,add,note\n12346,12.5,Case 3 was unclear.\n")
    imported = canvas_imports(desk.read("upload.csv"))
    assert imported == {12345: "90", 12346: "62.5", 12347: "75", 12348: "0", 12349: "EX"}
    feedback = canvas_attaches(unzipped(desk.folder / "feedback.zip"), attachments)
    assert "graded 50, adjusted +12.5, final 62.5" in feedback[12346] and "Case 3 was unclear." in feedback[12346]
    assert "unclear" not in feedback[12345]


def test_moodle(desk):
    desk.download({moodle_name("Ann Lee", 112345, "main.py"): program(100),
                   moodle_name("Ann Lee", 112345, "onlinetext.html", plugin="onlinetext"): "<p>print(0)</p>",
                   "Søren Ørsted_112346_assignsubmission_file_/main.py": program(75)})
    students = [("Ann Lee", 112345, "Saturday, 3 October 2026, 12:01 AM"),
                ("Søren Ørsted", 112346, "Thursday, 1 October 2026, 11:59 PM"), ("Al Absent", 112347, "-")]
    desk.write({"roster.csv": "\ufeff" + table(moodle_roster(students))})
    done = desk.grade("--results", "r.jsonl", "--late-penalty", 10, "--due", "2026-10-01 23:59", *BACK, status=1)
    assert "a Moodle download, with 2 students" in done.stderr
    imported = moodle_imports(desk.read("upload.csv"))
    assert {id: grade for id, (grade, _) in imported.items()} == {112345: "80", 112346: "75", 112347: "0"}
    assert "late -20 (2 days)" in imported[112345][1] and "no submission" in imported[112347][1]
    assert "Fix first: case 4" in imported[112346][1]
    blanked = [row[:4] + [""] + row[5:9] + [""] for row in rows_of(desk.read("upload.csv"))[1:]]
    assert blanked == moodle_roster(students)[1:] and desk.read("upload.csv")[0] == "\ufeff"

    appeal(desk, "student,late days,note\n112345,0,Extension <granted> & noted\n")
    grade, comment = moodle_imports(desk.read("upload.csv"))[112345]
    assert grade == "100" and "Extension &lt;granted&gt; &amp; noted" in comment
    feedback = moodle_attaches(unzipped(desk.folder / "feedback.zip"))
    assert "Extension <granted> & noted" in feedback[112345] and "no submission" in feedback[112347]


def test_blackboard(desk):
    desk.download({**blackboard_attempt("Ann Lee", "alee", "2026-10-01-09-00-00", {"old.py": program(25)}),
                   **blackboard_attempt("Ann Lee", "alee", "2026-10-02-00-00-00", {"main.py": program(100)}),
                   **blackboard_attempt("Bo Ng", "b_ng2", "2026-10-01-23-59-00", {"main.py": program(50)})})
    roster = blackboard_roster([("Lee", "Ann", "alee"), ("Ng", "Bo", "b_ng2"), ("Absent", "Al", "ng2")])
    roster[-1][-1] = ""
    form = {"quoting": csv.QUOTE_ALL, "lineterminator": "\r\n"}
    desk.write({"roster.csv": "\ufeff" + table(roster, **form)})

    def filled(*cells):
        return "\ufeff" + table([roster[0], *(row[:-1] + [cell] for row, cell in zip(roster[1:], cells))], **form)

    done = desk.grade("--results", "r.jsonl", "--late-penalty", 10, "--due", "2026-10-01 23:59", *BACK, status=1)
    assert "a Blackboard download, with 2 students" in done.stderr and "1 earlier one is passed over" in done.stderr
    assert desk.read("upload.csv") == filled("90", "50", "0")

    appeal(desk, "student,score\nng2,40\n")
    assert desk.read("upload.csv") == filled("90", "50", "40")
    assert unzipped(desk.folder / "feedback.zip").keys() == {"alee.txt", "b_ng2.txt", "ng2.txt"}
