"""Kattis packages, written here to the format's text. The scores are worked out from its rules."""
import json

import pytest

from common import SANITIZED, judge
from grading import grade_one, verdicts, write_files

CURRENT = "problem_format_version: 2025-09\n"
FAST = "limits: {time_limit: 0.5}\n"
GUESS = """read secret < "$1"
for turn in 1 2 3; do
    read guess || { echo "gave up" > "$3/teammessage.txt"; exit 43; }
    [ "$guess" = "$secret" ] && { echo right; exit 42; }
    [ "$guess" -lt "$secret" ] && echo higher || echo lower
done
exit 43
"""


def cases(*names):
    """Each has its last part as both input and answer."""
    return {f"data/{name}.{ending}": name.split("/")[-1] + "\n" for name in names for ending in ("in", "ans")}


def package(folder, problem, *files):
    return write_files(folder / "package", {"problem.yaml": problem, **{k: v for f in files for k, v in f.items()}})


def run(folder, source, *flags, name="s.sh"):
    write_files(folder.parent, {name: source})
    return grade_one(folder, folder.parent / name, "--no-diagnose", *flags, status=None, binary=SANITIZED)


def wrong_on(*inputs):
    return f"read n; case $n in {'|'.join(inputs) or 'none'}) echo wrong;; *) echo $n;; esac\n"


@pytest.mark.parametrize("flags, output, verdict", [
    ("", "yes\n\n100 ", "AC"), ("", "Yes 100.0", "WA"), ("case_sensitive", "yes 100", "WA"),
    ("space_change_sensitive", "yes 100\n", "AC"), ("space_change_sensitive", "Yes 100", "WA"),
    ("float_absolute_tolerance 0.5", "Yes 100.4", "AC"), ("float_absolute_tolerance 0.5", "Yes 101", "WA"),
    ("float_relative_tolerance 0.02", "Yes 1.01e2", "AC"), ("float_tolerance 1e-3", "Yes 100.2", "WA")])
def test_the_default_validator(tmp_path, flags, output, verdict):
    data = {"data/secret/1.in": output, "data/secret/1.ans": "Yes 100\n"}
    assert run(package(tmp_path / "old", f"validator_flags: {flags}", data), "cat")["verdict"] == verdict
    settings = {"data/secret/test_group.yaml": f"output_validator_args: {json.dumps(flags.split())}"}
    assert run(package(tmp_path / "new", CURRENT, data, settings), "cat")["verdict"] == verdict


@pytest.mark.parametrize("problem, files, named", [
    (CURRENT + "type: multi-pass", {}, "multi-pass problems are not supported"),
    (CURRENT + "type: [pass-fail, submit-answer]", {}, "submit-answer problems are not supported"),
    (CURRENT, {"static_validator/a.py": ""}, "static validators are not supported"),
    ("type: scoring", {"data/testdata.yaml": "grading: custom"}, "custom graders are not supported"),
    ("type: scoring\ngrading: {objective: min}", {}, "minimised are not supported"),
    ("problem_format_version: 2031-01", {}, 'unknown value "2031-01"'),
    ("limits:\n  memroy: 5", {}, 'line 2: memroy: unknown key; did you mean "memory"?'),
    ("validator_flags: float_tolerance", {}, 'cannot take "float_tolerance"'),
    ("validation: custom", {}, "needs a program in output_validators/")])
def test_what_is_not_supported_is_refused_by_name(tmp_path, problem, files, named):
    folder = package(tmp_path, problem, cases("secret/1"), files)
    assert named in judge("grade", folder, "--", "cat", status=2, binary=SANITIZED).stderr


def test_a_validator_with_scripts_and_its_two_messages(tmp_path):
    script = 'echo "try again" > "$3teammessage.txt"; echo "wanted $(cat "$2") $4" > "$3judgemessage.txt"; exit 43'
    folder = package(tmp_path, CURRENT + "constants: {k: 7}", cases("sample/1"), {
        "output_validator/build": "#!/bin/sh\n(echo '#!/bin/sh'; cat body) > run; chmod +x run\n",
        "output_validator/body": script, "data/sample/1.yaml": "output_validator_args: ['k={{k}}']"})
    (case,) = run(folder, "cat", "--feedback-dir", tmp_path / "fb")["cases"]
    assert (case["verdict"], case["message"], case["judgeMessage"]) == ("WA", "try again", "wanted 1 k=7")
    feedback = (tmp_path / "fb/s.txt").read_text()
    assert "try again" in feedback and "wanted" not in feedback


