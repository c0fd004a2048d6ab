"""Who is a student, what a site knows of each, and who gets 0."""
import gzip
import io
import json
import re
import tarfile
import zipfile

import pytest

from common import json_lines
from course_sites import (blackboard_attempt, blackboard_roster, canvas_imports, canvas_name, canvas_roster,
                          moodle_imports, moodle_name, moodle_roster, program, rows_of, table, unzipped,
                          with_column, zipped)

BACK = ["--roster", "roster.csv", "--format", "gradebook"]
LATE = ["--late-penalty", 10, "--due", "2026-10-01 23:59"]
SUBMITTED = "Submitted for grading"
SPLIT = {"twice.py": "import part\n", "part.py": program(75)}


def october(day, time="11:59 PM"):
    return f"{['Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'][day]}, {day} October 2026, {time}"


def moodle_class(desk, count, **columns):
    """Each earns 100, and sent it on the 4th."""
    desk.download({moodle_name("Ann", 11 + i, "main.py"): program(100) for i in range(count)})
    rows = moodle_roster([("Ann", 11 + i, october(4, "9:00 AM")) for i in range(count)])
    for title, cells in columns.items():
        rows = with_column(rows, title.replace("_", " "), cells)
    desk.write({"roster.csv": table(rows)})


def scores(done):
    return [line["score"] for line in json_lines(done.stdout)]


def test_a_students_own_due_date_and_extension_count(desk):
    extension = f"{SUBMITTED} - Extension granted until: "
    moodle_class(desk, 5, Due_date=[october(1), october(3), "", october(2), october(1)],
                 Status=[SUBMITTED] * 3 + [extension + october(4, "9:00 AM") + " -  -", extension + october(2)])
    lines = ["--roster", "roster.csv", "--format", "jsonl"]
    assert scores(desk.grade(*lines, "--late-penalty", 10)) == [70, 90, 100, 100, 80]
    assert scores(desk.grade(*lines, *LATE, "--results", "r.jsonl")) == [70, 90, 70, 100, 80]
    assert scores(desk.report("r.jsonl", "--format", "jsonl", "--due", "2026-10-03")) == [90, 90, 90, 100, 90]


def test_an_extension_alone_makes_nobody_late(desk):
    moodle_class(desk, 1, Status=[f"{SUBMITTED} - Extension granted until: {october(2)}"])
    assert desk.scores("--roster", "roster.csv", "--late-penalty", 10) == {"11": 100}


def test_no_zero_for_a_student_who_may_still_have_time(desk):
    extension, overdue = f" - Extension granted until: {october(4)}", " - Assignment is overdue by: 1 day"
    absent = [("", 1, "0"), (extension, 1, ""), (overdue + extension, 1, "0"), ("", 3, ""), (overdue, 2, "0")]
    desk.download({moodle_name("Ann", 10, "main.py"): program(100)})
    rows = moodle_roster([("Ann", 10, october(1)), *(("Bo", 11 + i, "-") for i in range(len(absent)))])
    rows = with_column(rows, "Status", [SUBMITTED, *("No submission" + status for status, _, _ in absent)])
    rows = with_column(rows, "Due date", [october(1), *(october(day) for _, day, _ in absent)])
    desk.write({"roster.csv": table(rows)})
    done = desk.grade(*BACK)
    assert [row[rows[0].index("Grade")] for row in rows_of(done.stdout)[2:]] == [cell for _, _, cell in absent]
    assert "they were given more time" in done.stderr


def test_a_draft_is_graded_and_named(desk):
    moodle_class(desk, 2, Status=["Draft (not submitted) - Graded", SUBMITTED])
    done = desk.grade(*BACK, "--feedback-dir", "f")
    assert [(grade, "draft" in comment) for grade, comment in moodle_imports(done.stdout).values()] == [
        ("100", True), ("100", False)]
    assert "Ann_11 is a draft" in done.stderr and "draft" in desk.read("f/Ann_11.txt")


