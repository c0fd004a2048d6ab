"""Building and running submissions: docs/submissions.md. Every program here doubles the number that it reads."""
import os
import shutil
import subprocess
import zipfile

import pytest

from doublers import C, JAVA, JAVA_BODY, PYTHON

GO = 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(%s(n)) }\n'
RUST = ('fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n'
        'println!("{}", %s(s.trim().parse::<i32>().unwrap())); }')
NODE_INPUT = "require('fs').readFileSync('/dev/stdin', 'utf8')"

SINGLE_FILES = {
    "-a b.c": C,
    "a b.cpp": "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n << '\\n'; }",
    "-a b.py": PYTHON,
    "test.py": PYTHON,
    "{}.py": PYTHON,
    "-a b.js": f"console.log(2 * {NODE_INPUT})",
    "a.mjs": "import fs from 'fs'; console.log(2 * fs.readFileSync(0, 'utf8'))",
    "ada_1234 (1).java": b"\xef\xbb\xbf" + JAVA.encode(),
    "Main.java": f"// Bj\xf8rn\n{JAVA}".encode("latin-1"),
    "a b.go": GO % "2 * ",
    "a b.rs": RUST % "2 * ",
    "a b.sh": "\ufeff#!/bin/sh\r\nread n\r\necho $((2 * n))\r\n",
}

FOLDERS = {
    "c": {"src/game.c": '#include "twice.h"\n' + C.replace("2 * n", "twice(n)"),
          "include/twice.h": "int twice(int);", "a.out": "stale",
          "src/twice.c": '/* not main() { */\n#include "part.c"\nint twice(int n) { return n * two; }',
          "src/part.c": "int two = 2;", "tests/check.c": "int main() { broken", "build.sh": "exit 1"},
    "c with a second program": {"main.c": C, "demo.c": "int main(void) { return 1; }"},
    "c with c++": {"main.cpp": 'extern "C" int twice(int);\n' + C.replace("2 * n", "twice(n)"),
                   "twice.c": "int twice(int new) { return 2 * new; }"},
    "python": {"game.py": "import os, rules\nprint(rules.twice(int(input())))", "test_rules.py": "assert False",
               "rules.py": "def twice(n): return 2 * n\nif __name__ == '__main__': print('demo')"},
    "javascript": {"game.js": f"console.log(require('./lib/twice.js')({NODE_INPUT}))", "game.test.js": "throw 1",
                   "lib/twice.js": "module.exports = n => 2 * n", "node_modules/x/index.js": "throw 1"},
    "java": {"src/main/java/dk/game/Game.java": "package dk.game;\n/* class Old { */ public class Game { "
                                                + JAVA_BODY % "Rules.twice" + " }",
             "src/main/java/dk/game/Rules.java": "package dk.game;\n"
                                                 "class Rules { static int twice(int n) { return 2 * n; } }",
             "src/test/java/GameTest.java": "broken",
             "RulesTest.java": "import org.junit.Test; class RulesTest {}"},
    "go": {"go.mod": "module game\ngo 1.16\n",
           "rules/twice.go": "package rules\nfunc Twice(n int) int { return 2 * n }",
           "cmd/game.go": GO % "twice", "cmd/game_test.go": "broken",
           "cmd/twice.go": 'package main\nimport "game/rules"\nfunc twice(n int) int { return rules.Twice(n) }'},
    "rust": {"Cargo.toml": "[package]", "src/main.rs": "mod rules;\n" + RUST % "rules::twice",
             "src/rules.rs": "pub fn twice(n: i32) -> i32 { 2 * n }"},
    "shell": {"game.sh": 'source "$(dirname "$0")/rules.sh"\nread n; twice $n',
              "rules.sh": "twice() { echo $((2 * $1)); }"},
}


def grade(site, path, *options, verdict="AC"):
    return site.grade(path, "--time-limit", 20, *options, verdict=verdict)["said"]


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("name", SINGLE_FILES)
def test_a_single_file(doubling, name):
    grade(doubling, doubling.write(name, SINGLE_FILES[name]))


