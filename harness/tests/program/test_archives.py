"""Archives of every format, sound and hostile: docs/submissions.md. Each program doubles a number."""
import gzip
import zipfile

import pytest

from archives import (DEVICE, FOLDER, HARD_LINK, LINK, WRITERS, Member, as_rar4, as_tar, as_zip, converted,
                      packed_as, with_field)
from common import judge
from course_sites import canvas_name, moodle_name, program, zipped

PYTHON = "print(2 * int(input()))\n"
EVERY_FORMAT = pytest.mark.parametrize("ending", WRITERS)
BOTH_WAYS = pytest.mark.parametrize("imitated", [None, "old-kernel"], ids=["confined", "unconfined"])


def grade(site, ending, members, *options, verdict="AC"):
    return site.grade(site.write(f"ada.{ending}", WRITERS[ending](members)), *options, verdict=verdict)


@EVERY_FORMAT
def test_a_folder_with_a_link_and_litter(doubling, ending):
    members = [Member("hw", kind=FOLDER), Member("hw/blå.py", "print(int(open('two').read()) * int(input()))"),
               Member("hw/data/factor", "2"), Member("hw/two", "data/factor", LINK),
               Member("__MACOSX/hw/main.py", "not a program (")]
    assert grade(doubling, ending, members)["entry"] == "blå.py"


@pytest.mark.parametrize("ending, option", [("tar.zst", "--zstd"), ("tbz2", "-j"), ("txz", "-J")])
def test_other_compressions_of_a_tar(doubling, ending, option):
    doubling.grade(doubling.write(f"ada.{ending}", converted(option)([Member("main.py", PYTHON)])))


@pytest.mark.parametrize("ending", ["tar.gz", "5.rar"])
def test_a_hard_link_among_the_members(doubling, ending):
    grade(doubling, ending, [Member("notes.txt", PYTHON), Member("main.py", "notes.txt", HARD_LINK)])


@pytest.mark.parametrize("outer, inner", [("zip", "4.rar"), ("4.rar", "zip"), ("5.rar", "7z"), ("7z", "5.rar")])
def test_an_archive_inside_another(doubling, outer, inner):
    grade(doubling, outer, [Member(f"hw.{inner}", packed_as(inner, {"main.py": PYTHON}))])


@pytest.mark.parametrize("ending", ["4.rar", "5.rar"])
def test_a_rar_that_ends_with_a_zip_is_no_zip(doubling, ending):
    grade(doubling, ending, [Member("main.py", PYTHON), Member("old.zip", zipped({"main.py": "print(0)"}))])


@EVERY_FORMAT
def test_as_a_download_and_beside_a_source_in_one(desk, ending):
    desk.write({f"class.{ending}": packed_as(ending, {
        canvas_name("Lee, Ann", 11, 1, "main.py"): "import part\n",
        canvas_name("Lee, Ann", 11, 2, f"lib.{ending}"): packed_as(ending, {"part.py": program(75)}),
        canvas_name("Ng, Bo", 12, 3, f"hw.{ending}"): packed_as(ending, {"hw/main.py": program(50)})})})
    assert desk.scores(download=f"class.{ending}") == {"11": 75, "12": 50}


def test_a_download_is_read_on_past_a_member_that_cannot_be_inflated(desk):
    packed = zipped({moodle_name("Ann", 11, "a.py"): b"\xff" * 9, moodle_name("Bo", 12, "a.py"): program(50)},
                    zipfile.ZIP_STORED)
    desk.write({"class.zip": with_field(packed, moodle_name("Ann", 11, "a.py"), "method", zipfile.ZIP_DEFLATED)})
    assert {id: result["score"] for id, result in desk.results(status=3).items()} == {"11": None, "12": 50}


@BOTH_WAYS
@EVERY_FORMAT
def test_nothing_is_written_outside(doubling, ending, imitated):
    diary = doubling.write("home/diary", "private")
    if imitated:
        doubling.imitate(imitated)
    # The paths that are not refused are taken to lie inside the submission.
    escapes = [([Member(f"../../../../../..{diary}", "changed")], "AC" if ending == "zip" else "CE"),
               ([Member(str(diary), "changed")], "AC"),
               ([Member("door", str(doubling.home), LINK), Member("door/diary", "changed")], "CE"),
               ([Member("door", str(doubling.home), LINK), Member("door/new", "diary", LINK)], "CE"),
               ([Member("door", str(diary), LINK), Member("./door", "changed")], "AC")]
    if ending in ("tar.gz", "5.rar"):
        escapes.append(([Member("door", str(diary), HARD_LINK), Member("./door", "changed")], "CE"))
    if ending in ("zip", "tar.gz", "5.rar"):
        escapes.append(([Member("null", kind=DEVICE)], "CE"))
    for members, verdict in escapes:
        grade(doubling, ending, [Member("main.sh", "echo 42"), *members], "--no-sandbox", verdict=verdict)
        assert list(doubling.home.iterdir()) == [diary]
        assert (diary.read_text(), diary.stat().st_nlink) == ("private", 1)


