"""What editors leave behind, in folders and archives: docs/submissions.md. Each program doubles a number."""
import os
import subprocess
import zipfile

import pytest

from doublers import C, PYTHON

JAVA = ("public class Sum { public static void main(String[] a) {\n"
        "System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }")
BROKEN = "not a program ("

# Each would fail the build, or be taken for a program.
LEFT_BY = {
    "Code Runner": ("sum.c", C, ["tempCodeRunnerFile.c", ".history/sum_20260101.c", ".vscode/a.c"]),
    "CLion": ("sum.c", C, ["cmake-build-debug/CMakeFiles/3.29/CompilerIdC/CMakeCCompilerId.c",
                           "cmake-build-debug/_deps/x/a.c", "out/build/_deps/x/a.c", ".idea/a.c"]),
    "Xcode": ("sum/main.c", C, ["DerivedData/sum/a.c", "build/sum.build/DerivedSources/sum_vers.c",
                                "sum/._main.c", "__MACOSX/sum/main.c"]),
    "Emacs and vim": ("sum.c", C, ["#sum.c#", ".#sum.c", "sum.c~", ".sum.c.swp", "sum_flymake.c",
                                   "flycheck_sum.c"]),
    "Eclipse and BlueJ": ("Sum.java", JAVA, [".metadata/.plugins/A.java", "__SHELL12.java", "doc/script.js",
                                             ".mvn/wrapper/Downloader.java", "target/generated-sources/A.java"]),
    "Jupyter": ("sum.py", PYTHON, [".ipynb_checkpoints/sum-checkpoint.py", ".virtual_documents/sum.ipynb"]),
    "venv": ("sum.py", PYTHON, ["hw env/pyvenv.cfg", "hw env/bin/activate_this.py", "hw env/bin/rst2html.py",
                                "hw env/lib/python3.12/site-packages/main.py", "hw env/include/site/a.c"]),
    "conda": ("sum.c", C, ["e/conda-meta/history", "e/lib/config.c", "e/share/a.c", "e/bin/main.py", "e/cwp.py"]),
}


def grade(site, path, verdict="AC"):
    return site.grade(path, "--time-limit", 20, verdict=verdict)


@pytest.mark.parametrize("tool", LEFT_BY)
def test_what_a_tool_leaves_is_neither_built_nor_tried(doubling, tool):
    name, source, litter = LEFT_BY[tool]
    result = grade(doubling, doubling.tree("ada", {name: source, **dict.fromkeys(litter, BROKEN)}))
    assert result["entry"] == name and "otherEntries" not in result


@pytest.mark.parametrize("folder", ["", "venv/", ".venv/", "env/Scripts/"])
def test_work_that_was_saved_in_a_virtual_environment_is_found(doubling, folder):
    top = folder.removesuffix("Scripts/")
    files = {"main.py": "print('Hi')", top + "pyvenv.cfg": "", top + "Lib/site-packages/pip/main.py": BROKEN,
             folder + "sum.py": PYTHON}
    assert grade(doubling, doubling.tree("ada", files))["entry"] == folder + "sum.py"


def pack(folder, kind):
    if kind == "folder":
        return folder
    archive = folder.with_suffix("." + kind)
    if kind == "tar":
        subprocess.run(["tar", "--sparse", "-cf", archive, "-C", folder.parent, folder.name], check=True)
    else:
        options = {"zip": ["--options", "compression-level=1"], "7z": ["--options", "compression=deflate"]}[kind]
        subprocess.run(["bsdtar", "-a", *options, "-cf", archive, "-C", folder.parent, folder.name], check=True)
    return archive


def make_huge(site, path):
    os.truncate(site.write(path), 257 << 20)


NEEDS_BUILD_FOLDER = "print(int(open('build/factor').read()) * int(input()))"


@pytest.mark.parametrize("kind", ["folder", "zip", "tar", "7z"])
def test_a_virtual_environment_of_any_size_counts_against_no_limit(doubling, kind):
    folder = doubling.tree("ada", {"sum.py": NEEDS_BUILD_FOLDER, "build/factor": "2", "my [env]/pyvenv.cfg": ""})
    make_huge(doubling, "ada/my [env]/lib/python3.12/site-packages/torch/libtorch.so")
    grade(doubling, pack(folder, kind))


@pytest.mark.parametrize("kind", ["folder", "tar", "7z"])
@pytest.mark.parametrize("huge, verdict", [(".vs/sum/Browse.db", "AC"), ("x64/Debug/sum.pch", "AC"),
                                           ("film.mp4", "CE")])
def test_only_the_students_own_files_can_be_too_large(doubling, kind, huge, verdict):
    folder = doubling.tree("ada", {"sum.py": PYTHON})
    make_huge(doubling, f"ada/{huge}")
    result = grade(doubling, pack(folder, kind), verdict)
    assert verdict == "AC" or "256 MiB" in result["said"]


@pytest.mark.parametrize("crowded, verdict", [("e/lib/python3.9", "AC"), ("node_modules", "AC"), ("data", "CE")])
def test_only_the_students_own_files_can_be_too_many(doubling, crowded, verdict):
    with zipfile.ZipFile(doubling.folder / "ada.zip", "w") as archive:
        for name in ("e/pyvenv.cfg", *(f"{crowded}/{number}" for number in range(20001))):
            archive.writestr(name, "")
        archive.writestr("sum.py", PYTHON)
    result = grade(doubling, "ada.zip", verdict)
    assert verdict == "AC" or "more than 20000 files" in result["said"]


def test_packages_that_fit_are_kept(doubling):
    grade(doubling, doubling.tree("ada", {"sum.js": "console.log(require('answer'))",
                                          "node_modules/answer/index.js": "module.exports = '42'"}))


def test_a_file_in_an_archive_may_be_as_large_as_in_a_folder(doubling):
    folder = doubling.tree("ada", {"sum.py": PYTHON})
    os.truncate(doubling.write("ada/film.mp4"), 65 << 20)
    grade(doubling, pack(folder, "tar"))


@pytest.mark.parametrize("kind, name", [("7z", "ada.7z"), ("7z", "renamed.zip"), ("zip", "renamed.rar")])
def test_an_archive_is_known_by_its_contents(doubling, kind, name):
    archive = pack(doubling.tree("ada", {"blå.py": PYTHON}), kind).rename(doubling.folder / name)
    assert grade(doubling, archive)["entry"] == "blå.py"
