"""Named mistakes, the smallest failing input and its neighbour, on an instructor's own exercise."""
import json
import re

import pytest

import parking
from common import json_lines, judge
from grading import grade, grade_one, without_measurements, write_files
from parking import MISTAKES, before_printing, program

ROUNDS_DOWN = MISTAKES["rounds-down"]
GENERATOR = r"""#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    srand(atoi(words[1]));
    printf("%d weekday\n", 7 * (rand() % (3 * atoi(words[2]))));
}
"""


def diagnose(folder, *edits, options=(), **exercise):
    (submission,) = parking.submissions(folder, {"ada": program(*edits)})
    return grade_one(parking.exercise(folder, **exercise), submission, *options, status=1)


def pair_of(result):
    return result["counterexample"]["inputText"], result["counterexample"].get("passingText")


def test_a_mistake_is_named_with_the_smallest_input_and_its_neighbour(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN)
    diagnosis = result["diagnosis"]
    assert (diagnosis["mistakes"], diagnosis["explained"], diagnosis["unexplained"]) == (["rounds-down"], True, 0)
    assert pair_of(result) == ("1 weekday\n", "0 weekday\n")


def test_a_mistake_is_named_beside_a_slip_and_what_is_left_is_shrunk(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, before_printing("if (minutes > 1440) fee = 20;"))
    diagnosis = result["diagnosis"]
    assert (diagnosis["mistakes"], diagnosis["explained"], diagnosis["unexplained"]) == (["rounds-down"], False, 1)
    assert (diagnosis["explains"], diagnosis["wrong"]) == ({"rounds-down": 4}, 5)
    assert diagnosis["unexplainedExample"]["inputText"] == "1500 weekday\n"


def test_mistakes_that_do_not_combine_are_named_where_only_one_matters(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, MISTAKES["one-rate"])
    assert result["diagnosis"]["mistakes"] == ["rounds-down", "one-rate"]


@pytest.mark.parametrize("edit", [{"(minutes + 59) / 60": "(minutes + 30) / 60"},
                                  {"(minutes + 59) / 60": "(minutes + 59 * (rate == 1)) / 60"},
                                  before_printing("fee = 0;")], ids=["nearest-hour", "weekdays-only", "always-0"])
def test_a_near_miss_is_not_named(tmp_path, edit):
    assert diagnose(tmp_path, edit)["diagnosis"]["mistakes"] == []


def test_prompts_hide_neither_the_mistake_nor_the_neighbour(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, {"int minutes;": 'int minutes; fputs("Enter minutes: ", stdout);'})
    assert result["diagnosis"]["mistakes"] == ["rounds-down"] and pair_of(result) == ("1 weekday\n", "0 weekday\n")


def test_wording_that_is_wrong_on_some_inputs_is_shown_where_it_starts_to_be(tmp_path):
    result = diagnose(tmp_path, {'"Fee: %d\\n"': 'minutes < 150 ? "Fee: %d\\n" : "fee=%d\\n"'})
    assert pair_of(result) == ("150 weekday\n", "149 weekday\n")


def test_a_program_whose_answers_vary_is_said_to_be_right_on_nothing(tmp_path):
    garbage = 'unsigned junk; fread(&junk, sizeof junk, 1, fopen("/dev/urandom", "r"));'
    result = diagnose(tmp_path, before_printing(garbage + "if (minutes > 100) fee += 1 + junk / 4;"))
    assert "varies" in [finding["id"] for finding in result["diagnosis"]["findings"]]
    assert pair_of(result) == ("101 weekday\n", None)


def test_a_crash_is_shrunk_to_where_it_starts(tmp_path):
    result = diagnose(tmp_path, before_printing("if (minutes > 250) abort();"))
    assert pair_of(result) == ("251 weekday\n", "250 weekday\n")


def test_a_program_that_hangs_is_shown_where_it_starts_to(tmp_path):
    result = diagnose(tmp_path, before_printing("for (volatile int on = minutes > 1024; on;);"),
                      options=["--time-limit", "0.2"], inputs=["30 weekday", "1030 weekday"], mistakes={})
    failing, passing = (int(text.split()[0]) for text in pair_of(result))
    assert passing <= 1024 < failing <= 1030


def test_without_a_validator_only_stored_cases_are_shown(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, settings="")
    assert result["diagnosis"]["mistakes"] == ["rounds-down"]
    assert pair_of(result) == ("30 weekday\n", "60 weekday\n")


def test_with_only_a_generator_only_its_inputs_are_shown(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, settings="generator: generate.c\n", files={"generate.c": GENERATOR})
    assert pair_of(result) == ("7 weekday\n", "0 weekday\n")


def test_nothing_comes_from_a_hidden_case(tmp_path):
    inputs = {"sample/1": "60 weekday", "sample/2": "120 weekday", "secret/1": "7777 weekend"}
    result = diagnose(tmp_path, before_printing("fee += rate == 1;"), inputs=inputs, mistakes={})
    assert result["verdict"] == "WA" and not result.get("counterexample")


