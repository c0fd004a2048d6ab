"""Second solutions with mistakes put into their source, to stand in for students' programs.

A module of this package is named after the solution that it edits, and has four tables:

    LISTED     mistakes that the judge knows, by its ids
    EXCLUSIVE  sets of listed mistakes that are alternatives of one rule; all other listed mistakes combine
    UNLISTED   mistakes that the judge does not know; each combines with any listed ones
    WORDINGS   other ways to print the right answer; each combines with any mistakes

An entry is a dictionary from exact old text to new text. Here, each table is indexed by the variant's name.
"""
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

SOLUTIONS = Path(__file__).resolve().parent.parent / "solutions"
MODULES = {found.name.replace("_", "-"): import_module(f"{__name__}.{found.name}")
           for found in iter_modules(__path__)}
LISTED = {variant: module.LISTED for variant, module in MODULES.items()}
EXCLUSIVE = {variant: module.EXCLUSIVE for variant, module in MODULES.items()}
UNLISTED = {variant: module.UNLISTED for variant, module in MODULES.items()}
WORDINGS = {variant: module.WORDINGS for variant, module in MODULES.items()}


def compatible(variant, mistakes):
    return all(len(group & set(mistakes)) < 2 for group in EXCLUSIVE[variant])


def solution_path(variant):
    return SOLUTIONS / f"{variant.replace('-', '_')}.py"


def source(variant, mistakes=(), wording=None):
    """The text of a standalone Python program. The order of the mistakes does not matter."""
    assert compatible(variant, mistakes), f"{mistakes} holds alternatives of one rule"
    known = UNLISTED[variant] | LISTED[variant]
    edits = [(name, known[name]) for name in sorted(set(mistakes), key=list(known).index)]
    if wording:
        edits.append((wording, WORDINGS[variant][wording]))
    text = solution_path(variant).read_text(encoding="utf-8")
    for name, replacements in edits:
        for old, new in replacements.items():
            assert text.count(old) == 1, f"{variant}, {name}: {old!r} occurs {text.count(old)} times"
            text = text.replace(old, new)
    return text


def solver(variant, mistakes=(), wording=None):
    """The same program as a function from a case to its output, which saves starting a process."""
    names = {"__name__": variant, "__file__": str(solution_path(variant))}
    exec(compile(source(variant, mistakes, wording), variant, "exec"), names)
    return names["solve"]
