"""An exercise folder for the tests of diagnosis and strengthening, with programs that are wrong in chosen ways.

A started hour costs 2 on a weekday and 1 at the weekend, and each started day costs 20 at most. The programs are
in C, since a diagnosis runs each some hundred times.
"""
from grading import write_files

SOURCE = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    int minutes;
    char day[16];
    if (scanf("%d %15s", &minutes, day) != 2) return 1;
    int rate = strcmp(day, "weekday") ? 1 : 2;
    int hours = (minutes + 59) / 60;
    int rest = hours % 24 * rate;
    int fee = hours / 24 * 20 + (rest < 20 ? rest : 20);
    printf("Fee: %d\n", fee);
    return 0;
}
"""
PATTERN = r"'(0|[1-9]\d{0,3}) (weekday|weekend)\n'"
MISTAKES = {
    "rounds-down": {"(minutes + 59) / 60": "minutes / 60"},
    "one-rate": {"? 1 : 2": "? 2 : 2"},
    "no-cap": {"hours / 24 * 20 + (rest < 20 ? rest : 20)": "hours * rate"},
}
INPUTS = ["30 weekday", "60 weekday", "95 weekend", "120 weekend", "200 weekday", "301 weekday", "900 weekday",
          "1500 weekend"]


def fee(text):
    minutes, day = text.split()
    days, hours = divmod(-(-int(minutes) // 60), 24)
    return 20 * days + min(20, hours * (2 if day == "weekday" else 1))


def before_printing(statement):
    return {"    printf(": f"    {statement}\n    printf("}


def program(*edits):
    source = SOURCE
    for old, new in (pair for edit in edits for pair in edit.items()):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def exercise(folder, settings=f"input-pattern: {PATTERN}\n", inputs=INPUTS, mistakes=MISTAKES, files=None):
    """`inputs` is a list, or maps the names of cases to their inputs."""
    named = inputs if isinstance(inputs, dict) else dict(enumerate(inputs, 1))
    listed = "".join(f"  {name}: The rule about {name}.\n" for name in mistakes)
    return write_files(folder / "parking", {
        "exercise.yaml": f"solution: solution.c\n{settings}" + (f"mistakes:\n{listed}" if listed else ""),
        "solution.c": SOURCE,
        **{f"mistakes/{name}.c": program(edit) for name, edit in mistakes.items()},
        **{f"cases/{name}.in": f"{text}\n" for name, text in named.items()},
        **{f"cases/{name}.ans": f"Fee: {fee(text)}\n" for name, text in named.items()},
        **(files or {})})


def submissions(folder, programs):
    write_files(folder / "class", {f"{name}.c": source for name, source in programs.items()})
    return [folder / "class" / f"{name}.c" for name in programs]
