"""Hidden cases stay hidden, wherever they lie and in whatever a student reads."""
import json

import pytest

from common import judge
from doublers import DOUBLE
from grading import CLASS, grade, grade_one, write_files

SECRET = {"1.in": "70001\n", "1.ans": "140002\n"}
# Its answer is wrong, and so is shown: the names of all that it can see.
LISTER = "echo $(find . -type f | sort)\n"


def under(folder, files):
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def hidden(here, exercise):
    cases = grade_one(exercise, "--", "cat", cwd=here, status=1)["cases"]
    return {case["name"]: case["hidden"] for case in cases}


@pytest.mark.parametrize("folder", ["p/data/secret/g1", "p/data/secret/g1/small", "c/Secret/g1"])
def test_a_folder_inside_secret_is_hidden(tmp_path, folder):
    write_files(tmp_path, {**under(folder, SECRET), "a.sh": "cat\n"})
    (tmp_path / "link").symlink_to(folder)
    for exercise in (folder, "./link"):
        judge("grade", exercise, "a.sh", "--feedback-dir", "out", cwd=tmp_path, status=1)
        feedback = (tmp_path / "out" / "a.txt").read_text()
        assert "Hidden case 1" in feedback and "70001" not in feedback and "140002" not in feedback


def test_a_link_to_a_secret_case_is_hidden_unless_it_is_a_sample(tmp_path):
    write_files(tmp_path, under("c/secret", SECRET))
    for folder in ("extra", "sample"):
        (tmp_path / "c" / folder).mkdir()
        for name in SECRET:
            (tmp_path / "c" / folder / name).symlink_to(f"../secret/{name}")
    assert hidden(tmp_path, "./c") == {"extra/1": True, "sample/1": False, "secret/1": True}


def test_a_part_of_an_exercise_keeps_what_its_file_hides(tmp_path):
    write_files(tmp_path, {"e/exercise.yaml": "hide: edge/1\n", **under("e/cases/edge", SECRET),
                           "e/cases/edge/2.in": "1\n", "e/cases/edge/2.ans": "2\n"})
    assert hidden(tmp_path, "e/cases/edge") == {"1": True, "2": False}


def test_an_exercise_that_is_kept_in_a_secret_folder_is_not_all_hidden(tmp_path):
    write_files(tmp_path, {"secret/e/exercise.yaml": "", **under("secret/e/cases", SECRET)})
    assert hidden(tmp_path, "secret/e") == {"1": False}


def seen(here, exercise, *arguments, name):
    results = grade(exercise, *arguments, "--run", "sh main.sh", "--no-diagnose", cwd=here, status=1)
    printed = results[name]["cases"][0]["diff"].splitlines()[-1]
    return [path.removeprefix("./") for path in printed[1:].split()]


def test_what_lies_in_a_submission_is_not_copied(tmp_path):
    write_files(tmp_path, under("s", {"main.sh": LISTER, "data.txt": "", **under("tests", SECRET),
                                      "other/main.sh": DOUBLE, "out/old.txt": "", "o.json": "{}"}))
    flags = ("s", "s/other", "--results", "s/r.jsonl", "--feedback-dir", "s/out", "--overrides", "s/o.json")
    assert seen(tmp_path, "s/tests", *flags, name="s") == ["data.txt", "main.sh"]


def test_a_submission_that_is_the_exercise_keeps_only_its_own_files(tmp_path):
    write_files(tmp_path, under("s", {"main.sh": LISTER, **SECRET, "exercise.yaml": "solution: model.sh\n",
                                      "model.sh": DOUBLE, "1.files/given": ""}))
    assert seen(tmp_path, "./s", "s", name="s") == ["given", "main.sh"]


def test_what_lies_in_an_included_folder_is_not_copied(tmp_path):
    write_files(tmp_path, {"a/main.sh": LISTER, "b/main.sh": DOUBLE, "kit.txt": "", **under("tests", SECRET)})
    flags = ("a", "b", "--include", ".", "--results", "r.jsonl")
    assert seen(tmp_path, "./tests", *flags, name="a") == ["kit.txt", "main.sh"]


@pytest.mark.parametrize("graded", ["./p/data/sample", "./p/data/secret/g2"])
def test_the_secret_cases_that_are_not_graded_are_not_copied_either(tmp_path, graded):
    cases = {**under("sample", SECRET), **under("secret/g1", SECRET), **under("secret/g2", SECRET)}
    write_files(tmp_path, {"a/main.sh": LISTER, "p/kit.txt": "", **under("p/data", cases)})
    assert [path for path in seen(tmp_path, graded, "a", "--include", "p", name="a") if "sample" not in path] == [
        "kit.txt", "main.sh"]


def test_an_exercise_may_hold_the_class_and_the_included_folder(tmp_path):
    write_files(tmp_path, under("e", {
        "exercise.yaml": "solution: model.sh\ninclude: kit\n", "model.sh": DOUBLE, **under("cases", SECRET),
        "class/a/main.sh": LISTER, "class/b/main.sh": DOUBLE, "kit/plain": "", "shared/helper": ""}))
    for link, target in {"helper": "shared/helper", "key": "cases/1.ans", "all": "cases", "model": "model.sh",
                         "peer": "class/b/main.sh"}.items():
        (tmp_path / "e" / "kit" / link).symlink_to(f"../{target}")
    assert seen(tmp_path, "./e", "e/class/a", "e/class/b", name="a") == ["helper", "main.sh", "plain"]


