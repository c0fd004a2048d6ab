"""An exercise's solution and generator: how they run, and that they repeat."""
import pytest

from common import judge
from grading import grade, grade_one, write_files

PRINTS = "read n; echo $((2 * n))\n"
WRITES = "read n; echo $((2 * n)) > out.txt\n"
THROUGH_A_FILE = "run: bash main.sh && cat out.txt\n"
SEEDED = "echo $(($1 % 1000))\n"


def exercise(tmp_path, manifest, files, answers=("4\n", "6\n")):
    return write_files(tmp_path / "ex", {"exercise.yaml": manifest, "cases/2.in": "2\n", "cases/3.in": "3\n",
                                         **dict(zip(["cases/2.ans", "cases/3.ans"], answers)), **files})


def answers(folder):
    return [path.read_text() for path in sorted(folder.glob("cases/*.ans"))]


@pytest.mark.parametrize("manifest, files", [
    (THROUGH_A_FILE + "solution: main.sh", {"main.sh": WRITES}),
    (THROUGH_A_FILE + "solution: solution.sh", {"solution.sh": WRITES}),
    (THROUGH_A_FILE + "solution: model", {"model/main.sh": WRITES}),
    ("run: bash main.sh {}\nsolution: a.sh", {"a.sh": "echo $((2 * $(cat $1)))"}),
    ("run: bash main.sh | tail -1\nsolution: a.sh", {"a.sh": "echo Number:; " + PRINTS}),
    ("build: gcc -DK=2 main.c\nsolution: a.c",
     {"a.c": '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", K * n); }'}),
    ("run: bash driver.sh\ninclude: kit\nsolution: twice.sh",
     {"kit/driver.sh": ". ./twice.sh; read n; twice $n", "twice.sh": "twice() { echo $((2 * $1)); }"}),
    ("run: bash run_main.sh main.sh\ninclude: kit\nsolution: twice.sh",
     {"kit/run_main.sh": ". ./$1; read n; twice $n", "twice.sh": "twice() { echo $((2 * $1)); }"}),
], ids=["named", "renamed", "folder", "argument", "filter", "build", "driver", "name within another"])
def test_the_solution_runs_as_a_submission_would(tmp_path, manifest, files):
    folder = exercise(tmp_path, manifest, files, ("old\n", "older\n"))
    judge("check", folder, "--update")
    assert answers(folder) == ["4\n", "6\n"]
    assert judge("run", folder, input="21\n").stdout == "42\n"


def test_so_do_the_mistakes_and_the_answers_of_generated_cases(tmp_path):
    folder = exercise(tmp_path, THROUGH_A_FILE + "solution: a.sh\ngenerator: g.sh",
                      {"a.sh": WRITES, "g.sh": SEEDED, "mistakes/squares.sh": WRITES.replace("2 *", "n *")})
    assert "caught by 1 case: 3" in judge("mistakes", folder).stdout
    assert grade_one(folder, write_files(tmp_path / "ada", {"main.sh": WRITES}), "--random", 3)["passed"] == 5


@pytest.mark.parametrize("commands", [THROUGH_A_FILE, "build: make\n", "run: bash main.sh > /dev/null\n"])
def test_a_solution_that_was_not_written_for_the_commands_must_fit_the_answers(tmp_path, commands):
    folder = exercise(tmp_path, commands + "solution: a.sh", {"a.sh": PRINTS}, ("4\n", "old\n"))
    assert "runs without `build` and `run`" in judge("check", folder, "--update").stderr
    write_files(folder, {"a.sh": "echo Number:"})
    assert "none of the stored answers" in judge("check", folder, "--update", status=3).stderr
    assert answers(folder) == ["4\n", "6\n"]


def test_a_command_that_is_typed_for_one_student_does_not_change_the_generated_answers(tmp_path):
    folder = exercise(tmp_path, "solution: a.sh\ngenerator: g.sh", {"a.sh": PRINTS, "g.sh": SEEDED})
    ada = write_files(tmp_path / "ada", {"main.sh": "read n; echo =$((2 * n))"})
    assert grade_one(folder, ada, "--run", "bash main.sh | cut -c 2-", "--random", 3, "--seed", 1)["passed"] == 5


@pytest.mark.parametrize("manifest", ["", "run: bash main.sh\n"])
def test_a_solution_that_prints_nothing_replaces_no_answer(tmp_path, manifest):
    folder = exercise(tmp_path, manifest + "solution: a.sh\ngenerator: g.sh", {"a.sh": WRITES, "g.sh": SEEDED})
    assert "prints nothing on any case" in judge("check", folder, "--update", status=2).stderr
    assert answers(folder) == ["4\n", "6\n"]
    assert "none of the stored answers" in judge("grade", folder, "--random", 1, "--", "cat", status=3).stderr


