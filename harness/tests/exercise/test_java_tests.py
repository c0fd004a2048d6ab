"""An instructor's tests for JUnit 4 and 5."""
import os
import shutil
import subprocess

import pytest

from common import judge
from grading import verdicts, write_files
from unit_tests import graded, messages, rows

pytestmark = pytest.mark.skipif(not shutil.which("javac")
                                or not os.path.exists("/usr/share/java/junit-jupiter-api.jar"),
                                reason="needs a JDK, junit4 and junit5")

CALC = """package calc;
public class Calc {
    public static int add(int a, int b) { return a + b; }
    public static int div(int a, int b) { return a / b; }
}
"""
JUNIT_4 = "import org.junit.*;\nimport static org.junit.Assert.*;\n"
JUNIT_5 = "import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\n"
FRAMEWORKS = pytest.mark.parametrize("imports", [JUNIT_4, JUNIT_5], ids=["junit4", "junit5"])
ADD = "@Test public void adds() { assertEquals(5, Calc.add(2, 3)); }\n"
DIV = "@Test public void divides() { assertEquals(2, Calc.div(6, 3)); }\n"
ZERO = "@Test public void zero() { assertEquals(0, Calc.add(0, 0)); }\n"


def java_exercise(folder, imports, classes, settings=""):
    return write_files(folder / "ex", {
        "exercise.yaml": "solution: solution\nsubmit: Calc.java\ntests: tests\n" + settings,
        "solution/Calc.java": CALC,
        **{f"tests/{name}.java": f"package calc;\n{imports}public class {name.split('/')[-1]} {{\n{body}}}\n"
           for name, body in classes.items()}})


def dividing_by(statement):
    return CALC.replace("return a / b;", statement)


@FRAMEWORKS
def test_whatever_goes_wrong_in_a_test_costs_only_that_one(tmp_path, imports):
    skip = "org.junit.AssumptionViolatedException" if imports == JUNIT_4 else "org.opentest4j.TestAbortedException"
    exercise = java_exercise(tmp_path, imports, {"CalcTest": ADD + DIV + ZERO})
    results = graded(exercise, {f"{name}/Calc.java": dividing_by(statement) for name, statement in {
        "right": "return a / b;", "wrong": "return a * b;", "raises": "return a / (b - 3);", "loops": "for (;;) {}",
        "exits": "System.exit(0); return 2;", "skips": f'throw new {skip}("no");'}.items()})
    assert {name: verdicts(result).pop("tests/CalcTest/divides") for name, result in results.items()} == \
        {"right": "AC", "wrong": "WA", "raises": "RTE", "loops": "TLE", "exits": "RTE", "skips": "WA"}
    assert {name: result["passed"] for name, result in results.items()} == {**dict.fromkeys(results, 2), "right": 3}
    assert "expected:<2> but was:<18>" in "".join(filter(None, messages(results["wrong"]))).replace(": <", ":<")
    assert "ArithmeticException: / by zero\nin Calc.java, line 4: public static int div" in \
        "".join(filter(None, messages(results["raises"])))
    assert "divides by zero" in results["raises"]["diagnosis"]["findings"][0]["message"]


@FRAMEWORKS
def test_a_misspelt_method_costs_only_the_files_that_use_it(tmp_path, imports):
    exercise = java_exercise(tmp_path, imports, {"AddTest": ADD, "DivTest": DIV})
    own_test = f"package calc;\n{imports}public class DivTest {{ @Test public void divides() {{}} }}"
    results = graded(exercise, {
        "misspelt/Calc.java": CALC.replace("div", "dvi"), "broken/Calc.java": CALC.replace("a + b;", "a + b"),
        "own/src/Calc.java": dividing_by("return 0;"), "own/test/DivTest.java": own_test,
        "scratch/Calc.java": CALC, "scratch/Old.java": "class Old { int }"}, "--results", tmp_path / "results")
    assert rows(results) == {"misspelt": "AC CE", "broken": "CE CE", "own": "AC WA", "scratch": "AC AC"}
    assert "method div(int,int)" in messages(results["misspelt"])[1] and results["misspelt"]["score"] == 50
    assert "';' expected" in results["broken"]["message"]
    assert "misspelt,ex,CE,50" in judge("report", tmp_path / "results", "--format", "csv", status=1).stdout


