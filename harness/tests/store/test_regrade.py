"""Regrading case by case. After each edit, the result must be a fresh run's, with only the new cases run."""
import json
import random
import shutil
from collections import Counter

import pytest

from common import json_lines, judge
from grading import RENT_GAME, variant_suite, without_measurements, write_files

# Each program gets a number, and should print its double.
PROGRAMS = {
    "right": 'echo "Double: $((2 * n))"',
    "spaced": 'echo "Double: $((2 * n))  "',
    "prompts": 'printf "Enter a number: "; echo "Twice that is $((2 * n))"',
    "bare": "echo $((2 * n))",
    "thirds": 'echo "Double: $((2 * n + (n % 3 == 0)))"',
    "crashes": '[ $((n % 4)) = 0 ] && { printf "half\\0\\377%%41"; echo "no $n" >&2; exit 3; }\n'
               'echo "Double: $((2 * n))"',
    "floods": '[ $((n % 5)) = 0 ] && seq 5000; echo "Double: $((2 * n))"',
}


class Course:
    """An exercise in `ex`, and programs that log each input. They are unconfined, so that they can."""

    def __init__(self, folder, programs=PROGRAMS):
        self.folder = folder
        self.names = list(programs)
        write_files(folder, {f"{name}.sh": f'read -r n; echo "{name} $n" >> {folder}/log\n{body}\n'
                             for name, body in programs.items()})

    def write(self, files):
        shutil.rmtree(self.folder / "ex", ignore_errors=True)
        write_files(self.folder / "ex", files)

    def run(self, *flags, exercise="ex"):
        (self.folder / "log").write_text("")
        done = judge("grade", exercise, "--no-sandbox", "--format", "jsonl", *flags,
                     *(f"{name}.sh" for name in self.names), cwd=self.folder, status=None)
        assert done.returncode in (0, 1, 3), done.stderr
        self.notes = done.stderr
        runs = Counter((self.folder / "log").read_text().splitlines())
        return [without_measurements(result) for result in json_lines(done.stdout)], runs

    def regrade(self, *flags, **where):
        """Holds it to a fresh run. Gives the runs that it made, and those that it was spared."""
        fresh, all_runs = self.run(*flags, **where)
        self.results, runs = self.run("--results", "results.jsonl", *flags, **where)
        assert self.results == fresh
        assert not runs - all_runs
        return runs, all_runs - runs

    def each_on(self, inputs):
        return Counter(f"{name} {n}" for n in inputs for name in self.names)


def doubling(numbers, wording="Double: {}\n"):
    return {f"{n}.{ending}": text for n in numbers
            for ending, text in (("in", f"{n}\n"), ("ans", wording.format(2 * n)))}


CHECKER = ('read -r line; [ "$line" = "$(cat "$2")" ] && exit 42\n'
           'echo "not $line" > "$3/judgemessage.txt"; exit 43\n')
SOLVED = {"exercise.yaml": "solution: solution.sh\ninput-pattern: '[1-9]\\d?'\nmistakes:\n  thirds: One more.\n",
          "solution.sh": "read n\n" + PROGRAMS["right"], "mistakes/thirds.sh": "read n\n" + PROGRAMS["thirds"]}
KINDS = {
    "plain": ("", {}, []),
    "undiagnosed": ("", {}, ["--no-diagnose", "--pe-credit", 50]),
    "timed": ("", {}, ["--total-time", 3000, "--ignore", "Enter"]),
    "solved": ("cases/", SOLVED, []),
    "checked": ("cases/", {"exercise.yaml": "checker: sh check.sh\n", "check.sh": CHECKER}, []),
    "package": ("data/secret/", {"problem.yaml": "type: scoring\n"}, ["--time-limit", 20]),
}


def edit(cases, chance, unused):
    """`cases` maps a name to its number and its golden."""
    name, number = chance.choice(sorted(cases)), unused.pop()
    kind = chance.choice(["add", "input", "value", "wording", "remove", "rename"])
    if kind in ("add", "input"):
        cases[name if kind == "input" else f"a/{number}"] = (number, f"Double: {2 * number}\n")
    elif kind in ("value", "wording"):
        n = cases[name][0]
        cases[name] = (n, f"Double: {200 + number}\n" if kind == "value" else f"{'x' * number} is {2 * n}\n")
    elif kind == "rename":
        cases[f"{chance.choice(['a', 'b', 'secret'])}/{number}"] = cases.pop(name)
    elif len(cases) > 2:
        del cases[name]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", [1, 2])
