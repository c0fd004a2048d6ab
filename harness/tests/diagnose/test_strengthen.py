"""`judge strengthen`, on a class whose wrong programs pass a weak suite."""
import shutil

import pytest

import parking
from common import json_lines, judge
from grading import CLASS, RENT_ANSWER, RENT_GAME, grade, variant_suite
from parking import MISTAKES, before_printing, program

WEAK = ["60 weekday", "120 weekend", "240 weekday"]
PROGRAMS = {"ada": program(MISTAKES["rounds-down"]), "bo": program({"(minutes + 59) / 60": "(minutes + 30) / 60"}),
            "cy": program(before_printing("if (!minutes) abort();")), "dee": program(), "eve": program(),
            "fails-already": program(MISTAKES["one-rate"]), "does-not-build": "int main("}


def strengthen(*arguments, status=1):
    return json_lines(judge("strengthen", *arguments, "--format", "jsonl", status=status).stdout)


@pytest.fixture(name="weak")
def weak_exercise(tmp_path):
    return parking.exercise(tmp_path, inputs=WEAK, mistakes={})


def test_the_fewest_cases_catch_the_accepted_programs_that_are_wrong(weak, tmp_path):
    assert strengthen(weak, *parking.submissions(tmp_path, PROGRAMS)) == [
        {"inputText": "1 weekday\n", "expected": "Fee: 2\n", "catches": ["ada", "bo"], "checked": True,
         "doubtsSolution": False},
        {"inputText": "0 weekday\n", "expected": "Fee: 0\n", "catches": ["cy"], "checked": True,
         "doubtsSolution": False}]


def test_written_cases_catch_them_and_leave_nothing_to_find(weak, tmp_path):
    paths = parking.submissions(tmp_path, PROGRAMS)
    (weak / "cases" / "found-1.in").write_text("180 weekday\n")
    (weak / "cases" / "found-1.ans").write_text("Fee: 6\n")
    report = judge("strengthen", weak, *paths, "--write", weak / "cases", status=1).stdout
    assert "3 of 5 accepted submissions" in report
    assert (weak / "cases" / "found-1.in").read_text() == "180 weekday\n"
    results = grade(weak, *paths, "--no-diagnose", status=1)
    assert {name for name, result in results.items() if result["verdict"] == "AC"} == {"dee", "eve"}
    assert strengthen(weak, *paths, status=0) == []


def test_a_class_is_a_folder_or_an_archive(weak, tmp_path):
    expected = strengthen(weak, *parking.submissions(tmp_path, {name: PROGRAMS[name] for name in ("ada", "dee")}))
    archive = shutil.make_archive(tmp_path / "class", "gztar", tmp_path / "class")
    assert strengthen(weak, "--class", tmp_path / "class", "-j", 1) == expected
    assert strengthen(weak, "--class", archive) == expected


def test_without_a_validator_a_proposal_is_unchecked(tmp_path):
    folder = parking.exercise(tmp_path, settings="", inputs=WEAK, mistakes={})
    paths = parking.submissions(tmp_path, {"ada": PROGRAMS["ada"]})
    (proposal,) = strengthen(folder, *paths)
    assert not proposal["checked"] and proposal["expected"] == f"Fee: {parking.fee(proposal['inputText'])}\n"
    assert "unchecked" in judge("strengthen", folder, *paths, status=1).stdout


def test_the_solution_is_doubted_where_most_disagree_with_it(tmp_path):
    folder = parking.exercise(tmp_path, inputs=WEAK, mistakes={}, files={"solution.c": PROGRAMS["ada"]})
    paths = parking.submissions(tmp_path, {name: PROGRAMS[name] for name in ("ada", "dee", "eve")})
    assert "the solution may be the one at fault" in judge("strengthen", folder, *paths, status=1).stdout


def test_a_solution_is_needed_and_its_failure_is_the_judges(weak, tmp_path):
    paths = parking.submissions(tmp_path, {"dee": program()})
    (weak / "solution.c").write_text(program(before_printing("if (minutes % 60) abort();")))
    assert "the solution" in judge("strengthen", weak, *paths, status=3).stderr
    (weak / "exercise.yaml").write_text("name: parking\n")
    assert "has no solution" in judge("strengthen", weak, *paths, status=2).stderr


def test_a_built_in_exercise_is_strengthened_from_its_generator(tmp_path):
    variant_suite(tmp_path, {"core-rent": (RENT_GAME, RENT_ANSWER)})
    (proposal,) = strengthen("business-house", "--dir", tmp_path, CLASS / "plays-every-die.c", CLASS / "right-c.c")
    assert proposal["catches"] == ["plays-every-die"] and proposal["checked"]
    assert proposal["expected"] == judge("business-house", input=proposal["inputText"]).stdout


def test_a_program_with_prompts_is_tried_for_its_values(weak, tmp_path):
    prompt = {"int minutes;": 'int minutes; fputs("Enter minutes: ", stdout);'}
    paths = parking.submissions(tmp_path, {"ada": program(prompt, MISTAKES["rounds-down"]), "bo": program(prompt)})
    assert [proposal["catches"] for proposal in strengthen(weak, *paths)] == [["ada"]]
    assert "counts 2 with the right values in other words" in judge("strengthen", weak, *paths, status=1).stdout


def test_wording_that_goes_wrong_on_a_new_input_is_a_find_unless_it_earns_everything(weak, tmp_path):
    loses_a_space = program({'"Fee: %d\\n"': 'fee < 10 ? "Fee: %d\\n" : "Fee:%d\\n"'})
    paths = parking.submissions(tmp_path, {"ada": loses_a_space})
    (proposal,) = strengthen(weak, *paths)
    assert parking.fee(proposal["inputText"]) >= 10
    assert strengthen(weak, *paths, "--pe-credit", 100, status=0) == []
