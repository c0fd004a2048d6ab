"""Cases as courses and contests lay them out: an input and its answer differ only where they say which they are."""
import pytest

from common import judge
from grading import grade_one, verdicts, write_files

DOUBLE = ["--", "awk", "{print 2 * $1}"]
# The input, its answer, and the case's name.
LAYOUTS = [
    ("input/input0{}.txt", "output/output0{}.txt", "input/input0{}"),
    ("in/{}.in", "out/{}.out", "in/{}"),
    ("input{}.txt", "output{}.txt", "input{}"),
    ("inputs/{}.txt", "outputs/{}.txt", "inputs/{}"),
    ("input/{}", "expected_output/{}", "input/{}"),
    ("Input/Test{}.TXT", "Output/Test{}.TXT", "Input/Test{}"),
    ("t{}/input.txt", "t{}/output.txt", "t{}/input"),
    ("t{}/in", "t{}/out", "t{}/in"),
    ("t{}/stdin", "t{}/expected", "t{}/stdin"),
    ("sum.in.{}", "sum.out.{}", "sum.in.{}"),
    ("I.{}", "O.{}", "I.{}"),
    ("{}.in", "{}.sol", "{}"),
    ("{}.in", "{}.ok", "{}"),
    ("{}.input", "{}.expected", "{}"),
    ("test_{}_in.txt", "test_{}_out.txt", "test_{}_in"),
    ("testInput{}.txt", "testOutput{}.txt", "testInput{}"),
    ("input_{}.txt", "expected_output_{}.txt", "input_{}"),
    ("sign-in/in{}.dat", "sign-in/ans{}.dat", "sign-in/in{}"),
    ("input{}.json", "output{}.json", "input{}"),
]
each_layout = pytest.mark.parametrize("given, answer, name", LAYOUTS,
                                      ids=[row[0] + " " + row[1] for row in LAYOUTS])


def laid_out(folder, given, answer, answers):
    for n, text in answers.items():
        write_files(folder, {given.format(n): f"{n}\n", **({answer.format(n): text} if text else {})})
    return folder


@each_layout
def test_each_input_is_graded_against_its_own_answer(tmp_path, given, answer, name):
    laid_out(tmp_path, given, answer, {1: "2\n", 2: "4\n", 3: "7\n"})
    assert verdicts(grade_one(tmp_path, *DOUBLE, status=1)) == {
        name.format(1): "AC", name.format(2): "AC", name.format(3): "WA"}


@each_layout
def test_update_writes_where_the_other_answers_are(tmp_path, given, answer, name):
    laid_out(tmp_path, given, answer, {1: "2\n", 2: None})
    assert "has no golden" in judge("grade", tmp_path, *DOUBLE, status=2).stderr
    judge("check", tmp_path, "--update", *DOUBLE)
    assert (tmp_path / answer.format(2)).read_text() == "4\n"
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == 4


@each_layout
def test_a_handout_keeps_the_layout_and_no_secret(tmp_path, given, answer, name):
    laid_out(tmp_path / "ex", given, answer, {1: "2\n", 2: "4\n"})
    laid_out(tmp_path / "ex/secret", given, answer, {70001: "140002\n"})
    judge("export", tmp_path / "ex", tmp_path / "out")
    assert verdicts(grade_one(tmp_path / "out", *DOUBLE)) == {name.format(1): "AC", name.format(2): "AC"}
    assert not any(b"140002" in path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file())


@pytest.mark.parametrize("files", [
    {"input/1.txt": "1\n", "output/1.txt": "2\n", "expected/1.txt": "2\n"},
    {"input1.txt": "1\n", "output1.txt": "2\n", "answer1.txt": "3\n"},
    {"1.in": "1\n", "1.out": "2\n", "1.expected": "3\n"},
])
def test_two_possible_answers_are_an_error(tmp_path, files):
    said = judge("grade", write_files(tmp_path, files), *DOUBLE, status=2).stderr
    assert "two possible answers" in said and all(name in said for name in files)


def test_ans_still_outranks_the_out_that_a_try_by_hand_left(tmp_path):
    assert grade_one(write_files(tmp_path, {"1.in": "1\n", "1.ans": "2\n", "1.out": "9\n"}), *DOUBLE)["passed"] == 1


def test_what_only_lies_among_the_cases_is_none(tmp_path):
    write_files(tmp_path, {
        "1.in": "1 input7.txt\n", "1.ans": "2\n", "input.txt": "5\n", "output.txt": "0\n",
        "input7.txt": "", "class/ada/main.py": "",
        "class/ada/input1.txt": "1\n", "class/ada/output1.txt": "9\n"})
    assert verdicts(grade_one(tmp_path, *DOUBLE)) == {"1": "AC"}


def test_notes_and_scripts_beside_pairs_are_no_cases(tmp_path):
    write_files(tmp_path,
                {"t/input1.txt": "1\n", "t/output1.txt": "2\n", "t/input_format.txt": "n", "t/gen.py": ""})
    assert verdicts(grade_one(tmp_path, *DOUBLE)) == {"t/input1": "AC"}


def test_an_answer_without_an_input_stops_grading(tmp_path):
    write_files(tmp_path, {"input1.txt": "1\n", "output1.txt": "2\n", "output2.txt": "4\n"})
    assert "output2.txt looks like half of a case" in judge("grade", tmp_path, *DOUBLE, status=2).stderr


def test_a_pair_has_its_arguments_and_files_too(tmp_path):
    write_files(tmp_path, {"input1.txt": "a\n", "output1.txt": "a\nb\n", "input1.yaml": "args: ['-', more]",
                           "input1.files/more": "b\n", "input1.stderr": ""})
    assert verdicts(grade_one(tmp_path, "--", "cat")) == {"input1": "AC"}


@pytest.mark.parametrize("files, name", [
    ({"in/all_ok.in": "2\n", "out/all_ok.txt": "4\n"}, "in/all_ok"),
    ({"in/1.in": "2\n", "out/1.out": "4\n", "out/make.py": ""}, "in/1"),
    ({"in/1.yaml": "args: [two]\n", "in/1.files/two": "2\n", "out/1.out": "4\n"}, "in/1")])
def test_a_name_a_script_or_a_lack_of_input_does_not_part_a_pair(tmp_path, files, name):
    write_files(tmp_path, files)
    assert verdicts(grade_one(tmp_path, *DOUBLE)) == {name: "AC"}


@pytest.mark.parametrize("own", [{"input1.txt": "3", "output1.txt": "7"}, {"9.in": "3", "9.ans": "7"}])
def test_a_students_own_files_never_grade_the_class(tmp_path, own):
    write_files(tmp_path, {"1.in": "1", "1.ans": "2", "class/ada/a.py": "print(2 * int(input()))",
                           **{f"class/bo/{name}": text for name, text in own.items()}})
    assert "bo lies among the cases" in judge("grade", tmp_path, "--class", tmp_path / "class", status=2).stderr
