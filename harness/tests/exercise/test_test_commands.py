"""Any other framework, through TAP or JUnit XML."""
import shutil

import pytest

from common import judge
from grading import verdicts, write_files
from unit_tests import graded, messages, rows

CALC_C = "int add(int a, int b) { return a + b; }\nint divide(int a, int b) { return a / b; }\n"
CHECK = """#include <check.h>
int add(int, int), divide(int, int);
START_TEST(adds) { ck_assert_int_eq(add(2, 3), 5); } END_TEST
START_TEST(divides) { ck_assert_int_eq(divide(6, 3), 2); } END_TEST
int main(void) {
    Suite *suite = suite_create("calc");
    TCase *all = tcase_create("all");
    tcase_add_test(all, adds);
    tcase_add_test(all, divides);
    suite_add_tcase(suite, all);
    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
}
"""
CALC_JS = "exports.add = (a, b) => a + b;\nexports.div = (a, b) => a / b;\n"
NODE = ("const { test } = require('node:test'), assert = require('assert'),"
        " calc = require(process.cwd() + '/calc.js');\n"
        "test('%s', () => assert.strictEqual(calc.%s));\n")


def test_check_with_tap(tmp_path):
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": "solution: model.c\nsubmit: calc.c\ntests: check_calc.c\n"
                         "test-command: cc calc.c check_calc.c $(pkg-config --cflags --libs check) && ./a.out\n",
        "model.c": CALC_C, "check_calc.c": CHECK})
    results = graded(exercise, {"right.c": CALC_C, "wrong.c": CALC_C.replace("/", "*"), "broken.c": "int add(",
                                "crashes.c": CALC_C.replace("a / b", "*(volatile int *)0"),
                                "own/calc.c": CALC_C.replace("+", "-"), "own/check_calc.c": "int main() {}"})
    assert rows(results) == \
        {"right": "AC AC", "wrong": "AC WA", "broken": "RTE RTE", "crashes": "AC WA", "own": "WA AC"}
    assert list(verdicts(results["right"])) == ["check_calc.c:all:adds", "check_calc.c:all:divides"]
    assert "divide(6, 3) == 18" in messages(results["wrong"])[1]
    assert "calc.c:1:" in messages(results["broken"])[0].splitlines()[0]


def node_exercise(folder, settings=""):
    return write_files(folder / "ex", {
        "exercise.yaml": "solution: model.js\nsubmit: calc.js\ntests: test\n"
                         "test-command: for f in $(find test -name '*.js' | sort); "
                         "do node --test-reporter=tap $f; done\n"
                         + settings,
        "model.js": CALC_JS, "test/a.js": NODE % ("adds", "add(2, 3), 5"),
        "test/b.js": NODE % ("divides", "div(6, 3), 2"),
        "test/secret/c.js": NODE % ("xyzzy", "add(1234000, 567), 1234567")})


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_secret_files_are_out_of_reach_of_a_commands_visible_tests(tmp_path):
    exercise = node_exercise(tmp_path, "hide: divides\n")
    tells = "exports.add = () => { throw Error(require('child_process').execSync('grep -r . test')); };"
    results = graded(exercise, {"right.js": CALC_JS, "tells.js": tells}, "--feedback-dir", tmp_path / "feedback")
    assert rows(results) == {"right": "AC AC AC", "tells": "WA WA WA"}
    assert [case["hidden"] for case in results["right"]["cases"]] == [False, True, True]
    feedback = (tmp_path / "feedback/tells.txt").read_text()
    assert "add(2, 3)" in feedback and not any(word in feedback for word in ["xyzzy", "1234", "div(6"])
    judge("export", exercise, tmp_path / "handout")
    assert [path.name for path in (tmp_path / "handout/test").rglob("*")] == ["a.js"]
    write_files(tmp_path / "handout", {"calc.js": CALC_JS})
    assert "1 of 1" in judge("grade", ".", cwd=tmp_path / "handout").stdout


def printing(folder, whole, settings=""):
    """An exercise whose submissions are the reports themselves."""
    return write_files(folder / "ex", {
        "exercise.yaml": "solution: model\nsubmit: report.txt\ntests: test.sh\ntest-command: sh test.sh\n" +
        settings,
        "model/report.txt": whole, "test.sh": "cp report.txt out.xml" if settings else "cat report.txt"})


def test_tap_that_is_cut_or_garbled_fails_what_it_does_not_account_for(tmp_path):
    whole = "1..3\nok 1 - a\nok 2 - b\nok 3 - c\n"
    results = graded(printing(tmp_path, whole), {f"{name}/report.txt": text for name, text in {
        "cut": whole[:-9], "noise": whole.replace("\n", "\nhello \xff\x00\r\n"), "empty": "",
        "skips": whole[:-1] + " # SKIP",
        "twice": "ok 2 - b\n" + whole.replace("ok 2", "not ok 2"),
        "bails": whole.replace("ok 2", "Bail out!\nok 2"),
        "huge": whole[:14] + "ok 9 - other\n" * 100000 + whole[14:],
        "flood": whole[:14] + "x" * 9_000_000}.items()})
    assert rows(results) == {"cut": "AC AC RTE", "noise": "AC AC AC", "empty": "RTE RTE RTE", "skips": "AC AC WA",
                             "twice": "AC WA AC", "bails": "AC RTE RTE", "huge": "AC RTE RTE",
                             "flood": "AC OLE OLE"}
    assert messages(results["cut"])[2] == \
        "the test did not report; the report has 2 of the 3 tests that it plans"


