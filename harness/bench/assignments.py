"""An instructor's own tests, beside a loop that runs the framework; and a homework, beside its problems."""
import shlex
import shutil
import sys

from calls import JAVA, JUNIT, PYTHON, beside_loop, junit_4_tests, pytest_tests, students, write
from classes import real_program
from timing import JUDGE, ROOT, Job, show, side_by_side

MOST = 1.5
JUNIT_5 = ":".join(f"/usr/share/java/junit-{name}.jar"
                   for name in ["jupiter-api", "jupiter-engine", "platform-console"])


def exercise_of(tests, name, source):
    write(tests.parent / "solution" / name, source.format(n=""))
    write(tests.parent / "exercise.yaml", f"solution: solution\nsubmit: {name}\ntests: {tests.name}\n")
    return tests.parent


def frameworks(folder):
    tests = pytest_tests(folder / "pytest")
    beside_loop("pytest", exercise_of(tests, "lists.py", PYTHON), students(folder, "lists.py", PYTHON), tests,
                f"{shlex.quote(sys.executable)} -m pytest -q", MOST)
    java, submitted = real_program("command -v java"), students(folder, "Lists.java", JAVA)
    tests = junit_4_tests(folder / "junit4")
    beside_loop("JUnit 4", exercise_of(tests, "Lists.java", JAVA), submitted, tests,
                f"javac -cp {JUNIT} *.java; {java} -cp {JUNIT}:. org.junit.runner.JUnitCore ListsTest", MOST)
    tests = write(folder / "junit5" / tests.name, tests.read_text().replace("junit.Test", "junit.jupiter.api.Test")
                  .replace("junit.Assert.", "junit.jupiter.api.Assertions."))
    beside_loop("JUnit 5", exercise_of(tests, "Lists.java", JAVA), submitted, tests,
                f"javac -nowarn -cp {JUNIT_5} *.java; "
                f"{java} -cp {JUNIT_5}:. org.junit.platform.console.ConsoleLauncher -c ListsTest", MOST)


def homework(folder):
    example = ROOT / "docs" / "homework"
    archives = [shutil.make_archive(folder / "homework" / str(n), "zip", example / "class" / "ada")
                for n in range(20)]
    whole, *problems = side_by_side(*(Job([JUDGE, "grade", example / name, "-j", 1, *archives])
                                      for name in ["", "coins", "vowels", "tally"]), rounds=3)
    apart = sum(problem.seconds for problem in problems)
    ratio = whole.seconds / apart
    show("A homework, beside its three problems", f"{ratio:.2f} times {apart:.1f} s", "at most 1.05", ratio <= 1.05)


def assignments(folder):
    """A class of 20 with 25 unit tests, -j 1"""
    frameworks(folder)
    homework(folder)