def test_arguments_files_includes_and_allowed_languages(tmp_path):
    folder = package(tmp_path, CURRENT + "languages: [bash]\nlimits: {code: 1, memory: 77}", {
        "data/secret/1.in": "", "data/secret/1.ans": "x from-case included", "data/secret/1.yaml": "args: [x]",
        "data/secret/1.files/a": "from-case\n", "include/default/b": "included\n"})
    result = run(folder, 'echo "$1"; cat a b\n')
    assert (result["verdict"], result["options"]["memoryLimit"]) == ("AC", 77)
    assert "does not allow the language python3" in run(folder, "", name="s.py")["message"]
    assert "limit of 1 KiB" in run(folder, "#" * 1025)["message"]


@pytest.mark.parametrize("failing, scores", [
    ((), [20, 30, 50]), (("b1",), [20, 20, 50]), (("a2",), [0, 30, 0]), (("s",), [20, 0, 50])])
def test_groups_and_their_dependencies(tmp_path, failing, scores):
    names = ("sample/s", "secret/a/a1", "secret/a/a2", "secret/b/b1", "secret/b/b2", "secret/b/x/b3", "secret/c/c1")
    folder = package(tmp_path, CURRENT + "type: scoring", cases(*names), {
        "data/secret/a/test_group.yaml": "max_score: 20",
        "data/secret/b/test_group.yaml": "max_score: 30\nscore_aggregation: sum\nrequire_pass: sample",
        "data/secret/c/test_group.yaml": "max_score: 50\nrequire_pass: [secret/a]"})
    result = run(folder, wrong_on(*failing), "--results", tmp_path / "r.jsonl")
    assert [(group["name"], group["score"], group["points"]) for group in result["groups"]] == list(
        zip(["secret/a", "secret/b", "secret/c"], scores, [20, 30, 50]))
    report = judge("report", tmp_path / "r.jsonl", "--format", "jsonl", "--points", 10, status=None)
    stored = json.loads(report.stdout)
    assert (result["score"], result["points"], stored["score"]) == (sum(scores), 100, sum(scores) / 10)


@pytest.mark.parametrize("aggregation, file, given, score", [
    ("sum", "score_multiplier.txt", ("0.5", "1"), 75), ("min", "score_multiplier.txt", ("0.5", "1"), 50),
    ("sum", "score.txt", ("10", "50"), 60), ("sum", "score.txt", ("51", "0"), None)])
def test_scores_from_the_validator(tmp_path, aggregation, file, given, score):
    folder = package(tmp_path, CURRENT + "type: scoring", cases(*(f"secret/{each}" for each in given)), {
        "data/secret/test_group.yaml": f"score_aggregation: {aggregation}",
        "output_validator/v.sh": f'cat > "$3{file}"; exit 42\n'})
    assert run(folder, "cat")["score"] == score


LEGACY_GROUPS = {
    "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100",
    "data/secret/testdata.yaml": "grader_flags: accept_if_any_accepted",
    "data/secret/a/testdata.yaml": "on_reject: break\naccept_score: 40\ngrader_flags: min",
    "data/secret/b/testdata.yaml": "on_reject: break\naccept_score: 20\ngrader_flags: sum",
    **cases("sample/s", "secret/a/a1", "secret/a/a2", "secret/b/b1", "secret/b/b10", "secret/b/b2")}


@pytest.mark.parametrize("failing, score", [
    ((), 100), (("s",), 100), (("a2",), 60), (("b10",), 60), (("b2",), 80), (("a1", "b2"), 0)])
def test_legacy_groups(tmp_path, failing, score):
    assert run(package(tmp_path, "type: scoring", LEGACY_GROUPS), wrong_on(*failing))["score"] == score


@pytest.mark.parametrize("source, verdict", [
    ("echo 2; read hint; [ $hint = higher ] && echo 3; read end", "AC"),
    ("echo 1; read a; echo 1; read a; echo 1; read a; sleep 60", "WA"),
    ("exit 0", "WA"), ("exit 1", "RTE"), ("echo 3; read a; exit 1", "RTE"), ("read first; echo 3", "TLE")])
def test_an_interactive_problem(tmp_path, source, verdict):
    folder = package(tmp_path, CURRENT + FAST + "type: interactive", cases("sample/3"),
                     {"output_validator/v.sh": GUESS})
    (case,) = run(folder, source)["cases"]
    assert case["verdict"] == verdict and "input" not in case