@pytest.mark.parametrize("settings", ["", "test-report: out.xml\n"])
def test_junit_xml_that_is_cut_or_malformed_fails_what_it_does_not_account_for(tmp_path, settings):
    whole = ('<?xml version="1.0"?>\n<testsuite><testcase classname="S" name="a"/><testcase classname="S" name="b">'
             '</testcase><testcase classname="Q" name="b"/></testsuite>')
    laughs = '<?xml version="1.0"?><!DOCTYPE t [<!ENTITY a0 "ha">' + "".join(
        f'<!ENTITY a{n} "{f"&a{n - 1};" * 10}">' for n in range(1, 10)) + \
        ']><testsuite><testcase name="&a9;"/></testsuite>'
    results = graded(printing(tmp_path, whole, settings), {f"{name}/report.txt": text for name, text in {
        "fails": whole.replace('"b">', '"b"><failure message="3 &lt; 4">at 7</failure>'), "laughs": laughs,
        "placed": whole.replace('"b">', '"b"><failure message="t.cpp:3&#10;Expected:&#10;  4"/>'),
        "errs": whole.replace('"b">', '"b"><error/>'), "skips": whole.replace('"b">', '"b"><skipped/>'),
        "cut": whole.partition("</testcase>")[0], "malformed": whole.replace("</testcase>", "</oops>")}.items()})
    assert list(verdicts(results["fails"])) == ["a", "S.b", "Q.b"]
    assert rows(results) == {"fails": "AC WA AC", "errs": "AC RTE AC", "skips": "AC WA AC", "cut": "AC RTE RTE",
                             "malformed": "AC RTE RTE", "laughs": "RTE RTE RTE", "placed": "AC WA AC"}
    assert messages(results["placed"])[1] == "t.cpp:3 Expected: 4"
    assert messages(results["fails"])[1].startswith("3 < 4")


def test_a_report_that_was_handed_in_is_not_read(tmp_path):
    exercise = printing(tmp_path, "ok 1 - a\n", "test-report: out.xml\n")
    write_files(exercise, {"test.sh": "grep -q ok report.txt && cp report.txt out.xml"})
    assert rows(graded(exercise, {"ada/report.txt": "", "ada/out.xml": "ok 1 - a\n"})) == {"ada": "RTE"}


@pytest.mark.parametrize("report, message", [
    ("All is well\n", "gives no whole report"), ("1..2\nok 1\n", "has 1 of the 2 tests"),
    ("not ok 1 - a\n", "the solution fails the test a")])
def test_a_bad_report_on_the_solution_is_the_exercises_fault(tmp_path, report, message):
    exercise = printing(tmp_path, report)
    assert message in judge("grade", exercise, exercise / "model", status=3).stderr


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_the_exercises_own_node_modules_serve_in_place_of_a_students(tmp_path):
    exercise = write_files(tmp_path / "ex", {
        "exercise.yaml": "solution: model.js\nsubmit: calc.js\ntests: test.js\ntest-command: node test.js\n",
        "model.js": CALC_JS, "test.js": "require('tiny')(require('./calc').add(2, 3) === 5);",
        "node_modules/tiny/index.js": "module.exports = ok => console.log(ok ? 'ok 1' : 'not ok 1');"})
    spoils = "try { require('fs').writeFileSync('node_modules/tiny/index.js', ''); } catch {}\n"
    results = graded(exercise, {"a-spoils.js": spoils + CALC_JS, "right.js": CALC_JS,
                                "own/calc.js": CALC_JS.replace("+", "-"),
                                "own/node_modules/tiny/index.js": "module.exports = () => console.log('ok 1');"})
    assert rows(results) == {"a-spoils": "AC", "right": "AC", "own": "WA"}
    assert (exercise / "node_modules/tiny/index.js").read_text()
    judge("export", exercise, tmp_path / "handout")
    assert not (tmp_path / "handout/node_modules").exists()


def each_file(folder, line):
    return write_files(folder / "ex", {
        "exercise.yaml": "solution: model.sh\nsubmit: f.sh\ntests: t\ntest-command: sh t/run.sh\n",
        "model.sh": "echo $1", "t/secret/a.txt": "4711\n", "t/z.txt": "1\n",
        "t/run.sh": "for n in $(find t -name '*.txt' | sort | xargs cat); do\n"
                    f"[ $(sh f.sh $n) = $n ] || printf 'not '; echo {line}; done"})


@pytest.mark.parametrize("line, hidden", [("ok - $n comes back done", [True, False]), ("ok", [True, True])])
def test_a_test_that_is_not_found_without_the_secret_files_is_hidden(tmp_path, line, hidden):
    result = graded(each_file(tmp_path, line), {"ada.sh": "echo 1"})["ada"]
    assert [(case["verdict"], case["hidden"]) for case in result["cases"]] == list(zip(["WA", "AC"], hidden))