def test_a_persons_comment_is_kept_and_the_judges_own_is_renewed(desk):
    now = "Score: 100 of 100; 4 of 4 cases passed. (Graded automatically.)"
    old = "Score: 75 of 100; 3 of 4 cases passed. Fix first: case 4: wrong."
    comments = {"": now, "<p><br></p>": now, old: now, f"{old} (Graded automatically.) See me.": f"{now} See me.",
                f"<p>Hello.</p><p>{old}</p><p>Bye.</p>": f"<p>Hello.</p><p>{now}</p><p>Bye.</p>",
                **{own: own for own in ['Nice, "clean"\ncode.', "Score: 8 of 10. For style."]}}
    moodle_class(desk, len(comments), Feedback_comments=list(comments))
    assert list(moodle_imports(desk.grade(*BACK).stdout).values()) == [("100", new) for new in comments.values()]


def test_one_who_handed_in_after_the_download_gets_no_zero(desk):
    desk.download({moodle_name("Ann", 11, "main.py"): program(50)})
    students = [("Ann", 11, october(1)), ("Bo", 12, october(2)), ("Cy", 13, "-")]
    desk.write({"roster.csv": table(moodle_roster(students))})
    done = desk.grade(*BACK)
    assert [grade for grade, _ in moodle_imports(done.stdout).values()] == ["50", "", "0"]
    assert "no score for Bo." in done.stderr and "download the submissions again" in done.stderr
    desk.download(blackboard_attempt("Ann Lee", "alee", "2026-10-01-09-00-00", {"a.py": program(75)}))
    desk.write({"roster.csv": table(blackboard_roster([("Lee", "Ann", "alee"), ("Ng", "Bo", "bng")]))})
    assert [row[-1] for row in rows_of(desk.grade(*BACK).stdout)[1:]] == ["75", "Needs Grading"]


@pytest.mark.parametrize("clones, cells", [
    (["hw1-jo-lee"], ["", "0"]), (["jo-lee"], ["", "0"]), (["hw1-jo-lee", "hw1-zoe"], ["0", "75"]),
    (["hw1-lee"], ["75", "0"]), (["echo-lee"], ["75", "0"]), (["a-b-lee", "a-b-zoe"], ["75", "75"])])
def test_a_clone_is_not_given_to_the_end_of_its_name(desk, clones, cells):
    desk.write({f"clones/{name}/main.py": program(75) for name in clones})
    desk.write({"roster.csv": "identifier,github_username\ns1,lee\ns2,zoe\n"})
    assert [row[-1] for row in rows_of(desk.grade(*BACK, download="clones").stdout)[1:]] == cells


def test_an_entry_that_may_be_a_students_spares_them_the_zero(desk):
    desk.download({"ann_hw1.py": program(75), "bo.py": program(50), "cy.py": program(25), "cy.sh": "cat"})
    desk.write({"roster.csv": "id,grade\nann,\nbo,\nan,\ncy,\n"})
    assert desk.grade(*BACK).stdout == "id,grade\nann,\nbo,50\nan,0\ncy,\n"


def page_data(page):
    return json.JSONDecoder().raw_decode(page, re.search(r'\{"counted":', page).start())[0]


@pytest.mark.parametrize("test_student_sent", [False, True])
def test_the_excused_and_canvas_test_student_are_in_no_figure(desk, test_student_sent):
    sent = [("Lee, Ann", 11, 100), ("Ng, Bo", 12, 50), ("Ill, Ivy", 13, 0), ("Student, Test", 19, 0)]
    desk.download({canvas_name(name, id, id, "a.py"): program(score)
                   for name, id, score in sent[:3 + test_student_sent]})
    rows = canvas_roster([("Lee, Ann", 11, ""), ("Ng, Bo", 12, ""), ("Ill, Ivy", 13, "EX"), ("Out, Oz", 14, "EX"),
                          ("Student, Test", 19, "")])
    desk.write({"roster.csv": table(rows)})
    cells = canvas_imports(desk.grade(*BACK, "--results", "r.jsonl").stdout)
    assert cells[19] == ("0" if test_student_sent else "")
    desk.write({"wide.csv": table(with_column(rows, "Essay (502)", [""] * 7))})
    for roster in [], ["--roster", "roster.csv"], ["--roster", "wide.csv"]:
        text = desk.report("r.jsonl", *roster).stdout
        assert text.endswith("1 of 2 submissions accepted; mean 75.0%, median 75.0%\n")
        data = page_data(desk.report("r.jsonl", *roster, "--format", "html").stdout)
        assert sorted(each["tenth"] for each in data["submissions"] if "tenth" in each) == [5, 10]
        assert [case["percentPassing"] for case in data["cases"]] == [100, 100, 50, 50]


