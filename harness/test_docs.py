"""The manual is true: its commands run, they print what it shows, and its links lead somewhere.

A block marked `sh` is run. A block marked `text` right after it, with no prose between, is a part of its output, in
which a line "..." stands for any lines.
"""
import os
import re
import shutil
import subprocess

import pytest

from common import JUDGE, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```sh\n(.*?)^```\n(?:\n*```text\n(.*?)^```$)?", re.M | re.S)
SEPARATOR = "--- end of example ---"


def is_shown(shown, printed):
    parts = [re.escape(part) for part in re.split(r"^ *\.\.\.\n", shown, flags=re.M)]
    return re.search(".*".join(parts), printed, re.S) is not None


@pytest.mark.parametrize("page", [page for page in PAGES if "```sh\n" in page.read_text()],
                         ids=lambda page: page.name)
def test_the_commands_of_a_page_run(page, tmp_path):
    tree = tmp_path / "judge"
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns("build", ".git", "__pycache__"))
    (tree / "build").mkdir()
    shutil.copy(JUDGE, tree / "build" / "judge")
    examples = EXAMPLE.findall(page.read_text())
    script = tmp_path / "examples.sh"
    script.write_text("".join(f"{commands}echo '{SEPARATOR}'\n" for commands, _ in examples))
    environment = {**os.environ, "PATH": f"{tree / 'build'}:{os.environ['PATH']}", "MAKEFLAGS": "", "CFLAGS": "-O0"}
    done = subprocess.run(["bash", "-e", script], cwd=tree, env=environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=900)
    assert done.returncode == 0, done.stdout
    for (commands, shown), printed in zip(examples, done.stdout.split(SEPARATOR)):
        assert is_shown(shown, printed), f"{commands}\nprinted:\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
