"""make install and make dist: an installed judge needs nothing of its source."""
import os
import shutil
import subprocess

import pytest

from common import ROOT, SOLUTIONS, judge


def make(folder, *words):
    # A parent make's job server is not ours to use.
    environment = {name: value for name, value in os.environ.items() if name not in ("MAKEFLAGS", "MAKELEVEL")}
    subprocess.run(["make", "-s", "-j2", "CFLAGS=-O0", *words], cwd=folder, env=environment, check=True)


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    """Installs from the tarball, tries uninstalling, and deletes the source."""
    folder = tmp_path_factory.mktemp("install")
    source = folder / f"judge-{judge('--version').stdout.split()[1]}"
    shutil.copytree(ROOT, folder / "tree", ignore=shutil.ignore_patterns("build", ".git", "__pycache__"))
    make(folder / "tree", "dist")
    subprocess.run(["tar", "xzf", folder / "tree" / "build" / f"{source.name}.tar.gz"], cwd=folder, check=True)
    make(source, "install", f"DESTDIR={folder}/kept stage", "PREFIX=/opt/judge")
    make(source, "install", f"PREFIX={folder}/removed")
    make(source, "uninstall", f"PREFIX={folder}/removed")
    shutil.rmtree(source)
    shutil.rmtree(folder / "tree")
    return folder


def completions(prefix, line):
    script = ('source "$1/share/bash-completion/completions/judge"; shift; COMP_WORDS=("$@");'
              'COMP_CWORD=$(($# - 1)); _judge "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
    return subprocess.check_output(["bash", "-c", script, "-", prefix, prefix / "bin" / "judge", *line.split(" ")],
                                   text=True).split()


# One test, so that parallel workers do not each build it.
def test_the_installed_judge_works_without_its_source(staged, tmp_path):
    prefix = staged / "kept stage" / "opt" / "judge"
    assert sorted(str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file()) == [
        "bin/judge", "share/bash-completion/completions/judge", "share/man/man1/judge.1"]
    assert not [path for path in (staged / "removed").rglob("*") if path.is_file()]

    here = {"binary": prefix / "bin" / "judge", "cwd": tmp_path}
    assert judge("check", "--builtin", **here).stdout == judge("check").stdout
    assert judge("check", status=None, **here).returncode != 0
    shutil.copy(SOLUTIONS / "business_house.py", tmp_path)
    assert "Score: 100" in judge("grade", "business-house", "business_house.py", **here).stdout

    page = subprocess.run(["man", "--warnings", "-l", prefix / "share" / "man" / "man1" / "judge.1"],
                          capture_output=True, text=True, check=True)
    source = (prefix / "share" / "man" / "man1" / "judge.1").read_text()
    assert "warning" not in page.stderr and page.stdout
    assert ".SS judge simulate" in source and r"\fB\-\-feedback\-dir DIR\fR" in source

    assert completions(prefix, "gr") == ["grade"]
    assert completions(prefix, "grade ma") == ["matador"]
    assert completions(prefix, "run lotto --js") == ["--json", "--jsonl"]
    assert completions(prefix, "lotto --as no-t") == ["no-tax"]
    assert completions(prefix, "simulate monopoly --format j") == ["json"]
    assert completions(prefix, "report ma") == []