@pytest.mark.parametrize("ending", ["zip", "4.rar", "5.rar"])
def test_a_member_is_held_to_the_size_that_it_states(doubling, ending):
    def with_zeros(stated_size):
        members = [Member("main.py", PYTHON), Member("zeros", bytes(1 << 20), stated_size=stated_size)]
        return grade(doubling, ending, members, verdict="CE")["said"]

    assert "more than 256 MiB" in with_zeros(257 << 20)
    assert "may be damaged" in with_zeros(10)


def test_a_compressed_tar_is_refused_before_its_huge_member_is_read(doubling):
    start = gzip.compress(as_tar([Member("zeros", stated_size=1 << 40)]))
    assert "more than 256 MiB" in doubling.grade(doubling.write("ada.tgz", start), verdict="CE")["said"]


@EVERY_FORMAT
def test_folders_that_are_too_deep_and_an_archive_that_is_cut(doubling, ending):
    deep = Member("a/" * 50 + "a.py", PYTHON)
    assert "nested too deeply" in grade(doubling, ending, [deep], verdict="CE")["said"]
    whole = packed_as(ending, {"main.py": PYTHON + "# the end" * 9})
    cut = doubling.write(f"cut.{ending}", whole[:len(whole) * 2 // 3])
    assert f"cut.{ending} may be damaged" in doubling.grade(cut, verdict="CE")["said"]


@pytest.mark.parametrize("name, packed", [
    ("ada.zip", with_field(zipped({"main.py": "import rules", "rules.py": PYTHON}), "rules.py", "flags", 1)),
    ("ada.rar", as_rar4([Member("rules.py", PYTHON)], file_flags=4))], ids=["zip", "rar"])
def test_an_encrypted_file_is_named_and_not_dropped(doubling, name, packed):
    assert '"rules.py" is encrypted' in doubling.grade(doubling.write(name, packed), verdict="CE")["said"]


@pytest.mark.parametrize("name, packed", [
    ("deflate64.zip", with_field(as_zip([Member("main.py", PYTHON)]), "main.py", "method", 9)),
    ("solid.rar", as_rar4([Member("main.py", PYTHON)], archive_flags=8, file_flags=0x10))], ids=["zip", "rar"])
def test_a_method_that_libarchive_lacks_gives_no_score(doubling, name, packed):
    result = doubling.grade(doubling.write(name, packed), verdict="JE")
    assert f"cannot unpack {name} here" in result["said"] and result["score"] is None


def test_a_machine_without_libarchive_gives_no_score(doubling):
    doubling.environment["LD_LIBRARY_PATH"] = str(doubling.write("lib/libarchive.so.13").parent)
    result = grade(doubling, "zip", [Member("main.py", PYTHON)], verdict="JE")
    assert "libarchive13" in result["said"] and result["score"] is None
    assert "libarchive13" in doubling.judge("--class", "ada.zip", status=3).stderr
    doubling.grade(doubling.write("main.py", PYTHON))
    assert "libarchive13" in doubling.judge("main.py", "--feedback-zip", "f.zip", status=3).stderr
    doubling.offer_only()
    assert "libarchive13" in judge("doctor", status=1, **doubling.process_options()).stdout


def test_only_an_archive_is_graded_again_when_libarchive_has_changed(doubling):
    submissions = doubling.write("ada.7z", packed_as("7z", {"main.py": PYTHON})), doubling.write("bo.py", PYTHON)
    doubling.judge(*submissions, "--results", "r.jsonl", status=0)
    assert "2 of 2 unchanged" in doubling.judge(*submissions, "--results", "r.jsonl", status=0).stderr
    doubling.environment["LD_LIBRARY_PATH"] = str(doubling.write("lib/libarchive.so.13").parent)
    assert "1 of 2 unchanged" in doubling.judge(*submissions, "--results", "r.jsonl", status=3).stderr
