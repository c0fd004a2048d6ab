"""Values apart from wording, findings, and groups that fail alike, on real programs in several languages."""
import json
import shutil

import pytest

import parking
from common import judge
from grading import grade, grade_one, verdicts, without_measurements, write_files
from results import lines

FEE = """import sys
def fee(minutes, day):
    days, hours = divmod(-(-int(minutes) // 60), 24)
    return 20 * days + min(20, hours * (2 if day == "weekday" else 1))
"""
RIGHT = FEE + "print('Fee:', fee(*input().split()))\n"
PROMPTS = FEE + "print('Fee:', fee(*input('Enter minutes: ').split()))\n"
INPUTS = ["30 weekday", "95 weekend", "200 weekday", "1500 weekend"]


@pytest.fixture
def cases(tmp_path):
    """No solution, no generator, and not even an exercise.yaml."""
    return write_files(tmp_path / "cases", {
        f"{number}.{ending}": text for number, line in enumerate(INPUTS, 1)
        for ending, text in [("in", f"{line}\n"), ("ans", f"Fee: {parking.fee(line)}\n")]})


def programs(folder, sources):
    write_files(folder / "class", sources)
    return [folder / "class" / name for name in sources]


def findings(result):
    return {finding["id"]: finding["message"] for finding in result["diagnosis"]["findings"]}


def test_the_right_values_are_pe_only_once_the_instructor_has_priced_that(cases, tmp_path):
    (ada,) = programs(tmp_path, {"ada.py": PROMPTS.replace("min(20, ", "min(7, ")})
    plain = grade_one(cases, ada, status=1)
    assert (verdicts(plain), plain["score"]) == (dict.fromkeys("1234", "WA"), 0)
    assert findings(plain) == {"extra-text": 'Your prompts are printed with the answer: "Enter minutes: ".'}
    assert plain["cases"][2]["message"] == "Fee: expected 8, got 7"
    priced = grade_one(cases, ada, "--pe-credit", 50, "--no-diagnose", status=1)
    assert (verdicts(priced), priced["score"]) == ({"1": "PE", "2": "PE", "3": "WA", "4": "PE"}, 37.5)
    again = judge("report", "-", "--pe-credit", 50, "--format", "jsonl", input=json.dumps(plain), status=1)
    assert json.loads(again.stdout)["score"] == 37.5
    write_files(cases, {"exercise.yaml": "pe-credit: 0\n"})
    assert verdicts(grade_one(cases, ada, status=1)) == verdicts(priced)


def test_the_headline_counts_what_is_right_in_value(cases, tmp_path):
    report = judge("grade", cases, *programs(tmp_path, {"ada.py": PROMPTS}), status=1).stdout.splitlines()
    assert report[:2] == ["ada: WA, 0 of 4 cases", "  4 of the 4 have the right values in other wording."]


def test_a_grade_depends_on_neither_the_jobs_nor_the_class(cases, tmp_path):
    ada, bob = programs(tmp_path, {"ada.py": PROMPTS, "bob.py": "print('Enter minutes: Fee: 2')"})
    alone = grade_one(cases, ada, "--pe-credit", 50, "-j", 1, status=1)
    together = grade(cases, bob, ada, "--pe-credit", 50, "-j", 4, status=1)["ada"]
    assert without_measurements(alone) == without_measurements(together)


def test_what_a_checker_or_standard_error_rejects_is_never_pe(cases, tmp_path):
    (ada,) = programs(tmp_path, {"ada.py": PROMPTS})
    checked = grade_one(cases, ada, "--pe-credit", 100, "--checker", "sh -c 'exit 43'", status=1)
    assert set(verdicts(checked).values()) == {"WA"}
    write_files(cases, {"1.stderr": "a warning\n"})
    assert list(verdicts(grade_one(cases, ada, "--pe-credit", 100, status=1)).values()) == ["WA", "PE", "PE", "PE"]


def test_the_keys_of_json_are_no_wording(tmp_path):
    folder = write_files(tmp_path / "json", {"1.in": "1", "1.ans": '{"id": 1}', "2.in": "2", "2.ans": '{"id": 2}'})
    (ada,) = programs(tmp_path, {"ada.sh": """echo '{"key": '"$(cat)}"\n"""})
    result = grade_one(folder, ada, "--compare", "json", "--pe-credit", 100, status=1)
    assert set(verdicts(result).values()) == {"WA"} and "extra-text" not in findings(result)