def test_the_test_student_in_another_language(desk):
    desk.download({canvas_name("Lee, Ann", 11, 1, "a.py"): program(100)})
    rows = canvas_roster([("Lee, Ann", 11, ""), ("prueba, Estudiante de", 19, "")])
    rows[-1][2:4] = "", "0123456789abcdef0123456789abcdef01234567"
    desk.write({"roster.csv": table(rows)})
    assert canvas_imports(desk.grade(*BACK).stdout) == {11: "100", 19: ""}


def text_in_tar(mode):
    def read(data):
        if mode == "r:gz":
            assert gzip.decompress(data)  # which checks the sum at the end
        return tarfile.open(fileobj=io.BytesIO(data), mode=mode).extractfile("feedback.txt").read().decode()
    return read


def test_canvas_feedback_opens_under_the_name_that_canvas_gives_it(desk):
    opens = {"main.py": bytes.decode, "work.zip": lambda data: unzipped(io.BytesIO(data))["feedback.txt"],
             "work.tar": text_in_tar("r:"), "work.TAR.GZ": text_in_tar("r:gz"),
             "work.ipynb": lambda data: json.loads(data)["cells"][0]["source"]}
    desk.download({canvas_name("Lee, Ann", id, number, name): "" for id, own in enumerate(opens, 11)
                   for number, name in [(100 + id, "report.pdf"), (200 + id, own)]})
    desk.grade("--results", "r.jsonl")
    desk.report("r.jsonl", "--feedback-zip", "f.zip", "--feedback-dir", "f")
    with zipfile.ZipFile(desk.folder / "f.zip") as feedback:
        for (id, read), path in zip(enumerate(opens.values(), 11), feedback.namelist(), strict=True):
            assert path.startswith(f"leeann_{id}_{200 + id}_")
            assert read(feedback.read(path)) == desk.read(f"f/leeann_{id}.txt")


def test_entries_of_one_stem_are_one_student(desk):
    files = {"ann.py": program(75), "ann.pdf": "%PDF", "bo/main.py": program(50), "bo.docx": "PK",
             "cy.zip": zipped({"main.py": program(25)}), "cy.txt": "Hello", "cy.exe": "MZ"}
    desk.download(files)
    desk.write({f"class/{name}": text for name, text in files.items()})
    assert desk.scores() == desk.scores(download="class") == {"ann": 75, "bo": 50, "cy": 25}


@pytest.mark.parametrize("files", [
    SPLIT, {f"hw/{name}": text for name, text in SPLIT.items()}, {"main.py": program(75)},
    {"twice.py": program(75), "report.pdf": "%PDF", "README.md": "Hello"},
    {"src/twice.py": program(75), "docs/notes.txt": "Hello"},
    {"twice.py": program(75), "mine/pyvenv.cfg": "home = /usr/bin", "mine/lib/site.py": ""},
    {"twice.py": "exec(open('rest.dat').read())\n", "rest.dat": program(75)}], ids=range(7))
def test_one_students_zip_is_one_student(desk, files):
    desk.write({"ann.zip": zipped(files)})
    assert desk.scores(download="ann.zip") == {"ann": 75}


def test_a_roster_says_whether_a_zip_is_a_class(desk):
    desk.write({"ann.zip": zipped(SPLIT), "bo.zip": zipped({"twice.py": program(50)}),
                "roster.csv": "id\ntwice\npart\nbo\n", "other.csv": "id\nbo\n"})
    assert desk.scores("--roster", "roster.csv", download="ann.zip") == {"twice": 0, "part": 75, "bo": 0}
    assert desk.scores("--roster", "other.csv", download="bo.zip") == {"bo": 50}


def test_a_class_is_not_taken_for_one_student(desk):
    desk.download({"ann.py": "# with help from bo\n" + program(75), "bo.py": program(50), "main.py": program(25)})
    assert desk.scores() == {"ann": 75, "bo": 50, "main": 25}
    desk.download({"1.py": program(75), "2.py": 'version = "1.0"\n' + program(50)})
    assert desk.scores() == {"1": 75, "2": 50}
