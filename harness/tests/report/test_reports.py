"""`judge report`: every format, read by a real reader, and the merging and rescoring of stored results."""
import csv
import io
import json
from xml.etree import ElementTree

import pytest

from common import ROOT, json_lines, judge
from results import case, diagnosis, lines, prove, result

FORMATS = ["text", "jsonl", "csv", "tap", "junit", "gradescope", "html"]
STORED = ROOT / "harness" / "formats" / "judge-result-1.jsonl"
NASTY = "<b>\"'&]]> \\ # TODO \x1b[2J\x07\u202e\uffff\té"
DIFF = "--- expected\n+++ actual\n@@ -1 +1 @@\n-1050\n+1000\n"
COUNTEREXAMPLE = {"input": {"numberOfPlayers": 2, "cellsInput": ["H"], "dice": [2, 2]}, "expected": "1050\n",
                  "actual": "1000\n", "events": "Player 1 buys a hotel\n", "fed": "2\nH\n2,2\n",
                  "message": "Player 1's worth: expected 1050, got 1000"}
ADA = result("ada", "AC", case("core-2", "WA", message="too low", diff=DIFF, input="the input\n"), "PE", "AC",
             diagnosis=diagnosis("no-turn-limit", "rent-not-paid-to-owner"), counterexample=COUNTEREXAMPLE)
BOB = result("bob", "AC", "AC", "AC", "AC")
CY = result("cy", "CE", "CE", "CE", "CE", message="main.c:1: error: no semicolon")
DI = result("di", "JE", "JE", "JE", "JE", message="rustc is not installed")


def report(*results, options=(), format="text", status=None):
    done = judge("report", "-", "--format", format, *options, input=lines(*results), status=status)
    assert done.stdout, done.stderr
    return done.stdout


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def proved(tap, folder):
    (folder / "report.tap").write_text(tap)
    return prove(folder / "report.tap")


def test_one_submission_shows_diagnosis_verdicts_and_first_failure():
    assert report(ADA, status=1) == """\
ada: WA, 2 of 4 cases
  1 more of the 4 has the right values in other wording.
  2 mistakes explain all 21 answers (3 cases crashed):
    no-turn-limit           Dice after a player's tenth turn must be ignored.
    rent-not-paid-to-owner  Rent leaves the visitor but must also reach the owner.
  Smallest failing input: {"numberOfPlayers":2,"cellsInput":["H"],"dice":[2,2]}
    Player 1's worth: expected 1050, got 1000
    Given to the program as:
      2
      H
      2,2
    Expected output:
      1050
    Actual output:
      1000
    What should happen:
      Player 1 buys a hotel

  AC   core-1
  WA   core-2  too low
  PE   core-3  right values in other wording
  AC   core-4

First failure, core-2: WA (wrong answer)
  too low
  Input:
    the input
  --- expected
  +++ actual
  @@ -1 +1 @@
  -1050
  +1000

Score: 50 of 100
"""


@pytest.mark.parametrize("found, sentence", [
    (diagnosis("not-sorted", crashed=0), "1 mistake explains all 21 answers:"),
    (diagnosis("not-sorted", partial=True, crashed=1, unreadable=2),
     "Several sets of mistakes explain all 21 answers (1 case crashed, 2 outputs could not be read). "
     "They all include:"),
    (diagnosis(), "No set of known mistakes explains the answers, so none is named."),
    (diagnosis(note="Too few answers could be read."), "Too few answers could be read."),
])
def test_a_diagnosis_claims_no_more_than_was_found(found, sentence):
    assert report(result("ada", "WA", diagnosis=found)).splitlines()[1] == "  " + sentence


