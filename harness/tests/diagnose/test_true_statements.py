"""No finding is false: on the programs that were once told something false, and on seeded mutants."""
import collections
import random
import re
import subprocess
import sys

import pytest

from adding import Adding, found
from common import json_lines, judge
from grading import grade, grade_one, write_files


def cases(folder, pairs, settings="name: ex\n", **more):
    files = {f"{n}.{ending}": text + "\n"
             for n, pair in enumerate(pairs) for ending, text in zip(["in", "ans"], pair)}
    return write_files(folder / "ex", {**files, "exercise.yaml": settings, **more})


def result_of(exercise, source, *words):
    return grade_one(exercise, write_files(exercise.parent, {"ann.py": source}) / "ann.py", *words, status=1)


@pytest.mark.parametrize("source", ["print(input().strip('\"').strip())", "print(input())"])
def test_a_program_is_not_said_to_echo_where_the_solution_does_so_too(tmp_path, source):
    pairs = [('"ab"', "ab"), ('"cd ef"', "cd ef"), ('"x"', "x"), ('""a""', '"a"')]
    assert "echoes-input" not in found(result_of(cases(tmp_path, pairs), source))


def test_a_program_that_does_echo_is_told_so(tmp_path):
    pairs = [("3 1 2", "1 2 3"), ("2 1", "1 2"), ("1 2", "1 2"), ("9 8 7", "7 8 9")]
    assert "echoes-input" in found(result_of(cases(tmp_path, pairs), "print(input())"))


def test_an_input_that_is_not_accepted_is_not_called_right(tmp_path):
    solution = "s = int(input())\nprint('%02d:%02d:%02d' % (s // 3600, s // 60 % 60, s % 60))\n"
    exercise = cases(tmp_path, [("5", "00:00:05"), ("61", "00:01:01"), ("3700", "01:01:40"), ("7322", "02:02:02")],
                     "solution: s.py\ninput-pattern: '(0|[1-9]\\d{0,3})\\n'\n", **{"s.py": solution})
    source = "s = int(input())\nprint('%d:%d:%d' % (s // 3600, s // 60, s % 60))\n"
    example = result_of(exercise, source)["counterexample"]
    assert int(example["passingText"]) < 3600 and example["passesInValues"]
    said = judge("grade", exercise, tmp_path / "ann.py", status=1).stdout
    assert "Only values are right:" in said and "It is right on" not in said


@pytest.mark.parametrize("prompt", ["Number of Players", "Number of Players: ", "Number of Players\\n"])
def test_a_word_of_a_prompt_is_no_misspelling(tmp_path, prompt):
    exercise = cases(tmp_path, [(str(n), f"Player {n} has {10 * n}") for n in range(2, 6)])
    assert "spelling" not in found(result_of(exercise, f"n = int(input('{prompt}'))\nprint(n, 'has', 11 * n)\n"))


def test_a_misspelling_in_its_place_is_still_named(tmp_path):
    exercise = cases(tmp_path, [(str(n), f"{n} is {'even' if n % 2 == 0 else 'odd'} number") for n in range(6)])
    source = "n = int(input())\nprint(n, 'is', 'odd number' if n % 2 else 'even numbre')\n"
    assert 'got "numbre"' in found(result_of(exercise, source))["spelling"]["message"]


def test_a_close_number_is_not_other_text(tmp_path):
    exercise = cases(tmp_path, [(text, f"x={text}") for text in ["7.48", "1.25", "3.61"]])
    result = result_of(exercise, "print('x=%.2f' % (float(input()) + 0.01))",
                       "--compare", "tokens", "--tolerance", "0.02")
    assert list(found(result)) == ["rounding"]


def test_a_changed_constant_is_no_extra_value(tmp_path):
    exercise = cases(tmp_path, [(str(n), f"At a rate of 7.48 you pay {2 * n}") for n in range(1, 5)])
    assert "extra-values" not in found(result_of(exercise, "print('At a rate of 7.49 you pay', 2 * int(input()))"))


def test_a_wrong_value_leads_where_the_cases_show_only_wrong_wording(tmp_path):
    source = "a, b = map(int, input().split())\nprint('Sum:', a + b if a != b else -1)\n"
    result = Adding(tmp_path, pairs={"1": (1, 2), "2": (10, 20), "3": (7, 0)}).grade({"main.py": source})
    assert list(found(result)) == ["wrong-values", "extra-text"]
    assert len(set(result["counterexample"]["input"].split())) == 1