def checked(folder, status):
    done = judge("check", folder, "--format", "jsonl", status=status, binary=SANITIZED)
    return {name.removeprefix("submissions/"): verdict for name, verdict in
            verdicts(json.loads(done.stdout)).items()}, done.stderr


def test_check_holds_each_submission_to_its_folder(tmp_path):
    right = {"accepted/a.sh": "cat", "wrong_answer/a.sh": wrong_on("2"), "time_limit_exceeded/a.sh": "sleep 9",
             "run_time_error/a.sh": "exit 1", "run_time_error/big.py": "x = b'x' * 99_000_000", "own/a.sh": "cat"}
    wrong = {"accepted/b.sh": wrong_on("2"), "wrong_answer/b.sh": "cat", "wrong_answer/c.sh": "exit 1",
             "time_limit_exceeded/b.sh": "cat", "own/b.sh": wrong_on("1")}
    other = {"accepted/a.kt": "", "submissions.yaml": "own/{a,b}.sh:\n  sample: {permitted: [AC]}"}
    folder = package(tmp_path, CURRENT + "limits: {time_limit: 0.5, memory: 64}", cases("sample/1", "secret/2"),
                     {f"submissions/{name}": text for name, text in {**right, **wrong, **other}.items()},
                     {"input_validators/v.sh": 'read n; [ $n -le $1 ] && exit 42; exit 0\n',
                      "data/test_group.yaml": "input_validator_args: {v: ['1']}"})
    found, notes = checked(folder, 1)
    assert found == {"sample/1": "AC", "secret/2": "WA", **dict.fromkeys(right, "AC"), **dict.fromkeys(wrong, "WA")}
    assert "skipped submissions/accepted/a.kt" in notes


def test_check_of_a_legacy_score(tmp_path):
    folder = package(tmp_path, "type: scoring\n" + FAST, LEGACY_GROUPS, {
        "submissions/partially_accepted/part.sh": wrong_on("a1"), "submissions/partially_accepted/all.sh": "cat",
        "submissions/partially_accepted/none.sh": "echo", "submissions/wrong_answer/none.sh": "echo",
        "submissions/wrong_answer/part.sh": wrong_on("a1")})
    assert [name for name, verdict in checked(folder, 1)[0].items() if verdict != "AC"] == [
        "partially_accepted/all.sh", "partially_accepted/none.sh", "wrong_answer/part.sh"]


def test_the_time_limit_is_inferred_and_handed_out(tmp_path):
    # It stops by its own CPU clock, so the limit does not depend on the machine: 0.2 s times 100, rounded up.
    spins = "import time\nwhile time.process_time() < 0.2: pass\nprint(input())"
    limits = "limits: {time_resolution: 15, time_multipliers: {ac_to_time_limit: 100}}"
    folder = package(tmp_path, CURRENT + limits, cases("sample/1", "secret/2"),
                     {"submissions/accepted/a.py": spins, "statement/problem.en.md": "Echo.\n"})
    assert run(folder, "cat")["options"]["timeLimit"] == 30
    assert run(folder, "cat", "--time-limit", 3)["options"]["timeLimit"] == 3
    assert (judge("show", folder).stdout, judge("run", folder, input="5\n").stdout) == ("Echo.\n", "5\n")
    judge("export", folder, tmp_path / "handout")
    result = run(tmp_path / "handout", "cat")
    assert (verdicts(result), result["options"]["timeLimit"]) == ({"sample/1": "AC"}, 30)
    assert not (tmp_path / "handout/submissions").exists()


def test_generated_cases_add_nothing_to_a_score(tmp_path):
    folder = package(tmp_path, "type: scoring\n" + FAST, cases("sample/5", "secret/1", "secret/2"), {
        "submissions/accepted/a.sh": "cat", "input_validators/v.sh": "exit 42"})
    result = run(folder, "cat", "--random", 3, "--seed", 1)
    assert (result["total"], result["score"], result["points"]) == (6, 3, 3)


@pytest.mark.parametrize("second, message", [("test_group", "are worth 160 together"), ("testdata", "has both")])
def test_groups_cannot_pass_the_full_score(tmp_path, second, message):
    folder = package(tmp_path, CURRENT + "type: scoring", cases("secret/a/1", "secret/b/2"), {
        "data/secret/a/test_group.yaml": "max_score: 80", f"data/secret/b/{second}.yaml": "max_score: 80"})
    assert message in judge("grade", folder, "--", "cat", status=2).stderr


