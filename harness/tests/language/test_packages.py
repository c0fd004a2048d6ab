"""A package that is not installed is the machine's fault, unless the student had no reason to expect it."""
import shutil
import subprocess
import sys

import pytest


@pytest.fixture(name="bare")
def site_whose_python_has_no_packages(site):
    site.use_own_toolchains()
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", site.folder / "python"], check=True)
    site.environment["PATH"] = f"{site.folder}/python/bin:{site.environment['PATH']}"
    site.case("21\n", "42\n")
    return site


def java(package):
    return f"import {package}.Thing;\nclass Main {{ public static void main(String[] a) {{}} }}"


def go(package):
    return f'package main\nimport p "{package}"\nfunc main() {{ p.F() }}\n'


# The tool, the file, a source that uses a well-known package, that package, and the verdict if it is not allowed.
WELL_KNOWN = [
    ("python3", "a.py", "from numpy.linalg import det", "numpy", "RTE"),
    ("python3", "a.py", "import cv2", "opencv-python", "RTE"),
    ("node", "a.js", "require('prompt-sync')", "prompt-sync", "RTE"),
    ("node", "a.mjs", "import 'readline-sync'", "readline-sync", "RTE"),
    ("gcc", "a.c", "#include <cs50.h>\nint main(void) {}", "cs50", "CE"),
    ("g++", "a.cpp", "#include <atcoder/dsu>\nint main() {}", "atcoder", "CE"),
    ("javac", "Main.java", java("com.google.common.collect"), "guava", "CE"),
    ("go", "a.go", go("github.com/google/uuid"), "github.com/google/uuid", "CE"),
    ("rustc", "a.rs", "use rand::Rng;\nfn main() {}", "rand", "CE"),
    ("rustc", "a.rs", 'fn main() { regex::escape("a"); }', "regex", "CE"),
]


def need(tool):
    if not shutil.which(tool):
        pytest.skip("its language is not installed")


@pytest.mark.parametrize("tool, name, source, package, failure", WELL_KNOWN, ids=[row[3] for row in WELL_KNOWN])
def test_a_well_known_package_is_wanted_of_the_machine_unless_others_are_listed(bare, tool, name, source, package,
                                                                                failure):
    need(tool)
    path = bare.write(name, source)
    said = bare.grade(path, verdict="JE")["said"]
    assert f"the package {package}," in said and "Install it" in said and "packages: []" in said
    bare.grade(path, "--packages", "other", "--no-diagnose", verdict=failure)


@pytest.mark.parametrize("listed, source, verdict", [
    ("[]", "import numpy", "RTE"),
    ("[scipy, numpy]", "import numpy", "JE"),
    ("[scikit-learn]", "import sklearn", "JE"),
    ("[course-kit]", "import course_kit", "JE"),
    ("[numpy]", "import Numpy", "RTE"),
    ("[]", "import course_kit", "RTE"),
])
def test_the_exercises_list_decides(bare, listed, source, verdict):
    bare.write("cases/exercise.yaml", f"packages: {listed}\n")
    bare.grade(bare.tree("ada", {"a.py": source, "requirements.txt": "course-kit"}), verdict=verdict)
    bare.grade("--", "python3", "ada/a.py", verdict=verdict)


@pytest.mark.parametrize("source", [
    "import nunpy", "import helper", "import json.numpy", "import Tkinter",
    "try: import numpy\nexcept ImportError: 1 / 0",
])
def test_any_other_failure_is_the_students(bare, source):
    bare.grade(bare.write("a.py", source), verdict="RTE")


def test_a_program_that_does_without_the_package_passes(bare):
    bare.grade(bare.write("a.py", "try: import numpy\nexcept ImportError: print(42)"))


def test_a_missing_part_of_the_standard_library_is_never_the_students_fault(bare):
    path = bare.write("a.py", "raise ModuleNotFoundError(\"No module named '_tkinter'\")")
    assert "tkinter, a part of the standard library" in bare.grade(path, "--packages", "", verdict="JE")["said"]


USES = {
    "py": ("python3", {"a.py": "import odd_kit"}, "RTE"),
    "js": ("node", {"a.js": "require('odd-kit')"}, "RTE"),
    "c": ("gcc", {"a.c": "#include <odd_kit/all.h>\nint main(void) {}"}, "CE"),
    "java": ("javac", {"Main.java": java("org.odd_kit.core")}, "CE"),
    "go": ("go", {"a.go": go("example.org/odd_kit/core")}, "CE"),
    "rs": ("rustc", {"src/main.rs": "use odd_kit::Thing;\nfn main() {}"}, "CE"),
}
# Each declares the package that stands for %s, and names odd-kit in a way that declares nothing.
DECLARATIONS = [
    ("py", "requirements.txt", "# odd-kit\r\nsix\r\n%s>=1.0\r\n"),
    ("py", "pyproject.toml", '[project]\nname = "odd-kit"\ndependencies = [\n  "six[a]",\n  "%s~=1.0",\n]\n'),
    ("py", "Pipfile", '[packages]\nsix = "*"\n"python-%s" = "*"\n[scripts]\nodd-kit = "a"\n'),
    ("py", "setup.cfg", "[metadata]\nname = odd-kit\n[options]\ninstall_requires =\n    six\n    %s\n"),
    ("py", "environment.yml", "name: odd-kit\ndependencies:\n  - six\n  - pip:\n    - %s==1\n"),
    ("py", "a.py", "# pip install -U %s\nimport odd_kit"),
    ("js", "package.json", '{"name": "odd-kit", "dependencies": {"a": "1", "%s": "^4.2.0"}}'),
    ("c", "CMakeLists.txt", "project(odd_kit)\nfind_package(%s REQUIRED)\n"),
    ("c", "Makefile", "odd-kit: a.c\n\tcc a.c -l%s\n"),
    ("java", "pom.xml", "<artifactId>odd-kit</artifactId><dependency>\n<artifactId>%s</artifactId></dependency>"),
    ("java", "build.gradle", "group 'odd-kit'\ndependencies {\n  implementation 'org.other:%s:1.0'\n}\n"),
    ("go", "go.mod", "module odd-kit\ngo 1.19\nrequire (\n\texample.org/%s v1.0.0\n)\n"),
    ("rs", "Cargo.toml", '[package]\nname = "odd-kit"\n\n[dependencies]\n%s = { version = "1" }\n'),
]


@pytest.mark.parametrize("language, name, text", DECLARATIONS, ids=[row[1] for row in DECLARATIONS])
def test_a_package_that_the_submission_declares_is_wanted_of_the_machine(bare, language, name, text):
    tool, files, failure = USES[language]
    need(tool)
    assert "odd_kit, which" in bare.grade(bare.tree("ada", {**files, name: text % "odd_kit"}), verdict="JE")["said"]
    bare.grade(bare.tree("bob", {**files, name: text % "other"}), "--no-diagnose", verdict=failure)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_requirements_may_be_saved_as_windows_does(bare, encoding):
    files = {"a.py": "import odd_kit", "requirements.txt": "Odd-Kit==1.0\r\n".encode(encoding)}
    bare.grade(bare.tree("ada", files), verdict="JE")