@pytest.mark.parametrize("name", FOLDERS)
def test_a_folder_is_built_in_a_copy(doubling, name):
    folder = doubling.tree("ada", FOLDERS[name])
    before = snapshot(folder)
    grade(doubling, folder)
    assert snapshot(folder) == before


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_of_a_folder(any_site, kind):
    any_site.case("21\n", "42\n")
    any_site.tree("work/game", FOLDERS["c"]).chmod(0o555)
    archive = shutil.make_archive(any_site.folder / "ada", kind, any_site.folder / "work")
    grade(any_site, archive)
    grade(any_site, archive, "--build", "gcc -Iinclude src/game.c src/twice.c")


def test_a_scratch_folder_with_an_awkward_name(doubling):
    doubling.scratch = doubling.folder / "it's a tmp"
    doubling.scratch.mkdir()
    doubling.use_own_toolchains()
    grade(doubling, doubling.write("Main.java", JAVA))
    grade(doubling, doubling.write("a.py", PYTHON), "--run", "python3 a.py < {}")


@pytest.mark.parametrize("name, source, complaint", [
    ("a.c", "int main(void) { return missing; }", "a.c:1:"),
    ("a.py", "print(", "SyntaxError"),
    ("a.js", "let = = 1", "SyntaxError"),
    ("Main.java", "class Main { int }", "Main.java:1: error"),
    ("a.c", "".join(f"#error {'x' * 100}\n" for _ in range(2000)), "xxx"),
    ("essay.pdf", "%PDF", "Rust or shell; the files are essay.pdf"),
    ("a.zip", "not an archive", "unpacking the archive failed"),
    ("a.tar.gz", "not an archive", "unpacking the archive failed"),
], ids=lambda value: value[:20])
def test_what_does_not_build_is_rejected_with_the_cause(doubling, name, source, complaint):
    result = doubling.grade(doubling.write(name, source), verdict="CE")
    assert complaint in result["said"] and result["score"] == 0
    assert len(result["message"]) < 5000 and "Picked up" not in result["said"]


@pytest.mark.parametrize("files, complaint", [
    ({"one.c": "", "two.c": ""}, "no main function in one.c, two.c"),
    ({".DS_Store": ""}, "there are no files"),
])
def test_without_an_entry_point_the_files_are_listed(doubling, files, complaint):
    assert complaint in grade(doubling, doubling.tree("ada", files), verdict="CE")


@pytest.mark.parametrize("name, options, tool", [
    ("a.rs", [], "rustc"), ("a.go", [], "go"),
    ("a.c", ["--build", "mvn package"], "mvn"), ("a.py", ["--run", "pypy3 a.py"], "pypy3"),
])
def test_a_missing_toolchain_is_the_judges_failure(doubling, name, options, tool):
    doubling.environment["PATH"] = str(doubling.home)
    result = doubling.grade(doubling.write(name), *options, verdict="JE")
    assert f"cannot run {tool}" in result["said"] and result["score"] is None


def test_a_broken_toolchain_is_the_judges_failure(doubling):
    shim = doubling.write("home/bin/rustc", "#!/bin/sh\necho no default toolchain >&2; exit 1", 0o755)
    doubling.environment["PATH"] = str(shim.parent)
    assert "no default toolchain" in grade(doubling, doubling.write("a.rs"), verdict="JE")


def test_a_python_behind_a_shim_in_the_home_folder(any_site):
    site = any_site
    kit = site.home / ".versions" / "3"
    subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", kit], check=True)
    (next(kit.glob("lib/python*/site-packages")) / "rules.py").write_text("answer = 42")
    setting = site.write("home/.version", "3")
    script = f'#!/bin/sh\nexec {kit.parent}/$(cat {setting})/bin/python3 "$@"'
    shim = site.write("home/.shims/python3", script, 0o755)
    site.environment["PATH"] = f"{shim.parent}:/usr/bin:/bin"
    site.case("", "42\n")
    site.write("main.py", "#!/usr/bin/env python3\nimport rules; print(rules.answer)", 0o755)
    site.grade("main.py")
    site.grade("main.py", "--run", "cat | python3 main.py")
    site.grade("--sandbox", "--", "python3", "main.py")
    site.grade("--sandbox", "--", "./main.py")