def test_a_partial_diagnosis_shows_its_counts_and_three_inputs():
    def example(text, expected, actual, **more):
        return {"input": text, "inputText": text, "expected": f"Fee: {expected}\n", "actual": f"Fee: {actual}\n",
                "message": f"Fee: expected {expected}, got {actual}", **more}

    found = {"explained": False, "mistakes": ["rounds-down"], "explains": {"rounds-down": 4}, "wrong": 5,
             "explanations": {"rounds-down": "A started hour is paid in full."}, "answers": 16, "unexplained": 1,
             "findings": [{"id": "extra-text", "message": "Your prompts are printed."}],
             "unexplainedExample": example("1441 weekend\n", 22, 20)}
    smallest = example("61 weekday\n", 4, 2, passingText="60 weekday\n")
    ada = result("ada", "WA", diagnosis=found, counterexample=smallest)
    shown = """\
  Your prompts are printed.
  rounds-down  A started hour is paid in full. This explains 4 of your 5 wrong answers.
  Smallest failing input:  61 weekday     Fee: expected 4, got 2
  It is right on:          60 weekday
  Not explained:           1441 weekend   Fee: expected 22, got 20
"""
    assert report(ada).startswith("ada: WA, 0 of 1 case\n" + shown + "\n")
    for form in ["tap", "junit", "gradescope"]:
        assert "It is right on:" in judge("report", "-", "--format", form, input=lines(ada), status=None).stdout
    (again,) = json_lines(judge("report", "-", "--format", "jsonl", input=lines(ada), status=1).stdout)
    assert again["counterexample"] == smallest and {key: again["diagnosis"][key] for key in found} == found


def test_a_class_is_a_table_with_its_commonest_mistakes():
    eve = result("eve", "WA", "AC", "AC", "AC", diagnosis=diagnosis("rent-not-paid-to-owner"))
    assert report(eve, DI, CY, BOB, ADA) == """\
Submission  Verdict   Score   Passed  Details
ada         WA           50      2/4  no-turn-limit, rent-not-paid-to-owner  (1 right in value)
bob         AC          100      4/4
cy          CE            0      0/4  main.c:1: error: no semicolon
di          JE            -      0/4  rustc is not installed
eve         WA           75      3/4  rent-not-paid-to-owner

What went wrong, by the number of submissions:
    2  rent-not-paid-to-owner  Rent leaves the visitor but must also reach the owner.
    1  no-turn-limit           Dice after a player's tenth turn must be ignored.
                               Example: ada, on "{"numberOfPlayers":2,"cellsInput":["H"],"dice":[2,2]}": \
Player 1's worth: expected 1050, got 1000

1 of 5 submissions accepted; mean 56.2%, median 62.5%; 1 with no score, because the judge failed

Commonest mistakes:
    2  rent-not-paid-to-owner  Rent leaves the visitor but must also reach the owner.
    1  no-turn-limit           Dice after a player's tenth turn must be ignored.
"""


@pytest.mark.parametrize("name", ["eve", "e" * 40])
@pytest.mark.parametrize("letter, columns", [("x", 1), ("æ", 1), ("界", 2)])
def test_a_long_reason_is_cut_to_fit_the_class_table(name, letter, columns):
    row = report(BOB, result(name, case("core-1", "WA", message=letter * 200))).splitlines()[2].rstrip()
    assert f"core-1: {letter}" in row and row.endswith("…")
    assert 109 <= len(row) + row.count(letter) * (columns - 1) <= 110


@pytest.mark.parametrize("results, status", [([BOB], 0), ([BOB, ADA], 1), ([CY], 1), ([ADA, DI], 3)])
def test_exit_status(results, status):
    report(*results, status=status)


def test_csv_is_a_gradebook():
    assert [list(row.values()) for row in rows(report(ADA, DI, format="csv"))] == [
        ["ada", "business-house", "WA", "50", "100", "2", "4", "no-turn-limit rent-not-paid-to-owner"],
        ["di", "business-house", "JE", "", "100", "0", "4", ""]]


@pytest.mark.parametrize("name, cell", [
    ("=1+1", "'=1+1"), ("+1", "'+1"), ("-1", "'-1"), ("@a", "'@a"), (" =1", "' =1"), ("\t=1", "\\t=1"),
    ('=A("x","y")', "'=A(\"x\",\"y\")"), ('Lee, "Al"', 'Lee, "Al"'), ("a\n=1", "a\\n=1"), ("Søren", "Søren")])
