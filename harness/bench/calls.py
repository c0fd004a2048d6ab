"""A class of functions, beside the loop over a test framework that an instructor would write for it."""
import random
import shlex
import sys

from classes import real_program
from scaling import MOST_GROWTH
from timing import JUDGE, Job, show, side_by_side

STUDENTS, CASES = 20, 25
JUNIT = "/usr/share/java/junit4.jar:/usr/share/java/hamcrest.jar"
PYTHON = """def remove_extras(values):
    kept{n} = []
    for value in values:
        if value not in kept{n}:
            kept{n}.append(value)
    return kept{n}
"""
JAVA = """import java.util.*;
public class Lists {{
    public static List<Integer> removeExtras(List<Integer> values) {{
        List<Integer> kept{n} = new ArrayList<>();
        for (int value : values)
            if (!kept{n}.contains(value))
                kept{n}.add(value);
        return kept{n};
    }}
}}
"""
# Each is wrong in another way: its order, a crash, nothing returned, printing, and a repeat that is missed.
WRONG = ["return sorted(set(values))", "return [v for i, v in enumerate(values) if v != values[i + 1]]",
         "values = list(dict.fromkeys(values))", "print(list(dict.fromkeys(values)))",
         "return [v for i, v in enumerate(values) if v not in values[max(0, i - 2):i]]"]


def examples(count):
    chance = random.Random(1)
    lists = [chance.choices(range(9), k=chance.randint(1, 10)) for _ in range(count)]
    return [(values, list(dict.fromkeys(values))) for values in lists]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def exercise(folder, count=CASES):
    top = folder / f"calls-{count}"
    write(top / "exercise.yaml", "solution: solution.py\nvalid-calls: any\n")
    write(top / "solution.py", PYTHON.format(n=""))
    write(top / "cases" / "sample.calls", "\n".join(f">>> remove_extras({a})\n{b}\n" for a, b in examples(count)))
    return top


def students(folder, name, source):
    return [write(folder / f"class-{name}" / str(n) / name, source.format(n=n)).parent for n in range(STUDENTS)]


def beside_loop(name, graded, submitted, tests, command, target):
    loop = f"""set -e; work=$(mktemp -d); trap 'rm -r "$work"' EXIT; cp -r "{submitted[0].parent}" "$work/class"
        for student in "$work"/class/*; do cd "$student"; cp "{tests}" .; {command}; done"""
    by_hand, judge = side_by_side(Job(["sh", "-c", loop]),
                                  Job([JUDGE, "grade", graded, "-j", 1, *submitted]),
                                  rounds=3)
    ratio = judge.seconds / by_hand.seconds
    show(name, f"{ratio:.2f} times {by_hand.seconds:.1f} s", f"at most {target}", ratio <= target)


def pytest_tests(folder):
    return write(folder / "test_lists.py", "from lists import remove_extras\n" + "".join(
        f"def test_{n}():\n    assert remove_extras({a}) == {b}\n" for n, (a, b) in enumerate(examples(CASES))))


def beside_pytest(folder):
    # Without the plugins that happen to be installed, each of which would slow the loop.
    beside_loop("Python, beside pytest", exercise(folder), students(folder, "lists.py", PYTHON),
                pytest_tests(folder),
                f"PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 {shlex.quote(sys.executable)} -m pytest -q", 0.4)


def junit_4_tests(folder):
    return write(folder / "ListsTest.java", "import java.util.List;\npublic class ListsTest {\n" + "".join(
        f"@org.junit.Test public void test{n}() {{ org.junit.Assert.assertEquals(List.of({str(b)[1:-1]}), "
        f"Lists.removeExtras(List.of({str(a)[1:-1]}))); }}\n" for n, (a, b) in enumerate(examples(CASES))) + "}\n")


def beside_junit(folder):
    java, submitted = real_program("command -v java"), students(folder, "Lists.java", JAVA)
    beside_loop("Java, beside javac and JUnit", exercise(folder), submitted, junit_4_tests(folder),
                f"javac -cp {JUNIT} *.java; {java} -cp {JUNIT}:. org.junit.runner.JUnitCore ListsTest", 1)


def calls(folder):
    """A class of 20 with 25 calls, -j 1"""
    beside_pytest(folder)
    beside_junit(folder)
    wrong = [write(folder / "wrong" / f"{n}.py",
                   f"def remove_extras(values):\n    {WRONG[n % len(WRONG)]}  # {n}\n")
             for n in range(100)]
    grade = [JUDGE, "grade", exercise(folder), "-j", 1, *wrong]
    graded, diagnosed = side_by_side(Job([*grade, "--no-diagnose"], status=1), Job(grade, status=1), rounds=3)
    ratio = diagnosed.seconds / graded.seconds
    show("100 wrong functions, with their diagnosis", f"{ratio:.2f} times {graded.seconds:.1f} s", "under 5",
         ratio < 5)
    usual, large = side_by_side(*(Job([JUDGE, "grade", exercise(folder, count), "-j", 1, *wrong[:5]], status=1)
                                  for count in (100, 1000)), rounds=3)
    ratio = large.seconds / usual.seconds
    show("1,000 cases, beside 100", f"{ratio:.1f} times", f"at most {MOST_GROWTH}", ratio <= MOST_GROWTH)