def gradescope(here, *arguments, status=0, **options):
    """Checked against the format's specification."""
    judge("grade", "--format", "gradescope", "-o", "results.json", *arguments, cwd=here, status=status, **options)
    results = json.loads((here / "results.json").read_text())
    assert type(results["score"]) in (int, float)
    assert set(results) <= {"score", "output", "output_format", "stdout_visibility", "tests"}
    for test in results["tests"]:
        assert set(test) <= {"name", "score", "max_score", "status", "output", "output_format", "visibility"}
        assert None not in test.values() and test["status"] in ("passed", "failed")
    return results


def visible(results):
    """Gradescope withholds the total while any test is hidden."""
    assert any(test["visibility"] == "after_published" for test in results["tests"])
    return results["output"], [test for test in results["tests"] if test["visibility"] == "visible"]


GROUPS = """groups:
  - {name: basics, cases: sample/1, points: 2}
  - {name: large, cases: [sample/2, 'secret/*'], points: 8, all-or-nothing: true, hint: Think big.}
"""


@pytest.mark.parametrize("settings", ["", GROUPS])
@pytest.mark.parametrize("start", ["read n\n", "read n; [ $n = 1 ] && echo 5 && exit\n"])
@pytest.mark.parametrize("failure", ["echo 0; exit", "exit 1", "echo Result: $((2 * n)); exit"])
def test_nothing_visible_on_gradescope_depends_on_a_hidden_case(tmp_path, settings, start, failure):
    write_files(tmp_path, under("e", {"exercise.yaml": settings, **under("cases/secret", SECRET),
                                      "cases/sample/1.in": "1\n", "cases/sample/1.ans": "2\n",
                                      "cases/sample/2.in": "2\n", "cases/sample/2.ans": "4\n"}))
    passes, fails = (gradescope(write_files(tmp_path, {"a.sh": f"{start}{middle}echo $((2 * n))\n"}), "./e", "a.sh")
                     for middle in ("", f"if [ $n = 70001 ]; then {failure}; fi\n"))
    assert visible(fails) == visible(passes) and fails["score"] < passes["score"]
    assert "70001" not in json.dumps(fails) and "140002" not in json.dumps(fails)
    assert sum(test.get("score", 0) for test in fails["tests"]) == pytest.approx(fails["score"], abs=0.01)
    assert not settings or "Group: large\n  Hint: Think big." in fails["tests"][-1]["output"]


def test_the_diagnosis_waits_with_the_hidden_cases_that_called_for_it(tmp_path):
    results = gradescope(tmp_path, "business-house", CLASS / "plays-every-die.c", "--case", "core-sample",
                         "--case", "edge-*", "--hide", "edge-*")
    assert results["output"].startswith("plays-every-die: AC, 1 of 1 case\n")
    assert "no-turn-limit" not in json.dumps(visible(results)) and "no-turn-limit" in json.dumps(results)


def test_gradescope_shows_no_verdict_if_every_case_is_hidden(tmp_path):
    write_files(tmp_path, {**under("secret", SECRET), "a.sh": "cat\n"})
    assert visible(gradescope(tmp_path, "./secret", "a.sh")) == (
        "1 case is hidden, and not counted here. You will see it when the grades are published.\n", [])


@pytest.mark.parametrize("arguments, status", [
    (("./e", "missing"), 2), (("./missing", "a.sh"), 2), (("./e", "a.sh", "--tmie-limit", 1), 2), ((), 2),
    (("./e", "a.sh", "--time-limit", "x"), 2), (("./e", "a.sh", "e/model.sh"), 2), (("./mistyped", "a.sh"), 2),
    (("./e", "a.sh", "--random", 1), 3), (("./e", "a.sh", "--checker", "false"), 0), (("./e", "a.rb"), 0)])
def test_gradescope_gets_a_file_whatever_goes_wrong(tmp_path, arguments, status):
    write_files(tmp_path, {**under("e", SECRET), "e/exercise.yaml": "solution: model.sh\ngenerator: make.sh\n",
                           "e/model.sh": "echo 70001 >&2; exit 1\n", "e/make.sh": "echo 70001\n", "a.sh": DOUBLE,
                           "a.rb": "", "mistyped/exercise.yaml": "pionts: 3\n", "results.json": '{"score": 50}'})
    results = gradescope(tmp_path, *arguments, status=status)
    assert results["score"] == 0 and "ask your instructor" in results["output"]
    assert "70001" not in results["output"]


def test_gradescope_gets_a_file_without_landlock(site):
    site.case("21\n", "42\n")
    site.preload("older_landlock", "-DABI=0")
    done = site.judge(site.write("a.sh", DOUBLE), "--format", "gradescope")
    assert done.returncode and "--no-sandbox" in done.stderr
    assert "ask your instructor" in json.loads(done.stdout)["output"]


def test_gradescopes_file_is_there_before_the_judge_can_be_killed(tmp_path):
    write_files(tmp_path, under("e", SECRET))
    assert gradescope(tmp_path, "./e", "--", "sh", "-c", f"cp results.json early.json; {DOUBLE}")["score"] == 100
    assert "ask your instructor" in json.loads((tmp_path / "early.json").read_text())["output"]


def test_gradescopes_file_never_replaces_the_results(tmp_path):
    write_files(tmp_path, under("e", SECRET))
    judge("grade", "./e", "--results", "r.jsonl", "--", "cat", cwd=tmp_path, status=1)
    stored = (tmp_path / "r.jsonl").read_text()
    flags = ("--format", "gradescope", "-o", "./r.jsonl")
    judge("grade", "./e", "--results", "r.jsonl", *flags, "--", "cat", cwd=tmp_path, status=2)
    judge("report", "r.jsonl", *flags, cwd=tmp_path, status=2)
    assert (tmp_path / "r.jsonl").read_text() == stored
