"""Submissions as people save and pack them, and messages that keep their cause: docs/submissions.md."""
import json
import subprocess
import unicodedata

import pytest

from beginners import PROGRAMS, write_class, zipped
from common import json_lines, judge
from doublers import C, JAVA, PYTHON

GREETERS = {
    "a.py": "print('blå €')",
    "a.c": '#include <stdio.h>\nint main(void) { puts("blå €"); }',
    "a.js": "console.log('blå €')",
    "a.sh": "echo 'blå €'\r\n",
}


def notebook(*cells, language="python"):
    return json.dumps({"metadata": {"kernelspec": {"language": language}}, "nbformat": 4, "cells": [
        {"cell_type": "markdown", "source": ["# Not code ("]},
        *({"cell_type": "code", "source": cell, "outputs": []} for cell in cells)]})


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", GREETERS)
def test_a_source_in_another_encoding_is_as_the_clean_one(site, name, encoding):
    site.case("", "blå €\n")
    site.grade(site.write(name, GREETERS[name].encode(encoding)))


@pytest.mark.parametrize("comment, encoding", [("šťáva", "cp1250"), ("、告", "shift_jis"), ("für", "cp850")])
@pytest.mark.parametrize("name, source", [("a.py", "# %s\n" + PYTHON), ("Main.java", "// %s\n" + JAVA)], ids="pj")
def test_a_comment_in_any_code_page_is_harmless(doubling, name, source, comment, encoding):
    doubling.grade(doubling.write(name, source.replace("%s", comment, 1).encode(encoding)), "--time-limit", 20)


def test_a_declared_encoding_and_a_data_file_are_left_alone(site):
    site.case("", "ř 229\n")
    source = "# coding: cp1250\nprint('ř', open('data', 'rb').read()[0])"
    site.grade(site.tree("ada", {"a.py": source.encode("cp1250"), "data": b"\xe5"}))


