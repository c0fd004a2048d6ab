"""The cost of diagnosis: of wrong C programs, and of programs that never end."""
import json
import os
import subprocess
from pathlib import Path

from timing import JUDGE, ROOT, Job, show, side_by_side

# The largest sum of neighbouring numbers, of which there is at least one.
SOLUTION = r"""#include <stdio.h>
int main(void) {
    int count, numbers[1000];
    scanf("%d", &count);
    for (int i = 0; i < count; i++) scanf("%d", &numbers[i]);
    long best = numbers[0], sum = 0;
    for (int i = 0; i < count; i++) {
        sum = (sum > 0 ? sum : 0) + numbers[i];
        if (sum > best) best = sum;
    }
    printf("Best: %ld\n", best);
}
"""
VALIDATOR = r"""#include <stdio.h>
int main(void) {
    long count, number, seen = 0;
    if (scanf("%ld", &count) != 1) return 1;
    for (; scanf("%ld", &number) == 1; seen++)
        if (number < -1000 || number > 1000) return 1;
    return !feof(stdin) || count < 1 || count > 1000 || seen != count;
}
"""
MISTAKES = {"starts-at-zero": ("best = numbers[0]", "best = 0"), "never-restarts": ("(sum > 0 ? sum : 0)", "sum"),
            "single-number": ("(sum > 0 ? sum : 0)", "0")}
# Each gives ten programs, with K from 1 to 10.
SLIPS = [("sum > 0 ?", "sum > K + 5 ?"), ("best = sum;", "best = sum > 9 * K ? 9 * K : sum;"),
         ("i < count; i++) {", "i < count && i < K; i++) {"), (", best);", ", best + K);"),
         ("best = sum;", "best = sum;\n        if (numbers[i] < -4 * K) break;"),
         ("best = sum;", "best = sum;\n        if (i == K) return *(volatile int *)0;"),
         ('"Best: %ld\\n", best', '"Enter K numbers: The best sum is %ld\\n", sum'), *MISTAKES.values()]
LISTS = [[5], [3, -1, 4], [-8, -3, -6], [2, -9, 4, 4, -1, 7], [40, 35, -60, 20, 50, 45], [1, 2, 3, 4, 5, 6, 7, 8],
         [-50, 12, -7, 30, -45, 9, 9, -2, 61, -80, 3, 99], [0, 0, -1, 0]]


def best_sum(numbers):
    return max(sum(numbers[start:end]) for end in range(1, len(numbers) + 1) for start in range(end))


def write_exercise(folder):
    files = {"exercise.yaml": "solution: solution.c\nvalidator: validate.c\nmistakes:\n"
             + "".join(f"  {name}: The rule that it breaks.\n" for name in MISTAKES),
             "solution.c": SOLUTION, "validate.c": VALIDATOR,
             **{f"mistakes/{name}.c": SOLUTION.replace(*edit) for name, edit in MISTAKES.items()}}
    for name, numbers in enumerate(LISTS):
        files[f"cases/{name}.in"] = f"{len(numbers)}\n{' '.join(map(str, numbers))}\n"
        files[f"cases/{name}.ans"] = f"Best: {best_sum(numbers)}\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def diagnosis(folder):
    """Grading and diagnosing 100 wrong C programs on an exercise folder, -j 1, beside grading them"""
    programs = [folder / f"wrong-{number}.c" for number in range(100)]
    for number, path in enumerate(programs):
        old, new = SLIPS[number // 10]
        path.write_text(SOLUTION.replace(old, new.replace("K", str(number % 10 + 1))))
    compare("with a validator and three mistakes", [(write_exercise(folder / "best-sum"), programs)], 10)


def compare(name, classes, target=None):
    """Each of `classes` is an exercise and its wrong programs. Their times are added up."""
    commands = [[JUDGE, "grade", exercise, "-j", 1, "--seed", 1, *programs] for exercise, programs in classes]
    costs = side_by_side(*(Job([*command, *more], status=1) for command in commands
                           for more in (["--no-diagnose"], [])), rounds=3)
    plain, diagnosed = (sum(cost.seconds for cost in costs[start::2]) for start in (0, 1))
    show(name, f"{diagnosed / plain:.2f} times {plain:.1f} s", target and f"at most {target}",
         target and diagnosed / plain <= target)


# Each counts the hours of a stay, and forgets to take them off the minutes.
ENDLESS = {
    "Python": ("main.py", "minutes, hours = int(input().split()[0]), 0\nwhile minutes >= 0:\n    hours += 1\n"),
    "C": ("main.c", '#include <stdio.h>\nint main(void) {\nint minutes; unsigned hours = 0;\n'
                    'scanf("%d", &minutes);\nwhile (minutes >= 0) hours++;\nprintf("Fee: %u", hours);\n}\n'),
    "Java": ("Main.java", "class Main { public static void main(String[] words) {\n"
                          "int minutes = new java.util.Scanner(System.in).nextInt(), hours = 0;\n"
                          "while (minutes >= 0) hours++;\n} }\n"),
}


def endless(folder):
    """Grading and diagnosing a program that never ends on parking, -j 1, beside grading it"""
    for language, (name, source) in ENDLESS.items():
        (folder / name).write_text(source)
        compare(language, [(ROOT / "docs" / "parking", [folder / name])], 1.5)


def wrong_programs(exercise, programs):
    lines = subprocess.run([JUDGE, "grade", exercise, "--no-diagnose", "--format", "jsonl", *programs],
                           capture_output=True, text=True).stdout.splitlines()
    return [program for program, line in zip(programs, lines, strict=True)
            if json.loads(line)["verdict"] not in ("AC", "CE")]


def real(folder):
    """Grading and diagnosing the wrong programs of the classes in CLASSES, -j 1, beside grading them"""
    if not os.environ.get("CLASSES"):
        show("skipped", "CLASSES names no folder")
        return
    classes = [(own / "exercise", wrong_programs(own / "exercise", sorted((own / "class").iterdir())))
               for own in sorted(Path(os.environ["CLASSES"]).iterdir())]
    classes = [(exercise, programs) for exercise, programs in classes if programs]
    compare(f"{sum(len(programs) for _, programs in classes)} programs", classes, 2.5)