@pytest.mark.parametrize("files, options", [
    ({"main.py": PYTHON, "other.py": "broken ("}, ["--run", "python3 main.py"]),
    ({"main.py": "import sys; print(2 * int(open(sys.argv[1]).read()))"}, ["--run", "python3 main.py {}"]),
    ({"main.py": "print(int(open('factor').read()) * int(input())); open('log', 'x')", "factor": "2"},
     ["--run", "python3 main.py", "-j", 1]),
    ({"a.c": C}, ["--run", "./a.out"]),
    ({"a.c": C.replace("2 *", "TWO *")}, ["--build", "gcc -DTWO=2 a.c"]),
    ({"game.c": C, "Makefile": "game: game.c\n\t$(CC) $< -o $@ && touch built"}, ["--build", "make"]),
    ({"one.c": C, "two.c": C}, ["--build", "cc one.c -o x && echo 1 | ./x", "--run", "./x"]),
    ({"Main.java": JAVA}, ["--run", "java -cp . Main"]),
    ({"Main.java": JAVA}, ["--build", "javac *.java"]),
    ({"sub/a.pl": "print 2 * <>, qq(\\n)"}, ["--run", "cd sub && perl a.pl"]),
], ids=lambda value: " ".join(map(str, value)))
def test_the_users_own_commands(doubling, files, options):
    grade(doubling, doubling.tree("ada", files), *options)


def test_a_build_that_leaves_nothing_to_run_says_so(doubling):
    folder = doubling.tree("ada", {"a.c": C, "a.out": ""})
    assert "--run" in grade(doubling, folder, "--build", "true", verdict="CE")


def test_an_included_driver_starts_the_program_and_replaces_the_students_file(doubling):
    doubling.tree("kit", {"test_driver.c": "int twice(int);\n" + C.replace("2 * n", "twice(n)"),
                          "two.h": "#define TWO 2"})
    folder = doubling.tree("ada", {"main.c": "int main(void) { return 1; }", "two.h": "#define TWO 3",
                                   "twice.c": '#include "two.h"\nint twice(int n) { return TWO * n; }'})
    grade(doubling, folder, "--include", "kit")


def test_an_included_jar_is_on_the_class_path(doubling):
    source = doubling.write("Rules.java", "public class Rules { public static int twice(int n) { return 2 * n; } }")
    subprocess.run(["javac", source], check=True)
    with zipfile.ZipFile(doubling.write("kit/lib/rules.jar"), "w") as jar:
        jar.write(source.with_suffix(".class"), "Rules.class")
    submission = doubling.write("Main.java", "class Main { " + JAVA_BODY % "Rules.twice" + " }")
    grade(doubling, submission, "--include", "kit")


@pytest.mark.parametrize("packed", [False, True])
def test_links_bring_in_nothing_from_outside(doubling, packed):
    folder = doubling.tree("ada", {"data/factor": "2",
                                   "main.sh": "cat stolen cases/1.ans; echo $(($(cat) * $(cat factor)))"})
    (folder / "factor").symlink_to("data/factor")
    (folder / "stolen").symlink_to(doubling.cases / "1.ans")
    (folder / "cases").symlink_to("../cases")
    os.mkfifo(folder / "pipe")
    path = shutil.make_archive(folder, "gztar", folder) if packed else folder
    grade(doubling, path, "--run", "bash main.sh", "--no-sandbox")


def test_a_build_cannot_swap_its_folder_for_a_link_to_the_cases(doubling):
    build = f"cd .. && mv files gone && ln -s {doubling.cases} files"
    assert "removed the folder" in grade(doubling, doubling.write("a.sh"), "--build", build, "--run", "cat 1.ans",
                                         verdict="CE")


def test_an_archive_that_unpacks_too_large_is_rejected(doubling):
    with zipfile.ZipFile(doubling.folder / "ada.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("main.py", PYTHON)
        archive.writestr("zeros", bytes(257 << 20))
    assert "more than 256 MiB" in grade(doubling, "ada.zip", verdict="CE")