@pytest.mark.parametrize("files", [
    {"MAIN.PY": "import rules", "rules.PY": PYTHON},
    {"MAIN.JAVA": JAVA},
    {"MAIN.C": C.replace(" n", " new").replace("&n", "&new")},
    {"main.c": '#include "Two.h"\n#include "lib\\one.h"\n' + C.replace("2 *", "ONE * TWO *"),
     "TWO.H": "#define TWO 2".encode("utf-16"), "lib/one.h": "#define ONE 1"},
    {"game.c": "int twice(int);\n" + C.replace("2 * n", "twice(n)").replace(
        "(void)", "(int count __attribute__((unused)), char **words __attribute__((unused)))"),
     "twice.c": "int twice(int n) { return 2 * n; }"},
    {"main.py": "print(int(open('factor').read()) * int(input())); open('factor', 'w')", "factor": "2"},
    {"hw/src/main.py": "print(int(open('data/factor').read()) * int(input()))", "hw/src/data/factor": "2"},
    {"hw/main.py": "print(int(open('Data\\\\Two.TXT').read()) * int(input()))", "hw/data/two.txt": "2"},
    {"main.sh": ". ${0%/*}/other.sh", "other.sh": "echo $((2 * $(cat)))"},
    {"a.py": "import os, sys\nprint(int(open(os.path.dirname(sys.argv[0]) + '/n').read()) * int(input()))",
     "n": "2"},
    {"main.pyw": PYTHON},
    {"game/main.py": "from game.rules import two\nprint(two * int(input()))", "game/rules.py": "two = 2"},
    {"hw/app/main.py": "import lib.rules, one\nprint(one.n * lib.rules.two * int(input()))",
     "hw/lib/rules.py": "two = 2", "hw/app/one.py": "n = 1"},
    {"game/__main__.py": "import sys\nfrom .rules import two\nif __name__ == '__main__' and len(sys.argv) == 1:\n"
                         "    print(two * int(input()))", "game/rules.py": "two = 2", "game/__init__.py": ""},
    {"game/main.py": "from game import two\nprint(two * int(input()))", "game/game.py": "two = 2"},
    {"json/main.py": "import json\nprint(2 * json.loads(input()))"},
    {"hw.zip": zipped({"hw/main.py": PYTHON})},
    {"hw.zip": zipped({"final.zip": zipped({"main.py": PYTHON}), "report.pdf": ""})},
    {"main.py": PYTHON, "old.zip": zipped({"main.py": "print(0)"}), "older.rar": "Rar!"},
    {"hw.ipynb": notebook(["%matplotlib inline\n", "!pip install x\n", "n = (int(input())\n", "     % 100)"],
                          "%%bash\nls -l /", "%%time\nprint(2 * n)"),
     ".ipynb_checkpoints/hw-checkpoint.ipynb": notebook("print(0)")},
    {"HW.IPYNB": notebook("import rules\nprint(rules.two * int(input()))"), "rules.py": "two = 2"},
    {"hw.ipynb": notebook("n = int(input())", "from __future__ import annotations\nm: Later = n\ndisplay(2 * m)")},
    {"hw.ipynb": notebook("pip install numpy", "print?", "n = int(input())\nif n:\n    %time display(2 * n)")},
    {"hw.ipynb": notebook("print(2 * int(input()))"), "hw.ipynb.py/notes.txt": ""},
    {"a-old.rar": "Rar!", "data.tar.gz": "damaged", "hw.zip": zipped({"main.py": PYTHON})},
    {"src/a.c": '#include "..\\include\\two.h"\n#include "../Include/One.h"\n' + C.replace("2 *", "ONE * TWO *"),
     "include/two.h": "#define TWO 2", "include/one.h": "#define ONE 1"},
    {"b.py": "import os\nnames = 'Data/One.txt', '.\\\\top.txt', os.path.join('data', 'Two.txt')\n"
             "a, b, c = (int(open(name).read()) for name in names)\nprint(a * b * c * int(input()))",
     "data/one.txt": "1", "top.txt": "1", "data/two.txt": "2"},
    {"c.py": ("# An exercise on encoding: æble\n" + PYTHON + "\n\x1a").encode("cp1252")},
    {"game.py": PYTHON, "notes.ipynb": notebook("print(0)"), "broken.ipynb": "{"},
], ids=lambda files: " ".join(files))
def test_an_ordinary_folder(doubling, files):
    doubling.case("4\n", "8\n", "2")
    doubling.grade(doubling.tree("ada", files), "-j", 1, "--time-limit", 20)


def test_an_included_data_file_and_one_too_large_to_copy_can_be_opened(doubling):
    doubling.tree("kit", {"factor": "2", "helper.py": ""})
    files = {"game.py": "print(int(open('factor').read()) * int(open('many/21').read()))",
             **{f"many/{number}": str(number) for number in range(2100)}}
    doubling.grade(doubling.tree("ada", files), "--include", "kit")


@pytest.mark.parametrize("name, host, flags", [
    ("hw/blåbræt.py".encode(), 0, 0x800), ("hw/blåbræt.py".encode(), 3, 0), ("hw/blåbræt.py".encode("cp850"), 0, 0),
    (unicodedata.normalize("NFD", "hw/blåbræt.py").encode(), 3, 0),
    ("hw\\blåbræt.py".encode(), 3, 0x800), ("hw\\blåbræt.py".encode("cp850"), 0, 0),
])
def test_names_in_a_zip(doubling, name, host, flags):
    folder = name[:3]
    files = {folder: "", name: PYTHON, folder + b"main.py": "import blåbræt"}
    doubling.grade(doubling.write("ada.zip", zipped(files, host, flags)), "--run", "python3 main.py")


@pytest.mark.parametrize("files, complaint", [
    ({"hw.rar": "Rar!"}, "not a .rar file"),
    ({"hw.7z": "7z"}, "pack it again, as a .zip"),
    ({"hw.zip": "Rar!"}, "not a .zip file"),
    ({"hw.zip": ""}, "not a .zip file"),
    ({f"{number}.zip": zipped({"notes": ""}) for number in range(9)}, "more than 8 archives"),
    ({"hw.ipynb": "{"}, "cannot run the notebook hw.ipynb"),
    ({"hw.ipynb": notebook("x <- 1", language="R")}, "not in Python"),
])
def test_what_cannot_be_opened_is_named(doubling, files, complaint):
    assert complaint in doubling.grade(doubling.tree("ada", files), verdict="CE")["said"]