def test_a_count_stays_in_step_with_its_list(tmp_path):
    source = ('#include <stdio.h>\nint main(void) { int n, x, most = %s; scanf("%%d", &n);\n'
              'while (n-- && scanf("%%d", &x)) if (x > most) most = x;\nprintf("%%d\\n", most); }\n')
    validator = ('#include <stdio.h>\nint main(void) { int n, x, k = 0; scanf("%d", &n);\n'
                 'while (scanf("%d", &x) == 1) k++;\nreturn n < 1 || k != n; }\n')
    folder = write_files(tmp_path / "largest", {
        "exercise.yaml": "solution: solution.c\nvalidator: validate.c\n", "solution.c": source % "-2000000000",
        "validate.c": validator, "cases/1.in": "3\n4 9 2\n", "cases/1.ans": "9\n",
        "cases/2.in": "5\n-40 -17 -93 -55 -21\n", "cases/2.ans": "-17\n"})
    result = grade_one(folder, *parking.submissions(tmp_path, {"ada": source % "0"}), status=1)
    assert pair_of(result) == ("1\n-1\n", "1\n0\n")


@pytest.mark.parametrize("broken, settings", [("solution", f"input-pattern: {parking.PATTERN}\n"),
                                              ("validator", "validator: validator.c\n"),
                                              ("generator", "generator: generator.c\n")])
def test_when_a_program_of_the_exercise_fails_the_grade_stands(tmp_path, broken, settings):
    crash = '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { fputs("secret", stderr); abort(); }\n'
    result = diagnose(tmp_path, ROUNDS_DOWN, settings=settings, files={f"{broken}.c": crash}, mistakes={})
    assert (result["verdict"], result["score"]) == ("WA", 50)
    assert f"the {broken}" in result["diagnosis"]["judgeMessage"] and "secret" not in json.dumps(result)
    assert pair_of(result)[0] == "30 weekday\n"


def test_a_mistake_that_does_not_build_hides_no_other(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, files={"mistakes/no-cap.c": "int main("})
    assert result["diagnosis"]["mistakes"] == ["rounds-down"]
    assert "no-cap.c" in result["diagnosis"]["judgeMessage"]
    assert pair_of(result) == ("1 weekday\n", "0 weekday\n")


def test_a_case_with_arguments_is_neither_shown_nor_edited(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, inputs=["30 weekday"], files={"cases/1.yaml": "args: [--quiet]\n"})
    assert result["verdict"] == "WA" and not result.get("counterexample")


def test_a_solution_that_contradicts_a_golden_is_not_believed(tmp_path):
    result = diagnose(tmp_path, ROUNDS_DOWN, files={"solution.c": program(MISTAKES["no-cap"])})
    assert result["diagnosis"]["mistakes"] == [] and "disagree" in result["diagnosis"]["note"]
    assert pair_of(result) == ("30 weekday\n", "60 weekday\n")


def test_a_diagnosis_depends_on_neither_the_class_nor_the_jobs(tmp_path):
    folder = parking.exercise(tmp_path)
    paths = parking.submissions(tmp_path, {name: program(edit, before_printing("fee += minutes > 1400;"))
                                           for name, edit in MISTAKES.items()})
    together = grade(folder, *paths, "-j", 3, status=1)
    for path in paths:
        alone = grade_one(folder, path, "-j", 1, status=1)
        assert without_measurements(alone) == without_measurements(together[path.stem])


def test_a_pattern_is_enough_to_generate_inputs(tmp_path):
    folder = parking.exercise(tmp_path, inputs={"1": "30 weekday", "2": "95 weekday", "secret/1": "5 weekend"})
    lines = judge("gen", folder, "--seed", 4, "--count", 60).stdout
    inputs = json_lines(lines)
    assert lines == judge("gen", folder, "--seed", 4, "--count", 60).stdout and len(set(inputs)) > 25
    assert all(re.fullmatch(r"(0|[1-9]\d{0,3}) weekday\n", text) for text in inputs) and "0 weekday\n" in inputs
    (free_at_first,) = parking.submissions(tmp_path, {"ada": program(before_printing("fee *= minutes > 3;"))})
    assert grade_one(folder, free_at_first)["verdict"] == "AC"
    assert grade_one(folder, free_at_first, "--random", 60, "--seed", 4, status=1)["verdict"] == "WA"


def test_random_cases_owe_nothing_to_a_case_hidden_by_a_flag(tmp_path):
    folder = parking.exercise(tmp_path, inputs={"1": "30 weekday", "2": "5 weekend"})
    paths = parking.submissions(tmp_path, {"ada": program(MISTAKES["one-rate"])})
    result = grade_one(folder, *paths, "--hide", "2", "--random", 40, "--seed", 4, status=1)
    assert [case["name"] for case in result["cases"] if case["verdict"] != "AC"] == ["2"]
