"""Grades one class plainly, with -j 16, and beside eight busy processes, and compares the grades.

The class is beginners.py's right programs, and a few whose verdicts depend on time. This is a measurement and no
test: it keeps every core busy for up to two minutes. The exit status is 1 if any grade differs or is unexpected."""
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from beginners import C_PRINTS, C_READS, PYTHON_PRINTS, PYTHON_READS, write_class
from grading import grade, verdicts, write_files

BUSY_SECONDS = 120
PYTHON = PYTHON_READS + PYTHON_PRINTS


def c_that_spins(seconds):
    return ("#include <stdio.h>\n#include <time.h>\n#define add(a, b) a + b\n"
            f"int main() {{ while (clock() < {seconds} * CLOCKS_PER_SEC);\n{C_READS}{C_PRINTS}}}")


OTHERS = {
    "half-c.c": ("AC", c_that_spins(0.25)),
    "half-python.py": ("AC", "import time\nwhile time.process_time() < 0.25: pass\n" + PYTHON),
    "naps.py": ("AC", "import time\ntime.sleep(0.75)\n" + PYTHON),
    "subtracts.py": ("WA", PYTHON.replace("{a + b}", "{a - b}")),
    "drops-the-sign.py": ("WA", PYTHON.replace("{a + b}", "{abs(a + b)}")),
    "divides.py": ("RTE", PYTHON.replace("{a + b}", "{a * a // a + b}")),
    "unfinished.c": ("CE", "int main() {"),
    "slow.c": ("TLE", c_that_spins(0.75)),
    "loops.py": ("TLE", "while True: pass"),
    "sleeps.sh": ("TLE", "sleep 300"),
}


def grades(folder, label, *flags):
    started = time.monotonic()
    results = grade("./cases", *(folder / "class").iterdir(), "--time-limit", 0.5, "--no-diagnose", *flags,
                    cwd=folder, status=None)
    counts = Counter(result["verdict"] for result in results.values())
    print(f"{label}: {dict(counts.most_common())} in {time.monotonic() - started:.0f} s", flush=True)
    return {name: (result["verdict"], result["score"], verdicts(result)) for name, result in results.items()}


def grades_beside_busy_processes(folder):
    # In sessions of their own, as the programs are: a kernel may share the cores out by session.
    busy = [subprocess.Popen(["timeout", str(BUSY_SECONDS), "sh", "-c", "while :; do :; done"],
                             start_new_session=True) for _ in range(8)]
    try:
        found = grades(folder, "beside eight busy processes")
        assert all(process.poll() is None for process in busy), "the load ended before the grading did"
        return found
    finally:
        for process in busy:
            process.terminate()
            process.wait()


def compare(folder):
    write_class(folder, every_way=False)
    write_files(folder / "class", {name: source for name, (_, source) in OTHERS.items()})
    expected = {Path(name).stem: verdict for name, (verdict, _) in OTHERS.items()}
    runs = [grades(folder, "plain"), grades(folder, "-j 16", "-j", 16), grades_beside_busy_processes(folder)]
    odd = [name for name, first in runs[0].items()
           if first[0] != expected.get(name, "AC") or any(run[name] != first for run in runs)]
    for name in odd:
        print(name, *(run[name] for run in runs), sep="\n  ")
    print(f"{len(runs[0]) - len(odd)} of {len(runs[0])} have the expected verdict and the same grade in all three")
    return not odd


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if compare(Path(scratch)) else 1)