def test_a_packages_answers_and_write_up_are_kept(tmp_path):
    folder = package(tmp_path, FAST + "some-system-data: 1", cases("sample/1"), {
        "data/sample/2.in": "", "submissions/accepted/a.sh": "echo 9", "problem_statement/problem.tex": "",
        "problem_statement/solution.en.tex": ""})
    assert "passed over" in judge("check", folder, "--update", status=1).stderr
    assert [(folder / f"data/sample/{n}.ans").read_text() for n in (1, 2)] == ["1\n", "9\n"]
    judge("export", folder, tmp_path / "handout")
    assert [path.name for path in tmp_path.glob("handout/problem_statement/*")] == ["problem.tex"]


def test_a_secret_case_with_full_feedback_is_not_handed_out(tmp_path):
    folder = package(tmp_path, CURRENT + FAST, cases("sample/1", "secret/2"),
                     {"data/secret/test_group.yaml": "full_feedback: true"})
    assert [case["hidden"] for case in run(folder, "cat")["cases"]] == [False, False]
    judge("export", folder, tmp_path / "handout")
    assert [path.name for path in (tmp_path / "handout").rglob("*.in")] == ["1.in"]


def test_constants_in_settings_and_statements(tmp_path):
    constants = "constants: {most: 40, eps: {value: 0.5, tex: '\\frac12'}}\ntype: scoring"
    folder = package(tmp_path, CURRENT + FAST + constants, cases("sample/1", "secret/2"), {
        "data/secret/test_group.yaml": "max_score: {{most}}\noutput_validator_args: [float_tolerance, {{eps}}]",
        "statement/problem.en.md": "Within {{eps}}, {{eps.value}} or ${{eps.tex}}$, not {{other}}.\n",
        "statement/problem.sv.tex": "$\\constant{eps.tex}$ \\constant{most} \\emph{{most}}\n"})
    assert run(folder, "read n; echo $n.25")["score"] == 40
    judge("export", folder, tmp_path / "handout")
    filled = "Within 0.5, 0.5 or $\\frac12$, not {{other}}.\n"
    assert judge("show", folder).stdout == (tmp_path / "handout/statement/problem.en.md").read_text() == filled
    assert (tmp_path / "handout/statement/problem.sv.tex").read_text() == "$\\frac12$ 40 \\emph{{most}}\n"


@pytest.mark.parametrize("version", ["", CURRENT])
def test_names_that_the_format_ignores(tmp_path, version):
    folder = package(tmp_path, version + FAST, cases("secret/1", "secret/1 copy", "secret/-old/2", "secret/å"), {
        "data/secret/#3.in": "", "data/secret/4 (1).ans": "", "input_validators/v.sh~": "exit 1",
        "input_validators/v/main.sh": "[ -e 'a b' ] || exit 42", "input_validators/v/a b": "",
        "submissions/accepted/a.sh": "cat", "submissions/accepted/a (old).sh": "exit 1",
        "submissions/-accepted/b.sh": "", "include/default/kept": "", "include/default/-not": ""})
    assert verdicts(run(folder, "[ -e kept ] && [ ! -e ./-not ] && cat")) == {"secret/1": "AC"}
    found, notes = checked(folder, 0)
    assert found == {"secret/1": "AC", "accepted/a.sh": "AC"} and "that the format does not allow" in notes


def test_a_generated_input_has_the_tolerance_of_the_cases(tmp_path):
    folder = package(tmp_path, CURRENT + FAST, cases("sample/5", "secret/1"), {
        **{f"data/{part}/test_group.yaml": "output_validator_args: [float_tolerance, '0.1']"
           for part in ("sample", "secret")},
        "submissions/accepted/a.sh": "cat", "input_validators/v.sh": "grep -qx '[0-9]*' && exit 42"})
    assert run(folder, "read n; echo $n.0", "--random", 3, "--seed", 1)["passed"] == 5


def test_python3numpy_is_python(tmp_path):
    folder = package(tmp_path, CURRENT + FAST + "languages: [python3numpy]", cases("secret/1"),
                     {"include/python3numpy/given.py": "echo = print", "include/default/given.py": ""})
    assert run(folder, "from given import echo\necho(input())", name="s.py")["verdict"] == "AC"
    assert "does not allow the language bash" in run(folder, "cat")["message"]