def test_any_edits_give_a_fresh_result_and_run_only_the_new_cases(tmp_path, kind, seed):
    prefix, files, flags = KINDS[kind]
    chance = random.Random(f"{kind} {seed}")
    unused = chance.sample(range(1, 60), 40)  # the first five are never reached
    cases = {f"{'ab'[i % 2]}/{i}": (n, f"Double: {2 * n}\n") for i, n in enumerate(unused[:5])}
    course, before = Course(tmp_path), set()
    for _ in range(3 if kind == "solved" else 6):
        course.write({**files, **{f"{prefix}{name}.{ending}": text for name, (n, golden) in cases.items()
                                  for ending, text in (("in", f"{n}\n"), ("ans", golden))}})
        hiding = ["--hide", "*" + chance.choice(sorted(cases))] * chance.randrange(2)
        runs, spared = course.regrade(*flags, "--forget", "hide", *hiding, "-j", chance.choice([1, 3]))
        kept = course.each_on(n for n, _ in before & set(cases.values()))
        if "unchanged since" in course.notes:
            assert not runs
        else:
            assert spared == kept
        before = set(cases.values())
        edit(cases, chance, unused)


def test_one_golden_can_change_the_verdict_on_a_case_that_is_not_run(tmp_path):
    course = Course(tmp_path, {"bare": PROGRAMS["bare"]})
    cases = doubling([1, 2, 3], "{} apples\n")
    verdicts = []
    for files in (cases, {**cases, **doubling([4], "{} pears\n")}):
        course.write(files)
        runs, _ = course.regrade("--no-diagnose", "--pe-credit", 50)
        verdicts.append(course.results[0]["cases"][0]["verdict"])
    assert (verdicts, runs) == (["PE", "WA"], course.each_on([4]))
    assert "3 of 4 cases reused from the results in results.jsonl" in course.notes


def test_a_narrowed_result_depends_on_the_other_goldens_too(tmp_path):
    course = Course(tmp_path, {"bare": PROGRAMS["bare"]})
    course.write(doubling([1, 2, 3], "{} apples\n"))
    flags = ("--no-diagnose", "--pe-credit", 50, "--case", "1")
    course.regrade(*flags)
    assert course.results[0]["verdict"] == "PE"
    write_files(tmp_path / "ex", doubling([4], "{} pears\n"))
    assert not course.regrade(*flags)[0]
    assert course.results[0]["verdict"] == "WA"


@pytest.fixture
def graded(tmp_path):
    course = Course(tmp_path, {name: PROGRAMS[name] for name in ("right", "thirds")})
    course.write(doubling([1, 2, 3]))
    course.regrade("--no-diagnose")
    write_files(tmp_path / "ex", doubling([4]))
    return course


@pytest.mark.parametrize("flags", [["--rerun"], ["--time-limit", 9], ["--memory-limit", 300],
                                   ["--compare", "exact"], ["--ignore-status"], ["--ignore", "x"]])
def test_other_terms_run_every_case(graded, flags):
    assert graded.regrade("--no-diagnose", *flags)[0] == graded.each_on([1, 2, 3, 4])


@pytest.mark.parametrize("files", [{"2.yaml": "args: [-v]"}, {"2.yaml": "status: 1"}, {"2.stderr": ""},
                                   {"2.files/data": "1"}, {"5.in": "2\n", "5.ans": "Double: 4\n"}])
def test_all_that_a_case_holds_counts(graded, files):
    write_files(graded.folder / "ex", files)
    assert graded.regrade("--no-diagnose")[0] == graded.each_on([2, 4])


def test_the_mode_of_a_cases_file_counts(graded):
    write_files(graded.folder / "ex", {"2.files/tool": "true"})
    graded.regrade("--no-diagnose")
    (graded.folder / "ex/2.files/tool").chmod(0o755)
    assert graded.regrade("--no-diagnose")[0] == graded.each_on([2])


def test_a_cold_run_takes_no_result_from_a_warm_one(graded):
    assert not graded.regrade("--no-diagnose", "--cold")[1]