def test_words_that_come_from_arguments_keep_their_case(tmp_path):
    words = ["one", "two", "six"]
    shout = write_files(tmp_path / "shout", {name: text for word in words for name, text in [
        (f"{word}.yaml", f"args: [{word}]\n"), (f"{word}.ans", f"{word.upper()}\n")]})
    (ada,) = programs(tmp_path, {"ada.sh": 'echo "$1"\n'})
    assert set(verdicts(grade_one(shout, ada, "--pe-credit", 100, status=1)).values()) == {"WA"}


JAVA = "import java.util.*;\npublic class Main { static int deep(int n) { return deep(n + 1) + 1; }\n" \
       "public static void main(String[] a) throws Exception { Scanner in = new Scanner(System.in); %s } }\n"
CPP = "#include <iostream>\n#include <map>\n#include <string>\n#include <vector>\nint main() { %s }\n"
FAILURES = [
    ("a.py", FEE + "print('Fee:', fee(*input().split()))\ninput('Press Enter to exit')\nexit()", "reads-past-input",
     'right values and then waits for more input, in all 2 cases: '
     'the last line that it printed is "Press Enter to exit"'),
    ("a.py", "print(int(input()))", "crash", "make a number of text"),
    ("a.py", "def f(n): return f(n + 1)\nf(0)", "crash", "overflows the stack"),
    ("a.py", "print(input() + 1)", "crash", "its type does not allow"),
    ("a.py", "import rates", "missing-module", '"rates"'),
    ("a.py", "open('rates.txt')", "missing-file", '"rates.txt"'),
    ("a.py", RIGHT + "sys.exit(3)", "exit-status", "3 instead of 0"),
    ("a.py", "while True: print('Try again')", "endless", '"Try again"'),
    ("a.py", "import os\nprint('Fee:', int.from_bytes(os.urandom(6), 'big'))", "varies", "in two ways"),
    ("a.py", RIGHT.replace("split()))", "split()), file=sys.stderr)"), "no-output", "on standard error"),
    ("a.sh", "cat", "echoes-input", "its input back"),
    ("a.sh", "echo Fee: 2", "same-output", '"Fee: 2"'),
    ("a.c", parking.program({"/ 60;": "/ (minutes - abs(minutes));"}), "crash", "divides by zero"),
    ("a.c", parking.program({"    return 0;": "    getchar();\n    while (getchar() != '\\n');\n    return 0;"}),
     "reads-past-input", "once more lines were added"),
    ("a.c", '#include "rates.h"\nint main(void) {}', "missing-module", '"rates.h"'),
    ("a.cpp", CPP % "return std::vector<int>(1).at(2);", "crash", "out of range"),
    ("a.cpp", CPP % "return std::map<int, int>().at(2);", "crash", "a key that is not there"),
    ("a.cpp", CPP % 'return std::stoi("x");', "crash", "make a number"),
    ("a.js", "require('rates')", "missing-module", '"rates"'),
    ("a.js", "require('fs').readFileSync('in.txt')", "missing-file", '"in.txt"'),
    ("a.js", "let rows = []; console.log(rows[0].fee)", "crash", "a value that is not there"),
    ("Main.java", JAVA % "in.next(); in.next(); in.next();", "reads-past-input", "more input than there is"),
    ("Main.java", JAVA % "deep(0);", "crash", "overflows the stack"),
    ("a.go", "package main\nfunc main() { var a []int; println(a[1]) }\n", "crash", "out of range"),
    ("a.rs", "fn main() { let n: i32 = \"x\".parse().unwrap(); println!(\"{}\", n); }", "crash", "make a number"),
]
TOOLS = {"cpp": "g++", "js": "node", "java": "javac", "go": "go", "rs": "rustc"}


@pytest.mark.parametrize("name, source, finding, words", FAILURES, ids=[f"{row[0]}-{row[2]}" for row in FAILURES])
def test_a_failure_is_put_in_words(cases, tmp_path, name, source, finding, words):
    if not shutil.which(TOOLS.get(name.split(".")[1], "sh")):
        pytest.skip("its language is not installed")
    limit = 0.3 if "while (getchar()" in source else 5
    (ada,) = programs(tmp_path, {name: source})
    found = findings(grade_one(cases, ada, "--case", "[13]", "--time-limit", limit, status=1))
    assert list(found) == [finding] + ["endless"] * (limit < 1) and words in found[finding]