def test_a_language_without_a_row_gets_no_score(doubling):
    result = doubling.grade(doubling.write("main.rb", "puts 42"), verdict="JE")
    assert "languages" in result["said"] and result["score"] is None


WARNINGS = "".join(f'int f{n}() {{ const char *s = "a.c:1: error: {"x" * 200}"; }}\n' for n in range(12))


@pytest.mark.parametrize("name, source, verdict, cause", [
    ("a.cpp", WARNINGS + "int main() { return missing; }", "CE", "was not declared"),
    ("a.cpp", WARNINGS + "int missing(); int main() { return missing(); }", "CE", "undefined reference"),
    ("a.js", "let a = 1; " * 1000, "CE", "SyntaxError"),
    ("Main.java", "class Main { public static void main(String[] a) { goOnAndOnAndOn(); }\n"
                  "static void goOnAndOnAndOn() { goOnAndOnAndOn(); } }", "RTE", "StackOverflowError"),
    ("a.py", "import sys\nprint('Error: not this one', 'x' * 9000, file=sys.stderr)\n1 / 0", "RTE", "ZeroDivision"),
], ids=lambda value: value[:12])
def test_a_cut_keeps_the_cause(doubling, name, source, verdict, cause):
    said = doubling.grade(doubling.write(name, source), "--time-limit", 20, verdict=verdict)["said"]
    assert cause in said and len(said) < 4000


@pytest.mark.parametrize("name, source", [
    ("a.py", "open('big', 'wb').write(bytes(65 << 20))"),
    ("a.py", "import tempfile; tempfile.TemporaryFile().truncate(65 << 20)"),
    ("a.c", "#include <stdio.h>\nint main(void) { FILE *f = tmpfile(); fseek(f, 65 << 20, 0); fputc(1, f); }"),
    ("a.js", "try { require('fs').writeFileSync('big', Buffer.alloc(65 << 20)) } catch (error) {}"),
    ("Main.java", 'class Main { public static void main(String[] a) throws Exception {\n'
                  'new java.io.RandomAccessFile("big", "rw").setLength(65 << 20); } }'),
], ids=lambda value: value[:12])
def test_a_file_past_the_scratch_limit_is_too_much_output_in_every_language(doubling, name, source):
    doubling.grade(doubling.write(name, source), "--time-limit", 20, verdict="OLE")


def test_a_tar_with_other_compression(doubling):
    doubling.write("main.py", PYTHON)
    subprocess.run(["tar", "-cJf", "ada.tar.xz", "main.py"], cwd=doubling.folder, check=True)
    doubling.grade("ada.tar.xz")


def test_every_beginners_program_is_accepted(site):
    site.use_own_toolchains()
    write_class(site.folder, every_way=False)
    submissions = (site.folder / "class").iterdir()
    results = json_lines(site.judge(*submissions, "--time-limit", 20, "--format", "jsonl").stdout)
    assert len(results) == len(PROGRAMS) and [result for result in results if result["verdict"] != "AC"] == []


def test_a_file_that_keeps_its_date_is_clean_again_for_the_next_case(doubling):
    doubling.case("4\n", "8\n", "2")
    source = "import shutil\nprint(int(open('a').read()) * int(input()))\nshutil.copy2('b', 'a')"
    doubling.grade(doubling.tree("ada", {"main.py": source, "a": "2", "b": "3"}), "-j", 1, "--no-sandbox")


@pytest.mark.parametrize("flags", [(), ("--no-sandbox",)])
def test_a_named_tool_that_cannot_start_gives_no_score(doubling, flags):
    tool = doubling.write("tool/bin/ruby", "#!/bin/sh\necho 'libruby.so: cannot open' >&2; exit 127\n")
    tool.chmod(0o755)
    done = judge("grade", doubling.cases, doubling.write("main.rb", ""), "--run", f"{tool} main.rb", *flags,
                 "--format", "jsonl", status=3)
    assert json_lines(done.stdout)[0]["score"] is None and "cannot start" in done.stdout