def test_a_hint_or_a_diagnosis_needs_no_case_run_again(graded):
    write_files(graded.folder / "ex", {"3.yaml": "hint: Try 3."})
    assert graded.regrade()[1] == graded.each_on([1, 2, 3])


def test_a_look_runs_its_cases_and_serves_the_next_regrade(graded):
    assert graded.regrade("--no-diagnose", "--case", "[34]")[0] == graded.each_on([3, 4])
    assert not graded.regrade("--no-diagnose")[0]


def test_a_changed_submission_runs_every_case(graded):
    with open(graded.folder / "right.sh", "a") as program:
        program.write("# edited\n")
    assert graded.regrade("--no-diagnose")[0] == graded.each_on([4]) + Counter(f"right {n}" for n in (1, 2, 3))


def test_nothing_is_reused_from_a_failure_of_the_judge(tmp_path):
    course = Course(tmp_path, {"right": PROGRAMS["right"]})
    course.write(doubling([1, 2]))
    checker = ("--checker", "sh -c 'grep -q 4 && exit 1; exit 42'")
    for _ in range(2):
        assert course.regrade(*checker)[0] == course.each_on([1, 2])
        assert [case["verdict"] for case in course.results[0]["cases"]] == ["AC", "JE"]


@pytest.mark.parametrize("ending, verdict", [("true", "AC"), ("echo broken; false", "CE")])
def test_a_submission_with_nothing_to_run_is_not_built(tmp_path, ending, verdict):
    course = Course(tmp_path, {"right": PROGRAMS["right"]})
    recipe = ("--build", f"echo built >> {tmp_path}/log; {ending}", "--run", "sh right.sh")
    course.write(doubling([1, 2, 3]))
    assert course.regrade(*recipe)[0]["built"] == 1
    course.write(doubling([1, 3] if verdict == "AC" else [1, 4]))
    assert not course.regrade(*recipe)[0]
    assert course.results[0]["verdict"] == verdict


def test_only_the_programs_that_give_verdicts_make_cases_run_again(tmp_path):
    course = Course(tmp_path, {"right": PROGRAMS["right"]})
    cases = {f"cases/{name}": text for name, text in doubling([1, 2]).items()}
    course.write({**SOLVED, **cases, "check.sh": CHECKER,
                  "exercise.yaml": SOLVED["exercise.yaml"] + "checker: check.sh\n"})
    for flags, edited, inputs in [([], "solution.sh", []), ([], "check.sh", [1, 2]),
                                  (["--accept", "thirds"], "mistakes/thirds.sh", [1, 2])]:
        course.regrade(*flags)
        with open(tmp_path / "ex" / edited, "a") as program:
            program.write("\n# edited\n")
        assert course.regrade(*flags)[0] == course.each_on(inputs)


def test_outputs_with_no_room_are_fetched_only_when_a_case_fails(tmp_path):
    """A line of a submission that passes has room for one of these."""
    course = Course(tmp_path, {"wide": 'seq -f "%g " 9000'})
    golden = "".join(f"{n}\n" for n in range(1, 9001))
    cases = {f"{n}.{ending}": text for n in range(1, 5) for ending, text in (("in", f"{n}\n"), ("ans", golden))}
    course.write({name: text for name, text in cases.items() if name[0] != "4"})
    course.regrade("--no-diagnose")
    course.write(cases)
    assert course.regrade("--no-diagnose")[0] == course.each_on([4])
    course.write({**cases, "4.ans": golden + "1\n"})
    assert course.regrade("--no-diagnose")[0] == course.each_on([2, 3, 4])


def test_the_total_time_counts_the_cases_that_are_reused(tmp_path):
    course = Course(tmp_path, {"slow": '[ $n = 2 ] && sleep 30; echo "Double: $((2 * n))"'})
    flags = ("--total-time", 1, "--time-limit", 20, "--no-diagnose", "-j", 1, "--results", "results.jsonl")
    course.write(doubling([1, 2, 3]))
    assert [case["verdict"] for case in course.run(*flags)[0][0]["cases"]] == ["AC", "TLE", "TLE"]
    course.write(doubling([1, 3]))
    (result,), runs = course.run(*flags)
    assert (result["verdict"], runs) == ("AC", course.each_on([3]))
    # As if each had taken most of the time.
    line = json_lines((tmp_path / "results.jsonl").read_text())[-1]
    for case in line["cases"]:
        case["wallMs"] = 600
    (tmp_path / "results.jsonl").write_text(json.dumps(line) + "\n")
    course.write(doubling([1, 3, 4]))
    assert course.run(*flags)[1] == course.each_on([3, 4])