def test_a_finding_on_a_small_minority_neither_leads_nor_stands_alone(tmp_path):
    pairs = [("F 19", "[('F', 19)]")] + \
        [(f"F {n} M {n + 1}", f"[('M', {n + 1}), ('F', {n})]") for n in range(20, 24)]
    result = result_of(cases(tmp_path, pairs), "w = input().split()\nprint([w[0], int(w[1])])\n")
    assert list(found(result)) == ["wrong-values", "punctuation"]
    assert "in 1 of the 5 cases" in found(result)["punctuation"]["message"]


def test_a_failure_of_the_solution_is_for_the_instructor(tmp_path):
    exercise = Adding(tmp_path)
    write_files(exercise.path, {"solution.py": "a, b = map(int, input().split())\nprint(a + b + 0 // a)\n"})
    source = {"main.py": "a, b = map(int, input().split())\nprint(a - b)\n"}
    assert "solution" not in exercise.feedback(source)
    assert "the solution solution.py failed" in exercise.grade(source)["diagnosis"]["judgeMessage"]
    assert "For the instructor: The diagnosis may be" in \
        judge("grade", exercise.path, tmp_path / "ann", status=1).stdout


@pytest.mark.parametrize("source, option, words", [
    ("print('%.2f' % (float(input()) + 0.01))", "--tolerance", ["--compare", "tokens", "--tolerance", "1e-9"]),
    ("print('It is', input())", "--pe-credit", ["--pe-credit", "50"]),
    ("print('It is', input())", "--pe-credit", ["--pe-credit", "0"]),
])
def test_no_remedy_names_what_was_given(tmp_path, source, option, words):
    exercise = cases(tmp_path, [(text, text) for text in ["1.25", "2.51", "3.75"]])
    assert option in str(found(result_of(exercise, source)))
    assert found(result := result_of(exercise, source, *words)) and option not in str(found(result))


def test_no_remedy_names_a_template_that_was_given(tmp_path):
    program = write_files(tmp_path, {"ann.py": "print(int(input()) // 0)\n"}) / "ann.py"
    words = ["business-house", program, "--case", "core-sample*"]
    assert "--input-template" in str(found(grade_one(*words, status=1)))
    assert "--input-template" not in \
        str(found(grade_one(*words, "--input-template", "{numberOfPlayers}\\n", status=1)))


def test_a_later_credit_takes_its_remedy_away(tmp_path):
    exercise, results = cases(tmp_path, [(text, text) for text in ["1", "2", "3"]]), tmp_path / "results.jsonl"
    result_of(exercise, "print('It is', input())", "--results", results)
    for words, is_named in [([], True), (["--pe-credit", "50"], False)]:
        (result,) = json_lines(judge("report", results, "--format", "jsonl", *words, status=None).stdout)
        assert ("--pe-credit" in str(found(result))) == is_named


def test_more_input_that_only_makes_another_case_proves_nothing(tmp_path):
    source = "import sys\ntext = sys.stdin.read()\nwhile text.split()[-1] == '0':\n    pass\nprint(len(text))\n"
    result = Adding(tmp_path, "time-limit: 0.3\n", {"1": (7, 0)}, shrinks=False).grade({"main.py": source})
    assert list(found(result)) == ["endless"]


# The property: each finding is true of every case that it names, by a check that is written here and run apart
# from the judge.
SOLUTION = """xs = [int(word) for word in input().split()]
ys = sorted(xs)
print("Sorted:", *ys)
print("Mean: %.2f" % (sum(xs) / len(xs)))
"""
MUTATIONS = [
    ("sorted(xs)", "xs"), ("sorted(xs)", "sorted(xs)[1:]"), ("sorted(xs)", "sorted(set(xs))"),
    ("sorted(xs)", "sorted(xs)[::-1]"), ("sorted(xs)", "sorted(xs) + [0]"), ("Sorted:", "sorted:"),
    ("Sorted:", "Sorted"),
    ("Sorted:", "Sortde:"), ('"Sorted:", ', ""), ("*ys", "ys"), ("*ys)", '*ys, sep="")'), ("%.2f", "%.1f"),
    ("%.2f", "%d"), ("%.2f", "%.3f"), (") / len", ") // len"), ("/ len(xs)", "/ (len(xs) - 1)"),
    ("Mean: ", "Mean:  "),
    ("Mean: ", "Mean is "), ("input()", 'input("Enter numbers: ")'), ("sum(xs)", "(sum(xs) + 0.03)"),
    ("sum(xs)", "(sum(xs) + 0 * xs[2])"), ("ys = ", "if len(xs) == 2: raise SystemExit\nys = "),
    ("ys = ", "input()\nys = "),
    ("len(xs)))\n", "len(xs)))\nraise SystemExit(len(xs) % 2)\n"),
    ("xs = ", "print(input()); raise SystemExit\nxs = "),
    ("xs = ", "print(7); raise SystemExit\nxs = "), ("Mean: ", "Mean: \\x01"), ("ys = ", "print(len(xs))\nys = "),
]
INPUTS = ["5", "2 1", "3 3 1", "1 2 3", "9 4 7 4", "10 0 5 2 8", "6 1 1 2 9 3"]