def test_a_csv_cell_stays_text(name, cell):
    assert [row["submission"] for row in rows(report(result(name, "AC"), format="csv"))] == [cell]


def test_prove_reads_tap(tmp_path):
    assert "All tests successful" in proved(report(BOB, format="tap"), tmp_path)
    nasty = result("x # TODO", case("a\\# SKIP", "WA", message=NASTY + "\n...\nok 9", diff=DIFF))
    verdict = proved(report(ADA, CY, nasty, format="tap"), tmp_path)
    assert "Tests: 9 Failed: 7" in verdict and "Parse errors" not in verdict


def test_junit_has_unique_names_and_the_reason_twice():
    root = ElementTree.fromstring(report(ADA, BOB, CY, DI, format="junit"))
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["16", "6", "4"]
    assert len({test.get("name") for test in root.iter("testcase")}) == 16
    failure = root.find(".//failure")
    assert failure.get("message") == "WA: too low" and "too low" in failure.text and "-1050" in failure.text
    assert "no semicolon" in root.find("testsuite[@name='cy']//failure").text


def test_gradescope_shares_add_up():
    scoring = ["--points", 10, "--weight", "*-1=4", "--pe-credit", 50]
    graded = json.loads(report(ADA, format="gradescope", options=scoring, status=0))
    assert graded["score"] == 7.86 and graded["output_format"] == "text"
    assert "no-turn-limit" in graded["output"] and "Smallest failing input" in graded["output"]
    assert [test["status"] for test in graded["tests"]] == ["passed", "failed", "failed", "passed"]
    assert [test["score"] for test in graded["tests"]] == pytest.approx([40 / 7, 0, 5 / 7, 10 / 7], abs=1e-5)
    assert sum(test["max_score"] for test in graded["tests"]) == pytest.approx(10, abs=1e-5)


def test_gradescope_is_written_after_ce_and_je_but_not_for_a_class():
    failed, broken = (json.loads(report(each, format="gradescope", status=0)) for each in (CY, DI))
    assert failed["score"] == 0 and "no semicolon" in failed["output"]
    assert broken["score"] == 0 and "ask your instructor" in broken["output"]
    assert "rustc is not installed" in broken["output"]
    refused = judge("report", "-", "--format", "gradescope", input=lines(ADA, BOB), status=2)
    assert "one submission" in refused.stderr


def test_students_see_only_the_number_and_verdict_of_a_hidden_case(tmp_path):
    hidden = case("SECRET-name", "WA", hidden=True, message="SECRET value", diff="-SECRET\n", input="SECRET input")
    ada = result("ada", hidden, case("SECRET-too", hidden=True), case("open", "RTE", message="signal 11"))
    graded = report(ada, format="gradescope", options=["--feedback-dir", tmp_path])
    feedback = (tmp_path / "ada.txt").read_text()
    assert "SECRET" not in graded + feedback
    assert "WA   Hidden case 1\n" in feedback and "First failure, open: RTE" in feedback
    assert [(test["name"], test["visibility"]) for test in json.loads(graded)["tests"]] == [
        ("Hidden case 1", "after_published"), ("Hidden case 2", "after_published"), ("open", "visible")]
    assert "SECRET input" in report(ada)


def test_each_student_gets_one_file_inside_the_folder(tmp_path):
    names = ["../up", "a/b", "a%2Fb", ".", "x" * 300 + "1", "x" * 300 + "2"]
    report(ADA, BOB, *(result(name, "AC") for name in names), options=["--feedback-dir", tmp_path / "new" / "out"])
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert len(files) == 8 and {path.parent.name for path in files} == {"out"}
    assert (tmp_path / "new/out/ada.txt").read_text() == report(ADA)


@pytest.mark.parametrize("format", FORMATS)
def test_no_report_holds_a_control_character(format):
    nasty = result(NASTY, case(NASTY, "WA", message=NASTY, diff=NASTY, input=NASTY), message=NASTY,
                   counterexample={"input": [NASTY[:-5]], "expected": NASTY, "actual": NASTY})
    text = report(nasty, format=format)
    assert not set(text) & set("\x1b\x07\u202e\uffff")
    if format == "junit":
        assert "]]>" in ElementTree.fromstring(text).find(".//failure").get("message")


