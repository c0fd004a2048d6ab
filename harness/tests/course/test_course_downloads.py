"""`--class`: who is found in a download, and what one student's bad files cost."""
import shutil
import subprocess
import zipfile

import pytest

from archives import with_field
from common import SANITIZED, judge
from course_sites import blackboard_attempt, canvas_name, moodle_name, program, unzipped, zipped
from grading import write_files

TIME = "2026-10-01-21-14-00"
SPLIT = {"main.py": "import part\n", "part.py": program(75)}
LAYOUTS = {
    "a Canvas download": {canvas_name("Lee, Ann", 11, 901, "main-1.py"): SPLIT["main.py"],
                          canvas_name("Lee, Ann", 11, 902, "part-3.py"): SPLIT["part.py"],
                          canvas_name("Ng, Bo", 12, 903, "work.zip"): zipped({"work/main.py": program(50)})},
    "a Moodle download": {**{moodle_name("Ann Lee", 11, name): text for name, text in SPLIT.items()},
                          moodle_name("Bo Ng", 12, "work.zip"): zipped({"work/main.py": program(50)})},
    "a Blackboard download": {**blackboard_attempt("Ann Lee", "11", TIME, SPLIT),
                              **blackboard_attempt("Bo Ng", "12", TIME,
                                                   {"w.zip": zipped({"main.py": program(50)})})},
    "one entry for each student": {**{f"11/{name}": text for name, text in SPLIT.items()},
                                   "12.zip": zipped({"main.py": program(50)})},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_download_is_the_same_packed_unpacked_and_packed_again(desk, layout):
    files = LAYOUTS[layout]
    desk.download(files)
    write_files(desk.folder / "unpacked", {**files, ".DS_Store": "", "__MACOSX/._x": ""})
    shutil.make_archive(desk.folder / "again", "zip", desk.folder, "unpacked")
    shutil.make_archive(desk.folder / "again", "gztar", desk.folder, "unpacked")
    subprocess.run(["zip", "-qr", "-fz", "../long.zip", "."], cwd=desk.folder / "unpacked", check=True)
    desk.write({"windows.zip": zipped({name.replace("/", "\\"): text for name, text in files.items()})})
    first = desk.grade("--results", "r.jsonl")
    assert f"class.zip: {layout}, with 2 students" in first.stderr and "warning" not in first.stderr
    assert desk.scores("--results", "r.jsonl") == {"11": 75, "12": 50}
    for download in "again.zip", "again.tar.gz", "long.zip", "windows.zip", "unpacked":
        done = desk.grade("--results", "r.jsonl", download=download)
        assert done.stdout == first.stdout and "2 of 2 unchanged" in done.stderr, download


@pytest.mark.parametrize("layout", list(LAYOUTS)[:3])
def test_an_entry_that_fits_nobody_is_listed(desk, layout):
    desk.download({**LAYOUTS[layout], "notes.py": program(100)})
    assert "notes.py fits no student" in desk.grade().stderr
    assert desk.scores() == {"11": 75, "12": 50}


def test_canvas_names_with_underscores_digits_and_none(desk):
    desk.download({canvas_name("de_la_Cruz, Ann", 12345, 70001, "hw_2_final.py", late=True): program(25),
                   canvas_name("Team_2", 12346, 70002, "main.py"): program(50),
                   canvas_name("Smith 3rd, Al", 12347, 70003, "1_2_main.py"): program(75),
                   canvas_name("2024", 12348, 70004, "main.py"): program(100),
                   canvas_name("Late, Ann", 12349, 70005, "LATE_1_2_x.py"): program(0)})
    assert {id: (result["score"], result["student"]["lateDays"]) for id, result in desk.results().items()} == {
        "12345": (25, 1), "12346": (50, 0), "12347": (75, 0), "12348": (100, 0), "12349": (0, 0)}


def test_canvas_anonymous_grading(desk):
    desk.download({"12345_70001_main.py": program(25), "LATE_12346_70002_2_main.py": program(50),
                   "anon_a1B2c_70003_main.py": program(75)})
    scores = desk.scores("--late-penalty", 5, "--feedback-zip", "f.zip")
    assert scores == {"12345": 25, "12346": 45, "anon_a1B2c": 75}
    assert unzipped(desk.folder / "f.zip").keys() == {
        "12345_70001_feedback.txt", "12346_70002_feedback.txt", "anon_a1B2c_70003_feedback.txt"}


def test_canvas_keeps_numbers_that_tell_files_apart(desk):
    reads_both = "n = input()\nprint(n if open('part-1.txt').read() + open('part-2.txt').read() == 'ab' else 0)\n"
    desk.download({"ann_11_1_main-2.py": reads_both, "ann_11_2_part-1.txt": "a", "ann_11_3_part-2.txt": "b"})
    assert desk.scores() == {"11": 100}


def test_canvas_names_a_ninth_upload_at_random(desk):
    ninth = "-3f2a9c1e-7b40-4d12-9a55-012345678901.py"
    desk.download({f"ann_11_1_main{ninth}": SPLIT["main.py"], f"ann_11_2_part-1{ninth}": SPLIT["part.py"]})
    assert desk.scores() == {"11": 75}


def test_an_archive_beside_a_source_is_unpacked(desk):
    desk.download({"ann_11_1_main.py": "import part\n", "ann_11_2_lib-1.zip": zipped({"part.py": program(75)})})
    assert desk.scores() == {"11": 75}


@pytest.mark.parametrize("files", [
    {"ann_11_text.html": "print(input())", "bo_12_5_main.py": program(50)},
    {moodle_name("Ann", 11, "main.py", plugin="onlinetext"): program(100),
     moodle_name("Bo", 12, "a.py"): program(50)},
    {**blackboard_attempt("Ann", "11", TIME, {}), **blackboard_attempt("Bo", "12", TIME, {"a.py": program(50)})}])
def test_text_typed_into_the_site_is_left_to_the_instructor(desk, files):
    desk.download(files)
    results = desk.results(status=3)
    assert (results["11"]["verdict"], results["12"]["score"]) == ("JE", 50)
    assert "no file was handed in" in results["11"]["message"]


def test_moodle_without_folders_and_with_namesakes(desk):
    desk.download({f"Ann Lee_{id}_assignsubmission_file_{name}": text
                   for id, files in {11: SPLIT, 12: {"main_2.py": program(25)}}.items()
                   for name, text in files.items()})
    assert {result["submission"]: result["score"] for result in desk.results().values()} == {
        "Ann Lee_11": 75, "Ann Lee_12": 25}


def test_blackboard_titles_and_user_names_with_underscores(desk):
    desk.download(blackboard_attempt("Ann Lee", "s_lee_2", TIME, {"a_b.py": program(50)}, title="Lab_3 part_1"))
    (result,) = desk.results().values()
    assert result["student"] == {"id": "s_lee_2", "name": "Ann Lee", "lateDays": 0, "layout": "Blackboard",
                                 "sent": "2026-10-01 21:14:00"}


def test_names_that_only_look_like_canvas_and_programs_of_one_stem(desk):
    desk.download({"ann_2026_10_hw.py": program(25), "bo_2026_11_hw.py": program(50), "cy.py": program(75),
                   "cy.zip": zipped({"main.py": program(100)})})
    assert desk.scores() == {"ann_2026_10_hw": 25, "bo_2026_11_hw": 50, "cy.py": 75, "cy.zip": 100}


def test_names_in_the_code_page_of_dos(desk):
    packed = zipped({moodle_name("S?ren", 11, "main.py"): "import blå\n",
                     moodle_name("S?ren", 11, "bl?.py"): program(75)})
    packed = packed.replace(b"S?ren", "Søren".encode("cp850")).replace(b"bl?", "blå".encode("cp850"))
    desk.write({"class.zip": packed})
    result = desk.results()["11"]
    assert (result["student"]["name"], result["score"]) == ("Søren", 75)


def test_bad_files_cost_only_their_student(desk):
    files = {"cut_11_1_work.zip": zipped({"main.py": program(100)})[:-30],
             "huge_12_2_main.py": program(100), "damaged_13_3_main.py": "# marked\n" + program(100),
             "rar_14_4_work.rar": "Rar!", "fine_15_5_main.py": program(75)}
    packed = with_field(zipped(files, zipfile.ZIP_STORED), "huge_12_2_main.py", "size", 300 << 20)
    desk.write({"class.zip": packed.replace(b"# marked", b"# MARKED")})
    results = desk.results(status=3, binary=SANITIZED)
    assert {id: (result["verdict"], result["score"]) for id, result in results.items()} == {
        "11": ("CE", 0), "12": ("CE", 0), "13": ("JE", None), "14": ("CE", 0), "15": ("WA", 75)}
    assert "work.zip may be damaged" in results["11"]["message"] and "256 MiB" in results["12"]["message"]
    assert "out of the download" in results["13"]["message"]


def test_paths_and_links_in_a_download_stay_with_their_student(desk):
    desk.write({"outside.py": program(100)})
    link = zipfile.ZipInfo(moodle_name("Link", 12, "main.py"))
    link.external_attr = 0o120777 << 16
    desk.download({moodle_name("Ann", 11, "main.py"): program(25), link: str(desk.folder / "outside.py"),
                   moodle_name("Up", 13, "../" + moodle_name("Ann", 11, "main.py")): program(50)})
    assert desk.scores() == {"11": 25, "12": 0, "13": 50}


def test_a_student_cannot_read_the_download_or_the_roster(desk):
    reads = "n = input()\ntry:\n    open({!r}).close()\nexcept OSError:\n    n = 0\nprint(n)\n".format
    desk.write({"roster.csv": "id\nzip\nroster\nown\n"})
    desk.download({"zip.py": reads(str(desk.folder / "class.zip")),
                   "roster.py": reads(str(desk.folder / "roster.csv")), "own.py": reads("own.py")})
    assert desk.scores("--roster", "roster.csv") == {"zip": 0, "roster": 0, "own": 100}


def test_the_commands_own_files_in_the_folder_are_no_students(desk):
    desk.write({"ann.py": program(50), "roster.csv": "id\nann\n"})
    for _ in range(2):
        assert desk.scores("--roster", "roster.csv", "--results", "r.jsonl", "--feedback-zip", "f.zip",
                           "--feedback-dir", "feedback", download=".") == {"ann": 50}


@pytest.mark.parametrize("name, contents, message", [
    ("class.zip", zipped({"ann.py": program(100)})[:-10], "cut short, damaged or not a zip"),
    ("class.zip", zipped({"ann.zip": zipped({"a.py": ""}), "bo.py": ""}, zipfile.ZIP_STORED)[:170], "cut short"),
    ("class.zip", b"<html>Log in</html>", "not a zip"),
    ("class.zip", zipped({}), "holds no submission"),
    ("class.py", b"", "expected a .zip or a folder"),
    ("class.zip", zipped({"ann_11_1_a.py": "", "bo_11_2_a.py": "", "cy_12_3_a.py": ""}),
     'both be the student "11"'),
], ids=range(6))
def test_a_bad_download_is_refused(desk, name, contents, message):
    desk.write({name: contents})
    assert message in desk.grade(download=name, status=2).stderr


@pytest.mark.parametrize("arguments, message", [
    (["echo/1.in"], "not both"), (["--class", "class.zip"], "given twice"),
    (["--name-pattern", "(.*)"], "finds the names"),
    (["-o", "class.zip"], "overwrite the download"), (["--feedback-zip", "./class.zip"], "would overwrite"),
    (["--results", "r", "--feedback-zip", "r"], "would overwrite"),
    (["--results", "r", "--feedback-zip", "./r"], "would overwrite"),
    (["-o", "f", "--feedback-zip", "f"], "same file")])
def test_bad_usage_leaves_the_download(desk, arguments, message):
    desk.download({"ann.py": program(100)})
    assert message in desk.grade(*arguments, status=2).stderr
    assert unzipped(desk.folder / "class.zip") == {"ann.py": program(100)}


def test_overrides_go_by_the_submissions_name(desk):
    desk.download({"ann_11_1_main.py": program(25), "bo_12_2_main.py": program(25)})
    desk.write({"overrides.json": '{"ann_11": {"run": "cat"}}'})
    assert desk.scores("--overrides", "overrides.json") == {"11": 100, "12": 25}


def test_strengthen_takes_a_download(desk):
    desk.write({"echo/exercise.yaml": "solution: s.py\ninput-pattern: '[1-9]\\d?'\n",
                "echo/s.py": "print(input())\n"})
    desk.download({canvas_name("Lee, Ann", 11, 1, "main-1.py"): program(100)})
    done = judge("strengthen", "./echo", "--class", "class.zip", cwd=desk.folder, status=1)
    assert "catches 1: leeann_11" in done.stdout


def test_canvas_takes_off_only_the_numbers_that_it_added(desk):
    reads_both = "n = input()\nprint(n if ''.join(open(f'part-{i}.txt').read() for i in (1, 2)) == 'ab' else 0)\n"
    desk.download({"ann_11_1_main-1.py": reads_both, "ann_11_2_part-1-1.txt": "a", "ann_11_3_part-2-1.txt": "b",
                   "bo_12_4_main.py": "exec(open('utf-8.txt').read())\n", "bo_12_5_utf-8-2.txt": program(75)})
    assert desk.scores() == {"11": 100, "12": 75}
    desk.download({"ann_11_1_lab-1.py": program(50), "bo_12_2_lab-1-1.py": program(75)})
    assert desk.scores("--run", "python3 lab-1.py") == {"11": 50, "12": 75}


def test_two_versions_are_named_and_the_later_archive_counts(desk):
    desk.download({"ann_11_1_hw.zip": zipped({"main.py": program(25)}),
                   "ann_11_2_hw-1.zip": zipped({"main.py": program(75)}),
                   "bo_12_3_main.py": program(50), "bo_12_4_main-1.py": program(50),
                   "bo_12_5_map.txt": "a", "bo_12_6_map-1.txt": "b"})
    warnings = desk.grade().stderr
    assert "map.txt" not in warnings
    assert "ann_11 sent both hw.zip and hw-1.zip" in warnings
    assert "bo_12 sent both main.py and main-1.py" in warnings
    assert desk.scores() == {"11": 75, "12": 50}


@pytest.mark.parametrize("start", ["cs_101_3", "2026_10_01"])
def test_two_numbers_that_all_share_make_no_canvas_download(desk, start):
    desk.download({f"{start}_ann.py": program(25), f"{start}_bo.py": program(50)})
    assert desk.scores() == {f"{start}_ann": 25, f"{start}_bo": 50}


def test_a_folder_of_litter_is_still_a_student(desk):
    desk.download({moodle_name("Ann", 11, "._main.py"): "x", moodle_name("Bo", 12, "main.py"): program(50)})
    assert {id: result["verdict"] for id, result in desk.results().items()} == {"11": "CE", "12": "WA"}


def test_a_virtual_environment_in_a_download_counts_against_no_limit(desk):
    files = {"main.py": program(75), "mine/pyvenv.cfg": "home = /usr/bin", "mine/lib/python3.11/big.so": "x"}
    packed = zipped({moodle_name("Ann", 11, name): text for name, text in files.items()})
    desk.write({"class.zip": with_field(packed, moodle_name("Ann", 11, list(files)[-1]), "size", 300 << 20)})
    assert desk.scores() == {"11": 75}