def numbers(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def more(one, other, pattern):
    return bool(collections.Counter(re.findall(pattern, one)) - collections.Counter(re.findall(pattern, other)))


def only_in(pattern):
    """Where the message says "only", taking that away must leave the same text."""
    def holds(run, given, right, message):
        return "only" not in message or re.sub(pattern, "", run.stdout) == re.sub(pattern, "", right)
    return holds


CLAIMS = {
    "wrong-values": lambda run, given, right, _: run.stdout != right,
    "crash": lambda run, *_: "Traceback" in run.stderr,
    "reads-past-input": lambda run, *_: "EOFError" in run.stderr,
    "exit-status": lambda run, *_: run.returncode and not run.stderr,
    "no-output": lambda run, *_: not numbers(run.stdout) or run.stdout.strip().endswith(":"),
    "same-output": lambda run, given, right, message: run.stdout.strip()[-1] + '"' in message,
    "echoes-input": lambda run, given, *_: numbers(run.stdout) == numbers(given),
    "extra-text": lambda run, given, right, _: more(run.stdout, right, r"[A-Za-z]+|[^\w\s.]|\n"),
    "missing-text": lambda run, given, right, _: more(right, run.stdout, "[A-Za-z]+"),
    "spelling": lambda run, *_: "Sortde" in run.stdout,
    "extra-values": lambda run, given, right, _: len(numbers(run.stdout)) > len(numbers(right)),
    "missing-values": lambda run, given, right, _: len(numbers(run.stdout)) < len(numbers(right)),
    "order": lambda run, given, right, _: sorted(numbers(run.stdout)) == sorted(numbers(right)),
    "rounding": lambda run, given, right, _: 0 < abs(numbers(run.stdout)[-1] - numbers(right)[-1]) < 1,
    "number-format": lambda run, given, right, _: abs(numbers(run.stdout)[-1] - numbers(right)[-1]) <= 0.0501,
    "stray-bytes": lambda run, *_: "\x01" in run.stdout,
    "letter-case": lambda run, *_: "sorted" in run.stdout,
    "punctuation": only_in(r"[^\w\s]"),
    "spacing": only_in(r"\s"),
}


def run_of(source, given):
    return subprocess.run([sys.executable, "-S", "-c", source], input=given + "\n", capture_output=True, text=True)


def test_every_finding_on_a_mutant_holds_of_the_cases_that_it_names(tmp_path):
    chance, sources = random.Random(22), {}
    for n, changes in enumerate([[one] for one in MUTATIONS] + [chance.sample(MUTATIONS, 2) for _ in range(60)]):
        sources[f"m{n}"] = SOLUTION
        for old, new in changes:
            sources[f"m{n}"] = sources[f"m{n}"].replace(old, new, 1)
    answers = [run_of(SOLUTION, given).stdout for given in INPUTS]
    exercise = cases(tmp_path, [(given, answer.rstrip("\n")) for given, answer in zip(INPUTS, answers)])
    folder = write_files(tmp_path / "class", {f"{name}.py": source for name, source in sources.items()})
    seen = set()
    for name, result in grade(exercise, *folder.iterdir(), status=1).items():
        failed = {case["name"] for case in result["cases"] if case["verdict"] != "AC"}
        for kind, finding in found(result).items():
            seen.add(kind)
            counted = re.search(r", in (?:all |the )?(\d+) ", finding["message"])
            assert set(finding["cases"]) <= failed and (not counted or int(counted[1]) == len(finding["cases"]))
            for case in map(int, finding["cases"]):
                run = run_of(sources[name], INPUTS[case])
                assert CLAIMS[kind](run, INPUTS[case], answers[case], finding["message"]), \
                    (sources[name], finding, case)
    assert len(seen) >= 15