def test_later_cases_that_are_reused_take_no_time_from_an_earlier_one(tmp_path):
    course = Course(tmp_path, {"slow": '[ $n = 0 ] && sleep 0.3; echo "Double: $((2 * n))"'})
    flags = ("--total-time", 20, "--time-limit", 20, "--no-diagnose", "-j", 2, "--results", "results.jsonl")
    course.write(doubling([1, 2]))
    course.run(*flags)
    (line,) = json_lines((tmp_path / "results.jsonl").read_text())
    for case in line["cases"]:
        case["wallMs"] = 9900
    (tmp_path / "results.jsonl").write_text(json.dumps(line) + "\n")
    # While one slot loads this input, the other recalls the two that follow.
    course.write({**doubling([0, 1, 2]), "0.in": "0\n" * 5_000_000})
    assert course.run(*flags)[0][0]["cases"][0]["verdict"] == "AC"


def test_an_interactive_problem_with_marks(tmp_path):
    course = Course(tmp_path, {name: PROGRAMS[name] for name in ("right", "thirds", "crashes")})
    validator = ('cat "$1"; read -r line; [ "$line" = "$(cat "$2")" ] ||'
                 ' { echo no > "$3/judgemessage.txt"; exit 43; }\n'
                 'echo "0.$(cat "$1")" > "$3/score.txt"; exit 42\n')
    package = {"problem.yaml": "type: scoring\nvalidation: custom interactive score\n",
               "data/testdata.yaml": "on_reject: continue\n", "output_validators/v/v.sh": validator}
    for numbers, new in [([1, 3], [1, 3]), ([1, 2, 3], [2])]:
        course.write({**package, **{f"data/secret/{name}": text for name, text in doubling(numbers).items()}})
        assert course.regrade("--time-limit", 20)[0] == course.each_on(new)
    assert [case["mark"] for case in course.results[1]["cases"]] == [0.1, 0.2, 0.3]


def test_a_built_in_exercise_with_a_template_and_random_cases(tmp_path):
    worths = 'echo "Player-1 has total worth 1050"; echo "Player-2 has total worth 950"'
    course = Course(tmp_path, {"fixed": worths, "worded": 'echo "Player 1: 1050"; echo "Player 2: 950"'})
    flags = ("--dir", "ex", "--input-template", "{dice:,}\\n", "--seed", 5)
    games = {}
    for step, dice in enumerate([[2, 2], [3, 3], [4]]):
        game = {**RENT_GAME, "dice": dice}
        games[f"game-{step}"] = (game, judge("business-house", input=json.dumps(game)).stdout)
        variant_suite(tmp_path / "ex", games)
        _, spared = course.regrade(*flags, "--random", step + 1, exercise="business-house")
        assert sum(spared.values()) == 2 * step * len(course.names)


def test_what_is_kept_for_a_regrade_is_in_no_report(tmp_path):
    course = Course(tmp_path, {"chatty": 'echo "SECRET$n" >&2; echo 1'})
    course.write(doubling([1, 2]))
    course.run("--results", "results.jsonl", "--hide", "2", "--feedback-dir", "feedback")
    assert "SECRET2" in (tmp_path / "results.jsonl").read_text()
    reports = [judge("report", "results.jsonl", "--format", form, cwd=tmp_path, status=None).stdout
               for form in ("text", "jsonl", "html", "gradescope", "junit", "csv")]
    reports += [path.read_text() for path in (tmp_path / "feedback").iterdir()]
    assert all(report and "SECRET2" not in report for report in reports)


@pytest.mark.parametrize("damage", [lambda line: line.pop("reuse"), lambda line: line["cases"].pop(),
                                    lambda line: line["reuse"].update(runs=7), lambda line: line.update(reuse=[])])
def test_a_line_without_fitting_runs_is_graded_whole(graded, damage):
    path = graded.folder / "results.jsonl"
    lines = json_lines(path.read_text())
    for line in lines:
        damage(line)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert graded.regrade("--no-diagnose")[0] == graded.each_on([1, 2, 3, 4])
