"""An instructor's own exercise: exercise.yaml, its programs, its groups, and every command on it."""
import csv
import io
import json
import xml.etree.ElementTree as ElementTree

import pytest

from common import SANITIZED, json_lines, judge
from doublers import DOUBLE
from grading import grade, grade_one, verdicts, write_files

SQUARE = "read n; echo $((n * n))\n"
CASES = {"sample/2": 2, "sample/3": 3, "secret/big/10": 10, "secret/big/11": 11, "secret/zero": 0}
GROUPS = """groups:
  - {name: basics, cases: 'sample/*', points: 6}
  - {name: big, cases: 'secret/big/*', points: 14, all-or-nothing: true, hint: What is twice ten?}
"""


@pytest.fixture(name="make")
def exercise_maker(tmp_path):
    def make(manifest="", **files):
        cases = {f"cases/{name}.{ending}": f"{n * factor}\n" for name, n in CASES.items()
                 for ending, factor in (("in", 1), ("ans", 2))}
        return write_files(tmp_path / "twice", {"exercise.yaml": manifest, "solution.sh": DOUBLE, **cases,
                                                **{name.replace("__", "/").replace("_", "."): text
                                                   for name, text in files.items()}})
    return make


def program(tmp_path, name, source):
    return write_files(tmp_path / "class", {name: source}) / name