def test_a_secret_file_is_out_of_reach_and_its_compiler_errors_are_not_shown(tmp_path):
    exercise = java_exercise(tmp_path, JUNIT_4,
                             {"AddTest": ADD, "secret/XyzzyTest": DIV.replace("6, 3", "2468, 1234")})
    looks = CALC.replace("return a + b;", """try (java.util.stream.Stream<java.nio.file.Path> all =
        java.nio.file.Files.walk(java.nio.file.Paths.get("."))) { all.forEach(System.out::println); }
        catch (Exception e) {} return 0;""")
    results = graded(exercise, {"looks/Calc.java": looks, "misspelt/Calc.java": CALC.replace("div", "dvi"),
                                "neither/Calc.java": "package calc; public class Calc {}"},
                     "--feedback-dir", tmp_path / "feedback")
    assert rows(results) == {"looks": "WA AC", "misspelt": "AC CE", "neither": "CE CE"}
    feedback = "".join(path.read_text() for path in (tmp_path / "feedback").iterdir())
    assert "AddTest.class" in feedback and "Xyzzy" not in feedback and "2468" not in feedback


def test_parameterized_nested_and_disabled_tests_of_junit_5(tmp_path):
    body = """@org.junit.jupiter.params.ParameterizedTest
        @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2, 3})
        void halves(int n) { assertEquals(n, Calc.div(2 * n, 2)); }
        @Nested class Inner {
            @Test @DisplayName("Adds two and three") void adds() { assertEquals(5, Calc.add(2, 3)); } }
        @Disabled @Test void later() { fail(); }"""
    result = graded(java_exercise(tmp_path, JUNIT_5, {"T": body}),
                    {"ada/Calc.java": dividing_by("if (a == 4) System.exit(0); return a / b;")})["ada"]
    assert verdicts(result) == {"tests/T/halves[1]": "AC", "tests/T/halves[2]": "RTE", "tests/T/halves[3]": "AC",
                                "tests/T/adds": "AC"}
    assert "Adds two and three" in [case["description"] for case in result["cases"]]


def test_the_exercises_own_jars_and_graded_tests(tmp_path):
    graded_test = ("package calc;\nimport java.lang.annotation.*;\n@Retention(RetentionPolicy.RUNTIME)\n"
                   'public @interface GradedTest { String name() default ""; double max_score() default 1; }')
    exercise = java_exercise(tmp_path, JUNIT_4,
                             {"T": '@GradedTest(name = "Sums", max_score = 3) ' + ADD + "@GradedTest " + DIV})
    write_files(exercise, {"tests/GradedTest.java": graded_test})
    (exercise / "lib").mkdir()
    shutil.copy("/usr/share/java/junit4.jar", exercise / "lib/junit-4.jar")
    shutil.copy("/usr/share/java/hamcrest.jar", exercise / "lib")
    result = graded(exercise, {"ada/Calc.java": dividing_by("return 0;")})["ada"]
    assert (result["score"], result["points"]) == (3, 4)


@pytest.mark.parametrize("place, settings", [("lib", ""), ("../jars", "include: ../jars\n"), ("solution", "")])
def test_a_jar_that_the_system_lacks_is_compiled_against(tmp_path, place, settings):
    sums = "package course; public class Sums { public static int zero() { return 0; } }"
    write_files(tmp_path, {"course/Sums.java": sums})
    subprocess.run("javac course/Sums.java && jar cf course.jar course/Sums.class", shell=True, cwd=tmp_path,
                   check=True)
    jar, using = (tmp_path / "course.jar").read_bytes(), CALC.replace("a + b", "a + b + course.Sums.zero()")
    exercise = java_exercise(tmp_path, JUNIT_4, {"T": ADD})
    write_files(exercise, {f"{place}/course.jar": jar, "solution/Calc.java": using,
                           "exercise.yaml": (exercise / "exercise.yaml").read_text() + settings})
    own = {"ada/libs/course.jar": jar} if place == "solution" else {}
    assert rows(graded(exercise, {"ada/Calc.java": using, **own}, status=0)) == {"ada": "AC"}


def test_a_file_that_does_not_compile_with_the_solution_is_the_exercises_fault(tmp_path):
    exercise = java_exercise(tmp_path, JUNIT_4, {"A": ADD, "B": DIV.replace("div(", "dvi(")})
    assert "cannot find symbol" in judge("grade", exercise, exercise / "solution", status=3).stderr


def test_a_tests_own_timeout_is_no_crash_and_a_wrong_package_is_named(tmp_path):
    exercise = java_exercise(tmp_path, JUNIT_4, {"T": DIV.replace("@Test", "@Test(timeout = 500)")})
    sleeps = dividing_by("try { Thread.sleep(3000); } catch (Exception e) {} return 0;")
    results = graded(exercise, {"sleeps/Calc.java": sleeps, "bare/Calc.java": CALC.replace("package calc;", "")})
    assert rows(results) == {"sleeps": "WA", "bare": "CE"} and "timed out" in messages(results["sleeps"])[0]
    assert "Calc.java has no package line" in messages(results["bare"])[0]
