"""Nothing of a hidden test reaches a student."""
import pytest

from common import judge
from grading import write_files
from unit_tests import CALC, SECRET, SECRET_WORDS, SIMPLE, graded, python_exercise, rows

# It fails with, and prints, all that it can read of any test: in its folder, and where the exercise lies.
TELLS = '''import glob
def add(a, b):
    found = ""
    for path in sum((glob.glob(each, recursive=True) for each in ["**/*.py", "../../**/test*.py", %r]), []):
        try:
            found += "".join(line for line in open(path)
                             if "assert" in line and "found" not in line or "def test" in line)
        except OSError:
            pass
    print(a, b, found)
    raise ValueError(found.replace("\\n", " ") + str(a))
div = add
'''
IN_ONE_FILE = SIMPLE + SECRET.partition("import calc\n")[2].replace("calc.", "")
MARKED = "from gradescope_utils.autograder_utils.decorators import visibility\n" + \
    IN_ONE_FILE.replace("    def test_xyzzy", "    @visibility('hidden')\n    def test_xyzzy")
LAYOUTS = {"folder": ({"test_a.py": SIMPLE, "secret/test_b.py": SECRET}, ""),
           "hidden file": ({"test_a.py": SIMPLE + "# see test_b\n", "test_b.py": SECRET}, "hide: 'tests/test_b/*'"),
           "hidden test": ({"test_a.py": IN_ONE_FILE}, "hide: '*xyzzy'"), "decorator": ({"test_a.py": MARKED}, "")}


def all_text(folder):
    return "".join(str(path.relative_to(folder)) + path.read_text() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_report_for_a_student_has_anything_of_it(tmp_path, layout):
    exercise = python_exercise(tmp_path, *LAYOUTS[layout])
    results = graded(exercise, {"ada.py": TELLS % f"{exercise}/tests/*/*.py"}, "--feedback-dir",
                     tmp_path / "feedback")
    assert rows(results) == {"ada": "RTE RTE RTE RTE"}
    judge("export", exercise, tmp_path / "handout")
    for_gradescope = judge("grade", exercise, tmp_path / "class/ada.py", "--format", "gradescope").stdout
    seen = all_text(tmp_path / "feedback") + all_text(tmp_path / "handout") + for_gradescope
    assert [word for word in SECRET_WORDS if word in seen] == []
    feedback = all_text(tmp_path / "feedback")
    assert "Adds two and three" in feedback
    assert ("ValueError" in feedback) == (len(LAYOUTS[layout][0]) == 2)


def test_a_visible_test_that_needs_a_secret_file_is_the_exercises_fault(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": "import test_b\n" + SIMPLE, "test_b.py": SECRET},
                               "hide: '*xyzzy'")
    assert "No module named 'test_b'" in judge("check", exercise, status=3).stderr


def test_an_included_copy_of_a_secret_file_is_left_out(tmp_path):
    exercise = python_exercise(tmp_path, {"test_a.py": SIMPLE, "secret/test_b.py": SECRET}, "include: given")
    write_files(exercise, {"given/old/test_b.py": SECRET})
    graded(exercise, {"ada.py": TELLS % ""}, "--feedback-dir", tmp_path / "feedback")
    assert "ValueError" in all_text(tmp_path / "feedback") and "xyzzy" not in all_text(tmp_path / "feedback")


def test_a_hidden_run_leaves_nothing_for_a_visible_one(tmp_path):
    exercise = python_exercise(tmp_path, {"secret/test_b.py": SECRET, "test_z.py": SIMPLE})
    keeps = CALC.replace("return a + b", "open('seen', 'a').write(str(a)); raise ValueError(open('seen').read())")
    result = graded(exercise, {"ada.py": keeps}, "-j", "1")["ada"]
    assert [case["message"].partition("\n")[0] for case in result["cases"][:2]] == \
        ["ValueError: 1234000", "ValueError: 2"]


def test_a_glob_gives_away_neither_the_solution_nor_the_settings(tmp_path):
    exercise = write_files(tmp_path / "ex", {"exercise.yaml": "solution: model.py\nsubmit: calc.py\ntests: '*'\n",
                                             "model.py": CALC, "spare.py": CALC, "test_a.py": SIMPLE})
    assert rows(graded(exercise, {"ada.py": CALC, "bo.py": "from model import *"})) == {
        "ada": "AC AC AC", "bo": "RTE RTE RTE"}
    judge("export", exercise, tmp_path / "handout")
    assert sorted(path.name for path in (tmp_path / "handout").glob("*.py")) == ["test_a.py"]


def test_a_part_of_the_solution_leaves_its_name_to_a_file_of_the_tests(tmp_path):
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": "solution: ../model\nsubmit: calc.py\ntests: [../model/helper.py, helper.py, test_a.py]\n",
        "../model/calc.py": CALC, "../model/helper.py": "OWNER = 'model'\n", "helper.py": "OWNER = 'tests'\n",
        "test_a.py": "import helper\n" + SIMPLE})
    assert rows(graded(exercise, {"ada.py": CALC}, status=0)) == {"ada": "AC AC AC"}


@pytest.mark.parametrize("tests, files", [
    ("tests: [test_a.py, ../secret/test_b.py]", {"../secret/test_b.py": SECRET}),
    ("tests: test_*\nhide: test_b/*",
     {"test_b.py": SECRET, "test_b.py.bak": SECRET + "# old", "test_b.txt": SECRET})])
def test_a_secret_file_stays_one_outside_the_exercise_and_as_a_copy(tmp_path, tests, files):
    exercise = write_files(tmp_path / "ex", {"exercise.yaml": f"solution: model.py\nsubmit: calc.py\n{tests}\n",
                                             "model.py": CALC, "test_a.py": SIMPLE, **files})
    tells = "import glob\ndef div(*_): raise OSError([open(f).read()[-90:] for f in glob.glob('test*')])\nadd = div"
    graded(exercise, {"ada.py": tells}, "--feedback-dir", tmp_path / "out")
    judge("export", exercise, tmp_path / "out/handout")
    shown = "".join(path.read_text() for path in (tmp_path / "out").rglob("*") if path.is_file())
    assert "OSError" in shown and not any(word in shown for word in SECRET_WORDS)
