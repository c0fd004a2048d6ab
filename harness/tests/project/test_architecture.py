"""Dependencies point one way, as docs/architecture.md says."""
import graphlib
import re

from common import ROOT

MONOPOLY = ROOT / "variants/monopoly"
MONOPOLY_PARTS = {"engine": [], "exercise": ["engine"], "simulate": ["engine"], "play": ["engine", "exercise"]}
SOURCES = [*ROOT.glob("judge/**/*.[ch]"), *ROOT.glob("variants/**/*.[ch]")]
# The manual's table is the rule: a folder includes only those below it.
FOLDERS = re.findall(r"^\| `(judge/[\w/]+)` \|", (ROOT / "docs/architecture.md").read_text(), re.M)


def name_of(path):
    return str(path.relative_to(ROOT))


def allowed_folders(folder):
    core = set(FOLDERS[FOLDERS.index("judge/variant"):])
    if folder.parent == MONOPOLY:
        return core | {f"variants/monopoly/{part}" for part in [folder.name, *MONOPOLY_PARTS[folder.name]]}
    if folder in (MONOPOLY, ROOT / "variants/matador"):
        return core | {"variants/monopoly", *(f"variants/monopoly/{part}" for part in MONOPOLY_PARTS)}
    if folder.parent.name == "variants":
        return core | {f"variants/{folder.name}"}
    return set(FOLDERS[FOLDERS.index(name_of(folder)):])


def folders_with(pattern):
    return {name_of(path.parent) for path in SOURCES if re.search(pattern, path.read_text())}


def test_the_manual_lists_every_folder():
    assert sorted(FOLDERS) == sorted({name_of(path.parent) for path in ROOT.glob("judge/**/*.[ch]")})


def test_includes_point_one_way():
    includes = [(path, folder) for path in SOURCES for folder in re.findall(r'#include "(.*)/', path.read_text())]
    assert len(includes) > len(SOURCES)
    assert [(name_of(path), folder) for path, folder in includes if folder not in allowed_folders(path.parent)] == []


def test_no_files_include_each_other_in_a_circle():
    """A source and its header count as one file."""
    uses = {}
    for path in SOURCES:
        name = name_of(path.with_suffix(""))
        uses.setdefault(name, set()).update(set(re.findall(r'#include "(.*)\.h"', path.read_text())) - {name})
    order = list(graphlib.TopologicalSorter(uses).static_order())  # a circle raises an error that lists its files
    assert order.index("variants/monopoly/engine/game") < order.index("variants/monopoly/engine/turn")


def test_libraries_and_processes_stay_behind_their_modules():
    assert folders_with(r"#include <(cjson|pcre2|utf8proc|yaml|csv)") == {"judge/support", "judge/support/formats"}
    assert folders_with(r"\b(v?fork|clone|exec[lv]p?e?|posix_spawnp?|popen|system)\(") == \
        {"judge/sandbox", "judge/sandbox/supervisor"}