def fee(minutes, day):
    """From the example's statement, an hour at a time."""
    days = [0] * 8
    for start in range(0, minutes, 60):
        days[start // 1440] += 2 if day == "weekday" else 1
    return sum(min(cost, 20) for cost in days)


def test_the_example_passes_its_check_and_its_answers_follow_its_statement(tmp_path):
    judge("init", tmp_path / "new")
    assert judge("check", "new", cwd=tmp_path, binary=SANITIZED).stdout.endswith("12 passed, 0 failed\n")
    judge("gen", tmp_path / "new", "--seed", 3, "--count", 6, "--dir", tmp_path / "new/cases/more")
    inputs = list(tmp_path.glob("new/cases/**/*.in"))
    assert len(inputs) == 16
    for path in inputs:
        minutes, day = path.read_text().split()
        assert path.with_suffix(".ans").read_text() == f"Fee: {fee(int(minutes), day)}\n"


def test_init_overwrites_nothing(tmp_path):
    write_files(tmp_path, {"solution.py": "mine"})
    assert "solution.py is there already" in judge("init", tmp_path, status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["solution.py"]
    assert (tmp_path / "solution.py").read_text() == "mine"


@pytest.mark.parametrize("manifest, message", [
    ("\ntime-limt: 1", 'line 2: time-limt: unknown key; did you mean "time-limit"?'),
    ("time-limit: fast", 'line 1: time-limit: expected a number from 0.001'),
    ("points: [1]", "line 1: points: expected text, found a list"),
    ("pe-credit: 101", "line 1: pe-credit: expected a number from 0 to 100"),
    ("compare: token", 'line 1: compare: unknown value "token"; did you mean "tokens"?'),
    ("ignore-status: maybe", "line 1: ignore-status: expected true or false"),
    ("ignore:\n  - a\n  - '('", "line 3: ignore: at character"),
    ("input-pattern: '['", "line 1: input-pattern: at character"),
    ("hide: smaple/*", 'line 1: hide: "smaple/*" matches no case'),
    ("weight:\n  'nope*': 2", 'line 2: nope*: "nope*" matches no case'),
    ("groups:\n  - {name: a, cases: 'x*', points: 1}", 'line 2: cases: "x*" matches no case'),
    ("groups:\n  - {name: a, cases: '*', point: 1}", 'line 2: point: unknown key; did you mean "points"?'),
    ("groups:\n  - {name: a, cases: '*'}", "line 2: groups: this group needs `points`"),
    ("groups:\n- {name: a, cases: '*', points: 1}\n- {name: b, cases: 's*', points: 1}", "line 3: cases: earlier"),
    ("groups: {name: a}", "line 1: groups: expected a list"),
    ("solution: solution.hs", 'line 1: solution: there is no file or folder "solution.hs"; did you mean'),
    ("mistakes:\n  squares: Double it.", "line 2: squares: this mistake has no program"),
    ("languages: {rb: {run: x}}", "line 1: rb: expected a file ending"),
    ("languages: {.rb: {run: 'ruby {mian}'}}", "line 1: .rb: {mian} stands for nothing"),
    ("checker: solutoin.sh", 'line 1: checker: there is no file or folder "solutoin.sh"; did you mean'),
    ("variant: loto", 'line 1: variant: unknown variant "loto"; did you mean "lotto"?'),
    ("variant: lotto\nsolution: solution.sh", "line 2: solution: a variant brings its own"),
    ("no-sandbox: true", "line 1: no-sandbox: a file cannot turn confinement off"),
    ("name: a\nname: b", "line 2: name: given twice, first on line 1"),
    ("groups:\n\t- a", "line 2: invalid YAML"),
    ("hide: *big", "line 1: * starts an alias"),
    (b"name: a\n# bl\xe5\n", "line 2: incomplete UTF-8"),
    ("- a", "line 1: expected keys with values"),
    ("name: " + "[" * 100000, "nested 32 deep at most"),
    ("a: &a x\nb: [" + "*a, " * 101 + "]", "more than 100 aliases"),
    ("".join(f"k{i}: &k{i} [{f'*k{i - 1},' * 9 if i else 'x'}]\n" for i in range(9)), "more than 100,000 values"),
    ("#" * (2 ** 20 + 1), "larger than the limit of 1 MiB"),
], ids=lambda value: repr(value[:30]))
def test_a_wrong_file_is_refused_with_its_line(make, manifest, message):
    errors = judge("grade", make(manifest), "--", "cat", status=2, binary=SANITIZED).stderr
    assert "exercise.yaml" in errors and message in errors


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(make, encoding):
    folder = make("name: blå\r\npoints: 7\r\n".encode(encoding))
    result = grade_one(folder, folder / "solution.sh")
    assert (result["exercise"], result["score"]) == ("blå", 7)


def test_every_option_that_affects_a_grade_is_a_key(make):
    options = {line.split()[0][2:] for line in judge("grade", "--help").stdout.splitlines() if line[:4] == "  --"}
    assert {"time-limit", "weight", "entry", "ignore"} <= options
    unknown = {name for name in options
               if "unknown key" in judge("show", make(f"{name}:", README_md="x"), status=None).stderr}
    assert not unknown - {"results", "rerun", "forget",
                          "format", "feedback-dir", "feedback-zip", "color", "class", "roster",
                          "column", "adjust", "shard"}


def test_a_flag_wins_over_the_file(make, tmp_path):
    folder = make("tolerance: 0.1\npoints: 10\ntime-limit: 7\nhide: [sample/2]")
    near = program(tmp_path, "near.sh", "read n; echo $((2 * n)).01\n")
    result = grade_one(folder, near)
    assert (result["score"], result["options"]["timeLimit"]) == (10, 7)
    result = grade_one(folder, near, "--points", 3, "--time-limit", 4, "--hide", "sample/3")
    assert (result["score"], result["options"]["timeLimit"]) == (3, 4)
    assert all(case["hidden"] for case in result["cases"])
    assert grade_one(folder, near, "--compare", "lines", status=1)["passed"] == 0


def test_groups_in_every_report(make, tmp_path):
    folder, results = make(GROUPS), tmp_path / "results.jsonl"
    # Right on 0, 2 and 11 alone.
    wrong = program(tmp_path, "wrong.sh", "read n; [ $n = 11 ] && echo 22 || echo $((n * n))\n")
    done = judge("grade", folder, wrong, "--results", results, "--feedback-dir", tmp_path / "fb", status=1)
    assert "1 case is in no group, and so earns nothing, first secret/zero" in done.stderr
    assert done.stdout.endswith("Score: 3 of 20\n")
    feedback = (tmp_path / "fb/wrong.txt").read_text()
    assert "(big)" in feedback and "What is twice ten?" in feedback and "secret" not in feedback

    def report(name, *flags):
        return judge("report", results, "--format", name, *flags, status=None).stdout
    assert json.loads(report("jsonl"))["groups"] == [{"name": "basics", "score": 3, "points": 6},
                                                     {"name": "big", "score": 0, "points": 14}]
    (row,) = csv.DictReader(io.StringIO(report("csv", "--points", 100, "--weight", "sample/2=3")))
    assert (row["score"], row["basics"], row["big"]) == ("22.5", "22.5", "0")
    assert "# wrong, group basics: 3 of 6\n" in report("tap")
    assert [each.get("value") for each in ElementTree.fromstring(report("junit")).iter("property")] == [
        "3 of 6", "0 of 14"]
    tests = json.loads(report("gradescope"))["tests"]
    assert [(test["score"], test["max_score"]) for test in tests[:4]] == [(3, 3), (0, 3), (0, 7), (0, 7)]
    assert "What is twice ten?" in tests[2]["output"]


def test_a_failure_of_the_judge_gives_no_group_a_score(make, tmp_path):
    done = judge("grade", make(GROUPS), "--checker", "false", "--format", "csv", "--", "cat", status=3)
    (row,) = csv.DictReader(io.StringIO(done.stdout))
    assert (row["verdict"], row["score"], row["basics"], row["big"]) == ("JE", "", "", "")


def test_other_groups_are_scored_without_running_again(make, tmp_path):
    arguments = ("--results", tmp_path / "results.jsonl", program(tmp_path, "squares.sh", SQUARE))
    assert grade_one(make(GROUPS), *arguments, status=1)["score"] == 3
    done = judge("grade", make(GROUPS.replace("points: 6", "points: 60")), *arguments, status=1)
    assert "1 of 1 unchanged" in done.stderr and done.stdout.endswith("Score: 30 of 74\n")
    assert json.loads(judge("report", arguments[1], "--format", "jsonl", status=1).stdout)["score"] == 30


def test_run_show_and_as(make):
    folder = make("solution: solution.sh\ninput-pattern: '\\d+\\n'", README_md="# Twice\n",
                  mistakes__squares_sh=SQUARE)
    assert judge("show", folder).stdout == "# Twice\n"
    assert [judge("run", folder, input=text).stdout for text in ("21\n", "\ufeff21\r\n")] == ["42\n"] * 2
    assert judge(folder, folder / "cases/sample/3.in", "--as", "squares").stdout == "9\n"
    assert "does not match input-pattern" in judge("run", folder, input="21\nx\n", status=2).stderr
    assert "has no solution" in judge("run", make(), input="1\n", status=2).stderr


def test_an_input_that_is_in_no_file_is_traced_to_the_generator(make):
    folder = make("solution: picky.sh\ngenerator: g.sh", g_sh="echo old\n",
                  picky_sh="read n; [ $n = old ] && exit 1; echo $((2 * n))\n")
    message = judge("check", folder, status=3).stderr
    assert "with an input from the generator: the solution picky.sh failed" in message


def test_generated_inputs_are_valid_and_follow_the_seed(make):
    folder = make("solution: solution.sh\ngenerator: generate.sh\nvalidator: validate.sh",
                  generate_sh='[ $2 -ge 1 -a $2 -le 100 ] && echo $(($1 % 1000))\n',
                  validate_sh="read n; [ $((n % 2)) = 0 ] && exit 42; exit 43\n")
    first, again, other = (json_lines(judge("gen", folder, "--seed", seed, "--count", 8).stdout)
                           for seed in (1, 1, 2))
    assert first == again != other and len(set(first)) > 4
    assert all(text.endswith("\n") and int(text) % 2 == 0 for text in first + other)
    result = grade_one(folder, "--random", 8, "--seed", 1, "--no-diagnose", "--", "echo", "x", status=1)
    assert [case["input"] for case in result["cases"][5:]] == first


def test_check_finds_each_kind_of_flaw(make):
    folder = make("solution: solution.sh\ninput-pattern: '[1-9]\\d*\\n'", mistakes__squares_sh=SQUARE,
                  mistakes__harmless_sh=DOUBLE)
    (folder / "cases/sample/3.ans").write_text("7\n")
    found = verdicts(json.loads(judge("check", folder, "--format", "jsonl", status=1).stdout))
    assert [name for name, verdict in found.items() if verdict != "AC"] == ["sample/3", "secret/zero"]
    (folder / "cases/secret/zero.ans").write_text("stays\n")
    done = judge("check", folder, "--update", status=1)
    assert [(folder / f"cases/{name}.ans").read_text() for name in ("sample/3", "secret/zero")] == [
        "6\n", "stays\n"]
    assert "the input is not valid" in done.stdout
    (folder / "cases/secret/zero.ans").write_text("0\n")
    assert judge("mistakes", folder, status=1).stdout.endswith("1 of 2 mistakes are caught\n")
    assert "FAIL twice/mistakes/harmless" in judge("check", folder, status=1).stdout


@pytest.mark.parametrize("source, name", [("echo 5; exit 1\n", "solution.sh"), ("int main(", "solution.c")])
def test_a_broken_solution_overwrites_nothing(make, source, name):
    folder = write_files(make(f"solution: {name}\ngenerator: generate.sh", generate_sh="echo 1\n"), {name: source})
    for words in (["check", folder, "--update"], ["run", folder], ["grade", folder, "--random", 1, "--", "cat"]):
        done = judge(*words, input="1\n", status=3)
        assert f"the solution {name}" in done.stdout + done.stderr
    assert (folder / "cases/sample/2.ans").read_text() == "4\n"


@pytest.mark.parametrize("manifest, files, named", [
    ("generator: g.sh", {"g_sh": "exit 1\n"}, "the generator g.sh failed"),
    ("generator: g.sh\ninput-pattern: '\\d+'", {"g_sh": "echo x\n"}, "the generator g.sh gave 20 invalid"),
    ("generator: g.sh\nvalidator: v.sh", {"g_sh": "echo 1\n", "v_sh": "kill -SEGV $$\n"}, "the validator v.sh"),
])
def test_a_broken_tool_is_named(make, manifest, files, named):
    folder = make(f"solution: solution.sh\n{manifest}", **files)
    assert named in judge("gen", folder, status=3).stderr
    assert named in judge("grade", folder, "--random", 1, "--", "cat", status=3).stderr


def test_the_exercises_programs_are_confined_and_secret(make, tmp_path):
    private = program(tmp_path, "private", "4\n")
    folder = make("solution: solution.sh", mistakes__peeks_sh=f"cat {private} && touch {tmp_path}/made\n")
    judge("mistakes", folder)
    assert not (tmp_path / "made").exists()
    assert "Permission denied" in judge("run", folder, "--as", "peeks", input="1", status=3).stderr
    thief = program(tmp_path, "thief.sh", f"exec bash {folder}/solution.sh\n")
    assert grade_one(folder, thief, status=1)["passed"] == 0
    assert grade_one(folder, thief, "--no-sandbox")["passed"] == 5


def test_each_program_is_built_once_and_answers_each_input_once(make, tmp_path):
    log = tmp_path / "log"
    folder = make(f"languages: {{.x: {{build: 'echo build >> {log}', run: 'sh {{main}}'}}}}\naccept: squares",
                  mistakes__squares_x=f"read n; echo $n >> {log}; echo $((n * n))\n")
    results = grade(folder, *(program(tmp_path, f"s{i}.sh", SQUARE) for i in range(4)), "--no-sandbox", "-j", 4)
    assert [result["verdict"] for result in results.values()] == ["AC"] * 4
    assert sorted(log.read_text().split()) == ["10", "11", "3", "build"]


@pytest.mark.parametrize("checker", ["check.sh", "sh check.sh"])
def test_a_checker_in_the_file(make, tmp_path, checker):
    folder = make(f"checker: {checker}", check_sh='read n; [ $((n % 2)) = 0 ] && exit 42; exit 43\n')
    squares = program(tmp_path, "squares.sh", SQUARE)
    assert list(verdicts(grade_one(folder, squares, status=1)).values()) == ["AC", "WA", "AC", "WA", "AC"]
    judge("export", folder, tmp_path / "handout")
    assert grade_one(tmp_path / "handout", squares, status=1)["passed"] == 1
    write_files(folder, {"check.sh": "echo the answer is 4 >&2; exit 1\n"})
    judge("grade", folder, squares, "--feedback-dir", tmp_path / "fb", status=3)
    assert "the answer is" not in (tmp_path / "fb/squares.txt").read_text()


def test_a_checker_that_is_killed_accepts_nothing(make):
    folder = make("checker: check.sh", check_sh="kill -KILL $$\n")
    result = grade_one(folder, "--", "cat", status=3)
    assert result["verdict"] == "JE" and "must exit with 42 or 43" in result["cases"][0]["message"]


def test_entry_ignore_and_ignore_status(make, tmp_path):
    work = write_files(tmp_path / "work", {"main.sh": "echo 4\n",
                                           "twice.sh": "read n; echo $((2 * n)) took $$ ms; exit 3\n"})
    settings = ["entry: twice.sh", r"ignore: ['took \d+ ms']", "ignore-status: true"]
    assert grade_one(make("\n".join(settings)), work)["verdict"] == "AC"
    for left_out, verdict in zip(settings, ["WA", "WA", "RTE"]):
        manifest = "\n".join(each for each in settings if each != left_out)
        assert grade_one(make(manifest), work, status=1)["verdict"] == verdict


def test_ignoring_the_status_forgives_no_crash(make, tmp_path):
    crashing = program(tmp_path, "crashing.sh", "read n; echo $((2 * n)); kill -SEGV $$\n")
    assert grade_one(make("ignore-status: true"), crashing, "--no-diagnose", status=1)["verdict"] == "RTE"


def test_the_handout_has_no_secret(make, tmp_path):
    folder = make(f"# 11 is the trap\nsolution: solution.sh\nhide: [sample/3]\ninclude: starter\n{GROUPS}"
                  "weight: {'secret/*': 2, 'sample/*': 3}\nmistakes: {squares: Double it.}\ntime-limit: 3",
                  README_md="# Twice\n", mistakes__squares_sh=SQUARE, starter__data_txt="x", notes_txt="private")
    handout = tmp_path / "handout"
    judge("export", folder, handout, binary=SANITIZED)
    assert sorted(str(path.relative_to(handout)) for path in handout.rglob("*.*")) == [
        "README.md", "cases/sample/2.ans", "cases/sample/2.in", "data.txt", "exercise.yaml", "starter/data.txt"]
    settings = (handout / "exercise.yaml").read_text()
    assert [word for word in ("secret", "trap", "squares", "solution", "sample/3") if word in settings] == []
    result = grade_one(handout, folder / "solution.sh")
    assert (result["exercise"], result["score"], result["options"]["timeLimit"]) == ("twice", 6, 3)


def test_a_folder_may_keep_the_settings_of_a_variant(tmp_path):
    folder = write_files(tmp_path / "week3", {"exercise.yaml": "variant: business-house\naccept: [no-turn-limit]\n"
                                              "hide: 'edge-*'\ngroups: [{name: all, cases: '*', points: 8}]"})
    result = grade_one(folder, "harness/class/plays-every-die.c")
    assert (result["exercise"], result["score"]) == ("week3", 8)
    for words in (["show"], ["mistakes"], ["gen", "--seed", 1]):
        assert judge(*words, folder).stdout == judge(*words, "business-house").stdout
    judge("check", folder)
    judge("export", folder, tmp_path / "handout")
    assert not list(tmp_path.glob("handout/*/*/edge-*"))
    assert grade_one(tmp_path / "handout", "harness/class/plays-every-die.c")["score"] == 8


def test_submissions_of_one_name(make, tmp_path):
    folder = make()
    paths = [program(tmp_path, name, DOUBLE) for name in ("a/x.sh", "a/x.bash", "a/y.sh", "b/y.sh", "b/z.sh")]
    assert list(grade(folder, *paths)) == ["a/y", "b/y", "x.bash", "x.sh", "z"]
    parts = [program(tmp_path, "s1_main.sh", "source s1_rules.sh\n"), program(tmp_path, "s1_rules.sh", DOUBLE)]
    assert grade_one(folder, *parts, "--name-pattern", "^(s1)_")["submission"] == "s1"


def test_starter_code_cannot_silently_stand_in_for_the_solution(make):
    folder = make("solution: solution.sh\ninclude: starter", starter__solution_sh="echo TODO\n")
    assert "would replace it" in judge("check", folder, "--update", status=2).stderr
    assert (folder / "cases/sample/2.ans").read_text() == "4\n"
    assert "starter code does not belong" in judge("grade", make("entry: solution.sh\ninclude: starter"),
                                                   folder / "solution.sh", status=1).stderr


def test_no_handout_keeps_a_case_that_is_hidden_now(make, tmp_path):
    folder = make()
    (folder / "cases/secret").rename(folder / "cases/Secret")
    assert "2 visible cases" in judge("export", folder, tmp_path / "handout").stdout
    (folder / "exercise.yaml").write_text("hide: sample/3")
    assert "sample/3.ans is there already" in judge("export", folder, tmp_path / "handout", status=2).stderr
    assert "a folder of its own" in judge("export", folder, folder / "cases/handout", status=2).stderr


def test_a_right_program_earns_a_group_whose_weights_are_zero(make):
    folder = make(GROUPS + "weight: {'sample/*': 0}")
    assert grade_one(folder, folder / "solution.sh")["score"] == 20


def test_a_validator_that_always_raises_is_the_one_blamed(make):
    folder = make("solution: solution.sh\nvalidator: v.py", v_py="import no_such_module")
    assert "the validator v.py failed" in judge("run", folder, input="1\n", status=3).stderr
    folder = make("solution: solution.sh\nvalidator: v.py", v_py="int(input())")
    assert "ValueError" in judge("run", folder, input="x\n", status=2).stderr


def test_check_inside_the_folder_warns_of_a_mistake_that_only_crashes(make):
    done = judge("check", cwd=make("solution: solution.sh", mistakes__broken_sh="exit 1\n"))
    assert done.stdout.endswith("6 passed, 0 failed\n") and "broken crashes on every case" in done.stderr