def test_files_are_merged_and_the_last_line_wins(tmp_path):
    (tmp_path / "a").write_text(lines(result("s10", "WA"), result("s2", "WA"), result("S2", "TLE"),
                                      result("s2", "PE")))
    (tmp_path / "b").write_bytes(b"\xef\xbb\xbf" + lines(result("s10", "AC")).encode().replace(b"\n", b"\r\n\r\n"))
    merged = rows(judge("report", "a", "b", "--format", "csv", cwd=tmp_path, status=1).stdout)
    assert [(row["submission"], row["verdict"]) for row in merged] == [("S2", "TLE"), ("s2", "PE"), ("s10", "AC")]


def test_one_student_may_have_two_exercises(tmp_path):
    text = report(BOB, {**BOB, "exercise": "lotto"}, options=["--feedback-dir", tmp_path])
    assert "business-house/bob" in text and "lotto/bob" in text
    assert (tmp_path / "bob.txt").read_text().count("bob: AC") == 2


def test_stored_scoring_stays_unless_it_is_given_again():
    scoring = ["--points", 20, "--pe-credit", 100, "--weight", "*-2=2"]
    [stored] = json_lines(report(ADA, format="jsonl", options=scoring))
    assert (stored["score"], stored["passed"], stored["cases"][2]["verdict"]) == (12, 3, "PE")
    assert json_lines(report(stored, format="jsonl")) == [stored]
    assert json_lines(report(stored, format="jsonl", options=["--pe-credit", 0]))[0]["score"] == 8


@pytest.mark.parametrize("weight", ["core", "=2", "core=", "core=-1", "core=nan", "core=1,5"])
def test_a_bad_weight_is_refused(weight):
    assert "GLOB=N" in judge("report", STORED, "--weight", weight, status=2).stderr


def test_a_weight_for_no_case_is_pointed_out():
    assert '"egde-*" matches no case' in judge("report", "-", "--weight", "egde-*=2", input=lines(BOB)).stderr


def test_a_half_written_line_is_passed_over():
    done = judge("report", "-", "--format", "csv", input=lines(ADA)[:90] + "\n" + lines(BOB) + '{"sch')
    assert [row["submission"] for row in rows(done.stdout)] == ["bob"]
    assert "line 1 is half written" in done.stderr and "line 3 is half written" in done.stderr


@pytest.mark.parametrize("text, message", [
    ("", "no results"),
    ("submission,score\n", "line 1, column 1"),
    (lines(BOB) + "[1]\n", "line 2: "),
    (lines({**BOB, "schema": "judge-result/2"}), "a later release"),
    (lines(result("ada")), "cases"),
    (lines(result("ada", "OK")), "cases[0].verdict"),
    (lines(result("ada", case("a", weight=-1))), "cases[0].weight"),
    (lines(result("ada", "WA", counterexample=3)), "counterexample"),
])
def test_what_is_no_result_is_refused(text, message):
    done = judge("report", "-", input=text, status=2)
    assert message in done.stderr and not done.stdout


def test_the_results_are_never_overwritten_by_their_report(tmp_path):
    (tmp_path / "results").write_text(lines(BOB))
    assert "overwrite" in judge("report", "results", "-o", "./results", cwd=tmp_path, status=2).stderr
    assert (tmp_path / "results").read_text() == lines(BOB)


@pytest.mark.parametrize("option", ["-o", "--feedback-dir"])
def test_a_failed_write_exits_3(option, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot" in judge("report", "-", option, tmp_path / "file" / "out", input=lines(BOB), status=3).stderr


def less_new_keys(new, old):
    return {key: less_new_keys(new[key], old[key]) for key in old} if isinstance(old, dict) else new


def test_a_file_of_the_first_format_still_reads_whole():
    again = json_lines(judge("report", STORED, "--format", "jsonl", status=3).stdout)
    stored = json_lines(STORED.read_text())
    assert len(again) == len(stored) == 4
    for new, old in zip(again, stored):
        assert less_new_keys(new, old) == old