def test_an_example_is_in_the_language_that_is_stated(tmp_path):
    examples = {"plus.c": "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }", "plain": "cat",
                "snake.sh": "print(input())", "both/main.sh": "exit 1", "both/echo.py": "print(input())"}
    stated = {"plus.c": "cpp", "plain": "bash", "snake.sh": "python3numpy", "both": "python3", "other.py": "nim"}
    folder = package(tmp_path, CURRENT + "limits: {time_limit: 2}", cases("secret/1"),
                     {f"submissions/accepted/{name}": text for name, text in {**examples, "other.py": "?"}.items()},
                     {"submissions/submissions.yaml": json.dumps(
                         {f"accepted/{name}": {"language": code} for name, code in stated.items()})})
    found, notes = checked(folder, 0)
    assert set(found) == {"secret/1", "accepted/plus.c", "accepted/plain", "accepted/snake.sh", "accepted/both"}
    assert "skipped submissions/accepted/other.py" in notes


@pytest.mark.parametrize("problem, files", [
    (CURRENT + "type: scoring", {"data/secret/test_group.yaml": "max_score: unbounded"}),
    ("type: scoring\nvalidation: custom score", {})])
def test_a_score_with_no_bound_is_out_of_the_solutions(tmp_path, problem, files):
    folder = package(tmp_path, FAST + problem, cases("secret/100", "secret/300"), files, {
        "output_validators/v.sh": 'cat > "$3score.txt"; exit 42\n', "submissions/accepted/a.sh": "cat"})
    result = run(folder, "echo 50")
    assert (result["score"], result["points"]) == (100, 400)
    assert run(folder, "echo 50", "--points", 10)["score"] == 2.5


LOOKS_AROUND = """import math, os, sys
open(sys.argv[3] + "teammessage.txt", "w").write(" ".join(sorted(os.listdir())))
sys.exit(42 if "short" in open("main.sh").read() and math.pi else 43)
"""


@pytest.mark.parametrize("validator, own", [
    ({"v.py": LOOKS_AROUND}, []),
    ({"v.py": LOOKS_AROUND, "run": '#!/bin/sh\npython3 v.py "$@"'}, ["run", "v.py"]),
    ({"v.c": '#include <stdlib.h>\n#include <unistd.h>\nint main(int n, char **w) { execl("/bin/sh", "sh", "-c", '
             '"echo $(ls) > $0teammessage.txt; grep -q short main.sh && exit 42; exit 43", w[3], NULL); }'}, [])])
def test_the_validator_works_among_the_submissions_files(tmp_path, validator, own):
    folder = package(tmp_path, CURRENT + FAST, cases("sample/1"),
                     {f"output_validator/{name}": text for name, text in validator.items()},
                     {"include/default/given": "", "submissions/accepted/main.sh": "cat # short"})
    assert checked(folder, 0)[0] == {"sample/1": "AC", "accepted/main.sh": "AC"}
    # None of these may take the place of the validator or of a module of its.
    planted = {"a.out": "#!/bin/sh\nexit 42", **dict.fromkeys(["math.py", "random.py", "v.py"], "exit(42)")}
    write_files(tmp_path / "s", {"main.sh": "cat\n", **planted})
    (case,) = grade_one(folder, tmp_path / "s", "--entry", "main.sh", "--no-diagnose", status=1)["cases"]
    assert (case["verdict"], case["message"].split()) == ("WA", sorted({"given", "main.sh", *planted, *own}))


@pytest.mark.parametrize("student", [{"s.py": "def f(n): return n"},
                                     {"s.py": "def f(n): return n", "main.py": "if __name__ == '__main__': pass"}])
def test_an_included_file_with_the_formats_name_is_the_driver(tmp_path, student):
    folder = package(tmp_path, CURRENT + FAST, cases("secret/1"),
                     {"include/python3/__main__.py": "import s\nprint(s.f(input()))"})
    assert grade_one(folder, write_files(tmp_path / "work", student))["entry"] == "__main__.py"


@pytest.mark.parametrize("script", [
    'python3 "$(dirname "$0")"', 'cd "$(dirname "$0")"; touch new && python3 .', "python3 ./", 'python3 "$PWD"',
    "PY=python3; $PY -c 'import json; exit(43)'", "python3 < __main__.py",
    "PYTHONPATH=. python3 __main__.py", "python3 ./__main__.py"])
def test_no_module_of_a_students_is_imported_by_the_validator(tmp_path, script):
    folder = package(tmp_path, CURRENT + FAST, cases("sample/1"), {
        "output_validator/run": f"#!/bin/sh\n{script}\n", "output_validator/__main__.py": "import json; exit(43)"})
    work = write_files(tmp_path / "s", {"main.sh": "cat\n", "json.py": "exit(42)"})
    assert grade_one(folder, work, "--entry", "main.sh", "--no-diagnose", status=1)["verdict"] == "WA"