def test_one_answer_may_become_empty(tmp_path):
    folder = exercise(tmp_path, "solution: a.sh", {"a.sh": "read n; [ $n = 3 ] || echo 4"})
    judge("check", folder, "--update")
    assert answers(folder) == ["4\n", ""]


@pytest.mark.parametrize("files", [
    {"exercise.yaml": "solution: a.sh\ninput-pattern: '\\d'", "a.sh": "cat", "cases/1.in": "1", "cases/1.ans": "1"},
    {"1.in": "1", "1.ans": "1"},
    {"problem.yaml": "limits: {time_limit: 1}", "submissions/accepted/a.sh": "cat", "data/sample/1.in": "1",
     "data/sample/1.ans": "1"},
], ids=["exercise", "cases", "package"])
def test_a_check_with_nothing_to_run_names_the_command_that_was_meant(tmp_path, files):
    judge("export", write_files(tmp_path / "ex", files), tmp_path / "handout")
    for words, folder in (([], tmp_path / "handout"), (["./handout"], tmp_path)):
        done = judge("check", *words, cwd=folder, status=2)
        assert done.stdout == "" and "judge grade " in done.stderr


def test_a_package_whose_every_submission_is_skipped_does_not_pass(tmp_path):
    write_files(tmp_path, {"problem.yaml": "limits: {time_limit: 1}", "submissions/accepted/a.hs": "main = 1",
                           "data/sample/1.in": "1", "data/sample/1.ans": "1"})
    assert "nothing was checked" in judge("check", tmp_path, status=2).stderr


UNSTEADY = {
    "random": "import random\nprint(random.random())",
    "clock": "import time\nprint(int(time.time()))",
    "strings": "print(*set('abcdefgh'))",
    "objects": "class A:\n def __init__(a, n): a.n = n\nprint(*(a.n for a in {A(n) for n in range(8)}))",
}


@pytest.mark.parametrize("kind", UNSTEADY)
def test_a_solution_that_does_not_repeat_fails_and_saves_nothing(tmp_path, kind):
    folder = exercise(tmp_path, "solution: a.py", {"a.py": UNSTEADY[kind]})
    assert "a second run of the solution" in judge("check", folder, "--update", status=1).stdout
    assert answers(folder) == ["4\n", "6\n"]


def test_an_order_that_the_goldens_share_fails_unless_the_marking_takes_any(tmp_path):
    folder = exercise(tmp_path, "solution: a.py\ngenerator: g.sh", {"a.py": UNSTEADY["strings"], "g.sh": SEEDED})
    usual = judge("run", folder, input="2\n").stdout
    write_files(folder, {"cases/2.ans": usual, "cases/3.ans": usual})
    assert "a second run of the solution" in judge("check", folder, "--case", "2", status=1).stdout
    assert "graded by chance" in judge("grade", folder, folder / "a.py", "--random", 2, status=3).stderr
    write_files(folder, {"exercise.yaml": "solution: a.py\ngenerator: g.sh\nchecker: any.sh",
                         "any.sh": '[ "$(xargs -n1 | sort)" = "$(xargs -n1 < $2 | sort)" ] && exit 42; exit 43'})
    judge("check", folder)
    judge("grade", folder, folder / "a.py", "--random", 2)


@pytest.mark.parametrize("source", ["echo $RANDOM", "date +%s"])
def test_a_generator_that_ignores_its_seed_is_not_used(tmp_path, source):
    folder = exercise(tmp_path, "solution: a.sh\ngenerator: g.sh\ninput-pattern: '\\d+'",
                      {"a.sh": PRINTS, "g.sh": source})
    for words in (["check"], ["gen"], ["grade", "--random", 1, "--", "cat"]):
        assert "g.sh printed two different inputs" in judge(words[0], folder, *words[1:], status=3).stderr
    wrong = write_files(tmp_path, {"wrong.sh": "read n; echo $((n * n))"}) / "wrong.sh"
    first, second = (grade(folder, wrong, status=1)["wrong"] for _ in range(2))
    assert first["score"] == 50 and first["counterexample"] == second["counterexample"]


def test_a_generator_that_follows_the_order_of_a_set_fails_the_check(tmp_path):
    folder = exercise(tmp_path, "generator: g.py", {"g.py": "import sys\nprint(sys.argv[1], *set('abcdefgh'))"})
    assert "g.py printed two different inputs" in judge("check", folder, status=3).stderr