def test_a_student_gets_no_remedy_no_group_and_nothing_of_a_hidden_case(cases, tmp_path):
    leaks = FEE + "line = input()\nif '1500' in line: open(line)\nprint('Enter minutes: Fee:', 7 + len(line))\n"
    students = programs(tmp_path, {"ada.py": leaks, "bob.py": leaks, "cy.py": PROMPTS})
    report = judge("grade", cases, *students, "--hide", 4, "--feedback-dir", tmp_path / "told", status=1).stdout
    assert "--include" in report and "--pe-credit" in report and "group-" in report
    told = "".join(path.read_text() for path in (tmp_path / "told").iterdir())
    told += judge("grade", cases, students[0], "--hide", "4", "--format", "gradescope").stdout
    assert "cannot open a file" in told and '"Enter minutes: "' in told
    assert [secret for secret in ["1500", "--include", "--pe-credit", "group-"] if secret in told] == []


@pytest.mark.parametrize("hidden, visible", [
    ("[34]", None), ("4", "Your program prints the same in every case")])
def test_what_is_said_of_the_visible_cases_is_borne_out_by_them(tmp_path, hidden, visible):
    """The first two cases have one answer, so they cannot show that a program ignores its input."""
    write_files(tmp_path, {f"cases/{n}.{ending}": f"{text}\n" for n, answer in enumerate([40, 40, 50, 60], 1)
                           for ending, text in (("in", n), ("ans", answer))})
    result = grade_one(tmp_path / "cases", "--hide", hidden, "--", "echo", "17", status=1)
    (finding,) = [each for each in result["diagnosis"]["findings"] if each["id"] == "same-output"]
    assert finding.get("visibleMessage") == (visible and f'{visible}: "17".')


def test_a_built_in_exercise_suggests_a_template_for_a_program_that_reads_lines(tmp_path):
    (ada,) = programs(tmp_path, {"ada.sh": "read players; [ \"$players\" -gt 0 ] 2>/dev/null && echo 1; exit 0"})
    report = judge("grade", "business-house", ada, status=1).stdout
    assert "Your program prints nothing, in all" in report and "--input-template" in report


def test_those_who_fail_alike_are_ranked_together_and_can_be_named(tmp_path):
    exercise = parking.exercise(tmp_path, inputs=INPUTS, mistakes={})
    rounds_down = parking.MISTAKES["rounds-down"]
    students = parking.submissions(tmp_path, {
        "ada": parking.program(rounds_down),
        "bob": parking.program(rounds_down, {"Fee: %d": "Give 2 things: You owe $%d.00"}),
        "cy": parking.program(rounds_down, {"Fee: %d": "%d"}),
        "di": parking.program(parking.MISTAKES["no-cap"]),
        "eve": parking.program({"Fee: %d": "Cost: %d"}),
        "fay": parking.SOURCE})
    results = grade(exercise, *students, status=1)
    behaviours = [result.get("behaviour") for result in results.values()]
    assert behaviours[0] == behaviours[1] == behaviours[2] != behaviours[3] and behaviours[4:] == [None, None]
    report = judge("report", "-", input=lines(*results.values()), status=1).stdout
    ranking = report.split("by the number of submissions:\n")[1].splitlines()
    assert ranking[0].split() == ["3", f"group-{behaviours[0][:6]}", *"The same wrong values: ada, bob, cy".split()]
    assert ranking[1].strip() == 'Example: ada, on "30 weekday": Fee: expected 2, got 0'
    assert ranking[2].split()[:2] == ["2", "extra-text"]
    assert "mistakes/" in report and ranking[-1].startswith("1 of 6 submissions accepted")

    write_files(exercise, {"mistakes/whole-hours.c": students[1].read_text()})
    with open(exercise / "exercise.yaml", "a") as settings:
        settings.write("mistakes:\n  whole-hours: A started hour is paid in full.\n")
    named = grade(exercise, *students[:4], status=1)
    assert [result["diagnosis"]["mistakes"] for result in named.values()] == [["whole-hours"]] * 3 + [[]]
