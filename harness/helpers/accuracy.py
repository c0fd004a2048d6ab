"""Measures the diagnosis on programs that have the mistakes in their own code. docs/accuracy.md has the method."""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import mutants
import strangers
from common import JUDGE, json_lines, judge

COUNT_RUN = 'open(__file__ + ".runs", "a").write(".")\n'
SAME_ON_CASES = 500


@dataclass
class Trial:
    mistakes: set
    named: set
    result: dict
    extra_runs: int
    judge_seconds: float

    @property
    def counterexample_bytes(self):
        game = self.result["counterexample"]["input"]
        return len(json.dumps(game, separators=(",", ":"), ensure_ascii=False).encode())


def own_cpu_seconds(process):
    """Of the judge alone, without the programs that it ran. Read while it is a zombie."""
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def diagnose(variant, mistakes, wording=None, options=(), edit=lambda source: source):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "solution.py"
        program.write_text(COUNT_RUN + edit(mutants.source(variant, mistakes, wording)), encoding="utf-8")
        program.with_name("edition.json").write_text(judge("show", variant, "--print-edition", status=None).stdout)
        command = [JUDGE, "grade", variant, "--format", "jsonl", "-j", "1", *options,
                   "--", sys.executable, "-IS", program]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            result = json.loads(process.stdout.read())
            seconds = own_cpu_seconds(process)
        runs = len(program.with_name("solution.py.runs").read_text())
    named = set((result.get("diagnosis") or {}).get("mistakes", []))
    return Trial(set(mistakes), named, result, runs - result["total"], seconds)


def seeded_set(variant, number):
    """One to five mistakes in turn, and any wording."""
    chance = random.Random(f"{variant} {number}")
    listed = sorted(mutants.LISTED[variant])
    while not mutants.compatible(variant, mistakes := chance.sample(listed, number % 5 + 1)):
        pass
    return mistakes, chance.choice([None, *sorted(mutants.WORDINGS[variant])])


def behave_alike(variant, one, other):
    cases = json_lines(judge("gen", variant, "--seed", 99, "--count", SAME_ON_CASES).stdout)
    first, second = mutants.solver(variant, one), mutants.solver(variant, other)
    return all(first(case) == second(case) for case in cases)


def outcome_of(variant, trial):
    if trial.named == trial.mistakes:
        return "exact"
    if behave_alike(variant, trial.named, trial.mistakes):
        return "alike"
    return "wrong" if trial.named - trial.mistakes else "partial" if trial.named else "nothing"


def listed_trial(variant, number):
    trial = diagnose(variant, *seeded_set(variant, number))
    return outcome_of(variant, trial), trial


def company_for(variant, name, number):
    """Two to four listed mistakes, about other rules than the near miss."""
    chance = random.Random(f"{variant} {name} {number}")
    others = sorted(set(mutants.LISTED[variant]) - strangers.SAME_RULE[variant][name])
    while not mutants.compatible(variant, listed := chance.sample(others, 4 - number % 3)):
        pass
    return listed


def stranger_trial(variant, kind, name, number=0):
    """A slip or a limit stands beside two listed mistakes, and a near miss alone or beside several."""
    chance = random.Random(f"{variant} {name}")
    while not mutants.compatible(variant, listed := chance.sample(sorted(mutants.LISTED[variant]), 2)):
        pass
    if kind == "near miss":
        listed, trial = [], diagnose(variant, [], edit=strangers.NEAR_MISSES[variant][name])
    elif kind == "near miss in company":
        listed = company_for(variant, name, number)
        trial = diagnose(variant, listed, edit=strangers.NEAR_MISSES[variant][name])
    elif kind == "limit":
        trial = diagnose(variant, listed, edit=strangers.LIMITS[variant][name])
    else:
        trial = diagnose(variant, [*listed, name])
    return len(listed), len(trial.named & set(listed)), sorted(trial.named - set(listed))


def measure_strangers(variant, pool):
    tables = {"slip": mutants.UNLISTED, "limit": strangers.LIMITS, "near miss": strangers.NEAR_MISSES,
              "near miss in company": strangers.NEAR_MISSES}
    for kind, table in tables.items():
        names = sorted(table.get(variant, {}))
        rows = list(pool.map(stranger_trial, [variant] * len(names), [kind] * len(names), names))
        wrong = {name: row[2] for name, row in zip(names, rows) if row[2]}
        print(f"  {len(names)} with a {kind}: {sum(row[1] for row in rows)} of {sum(row[0] for row in rows)}",
              f"listed mistakes named; named wrongly: {wrong or 'none'}", flush=True)


def spread(values):
    return f"median {statistics.median(values):g}, most {max(values):g}"


def measure(variant, sets, pool):
    outcomes, trials = zip(*pool.map(listed_trial, [variant] * sets, range(sets)))
    names = sorted(mutants.UNLISTED[variant])
    unlisted = list(pool.map(diagnose, [variant] * len(names), [[name] for name in names], [None] * len(names),
                             [("--random", "40", "--seed", "1")] * len(names)))
    proofs = [trial for trial in trials if trial.result.get("counterexample")]
    print(variant)
    print(f"  {sets} sets:", ", ".join(f"{outcomes.count(kind)} {kind}"
                                       for kind in ("exact", "alike", "partial", "nothing", "wrong")))
    for outcome, trial in zip(outcomes, trials):
        if outcome not in ("exact", "alike"):
            print(f"    {outcome}: {sorted(trial.mistakes)} was told {sorted(trial.named)}")
    print(f"  {len(unlisted)} unlisted: {sum(trial.result['verdict'] == 'WA' for trial in unlisted)} WA,",
          f"{sum(bool(trial.named) for trial in unlisted)} named")
    print("  counterexample bytes:", spread([trial.counterexample_bytes for trial in proofs]), end="; unlisted: ")
    print(spread([trial.counterexample_bytes for trial in unlisted if trial.result.get("counterexample")]))
    print("  extra runs:", spread([trial.extra_runs for trial in trials if trial.named]), end="; unlisted: ")
    print(spread([trial.extra_runs for trial in unlisted]))
    print("  the judge's CPU seconds:", spread([trial.judge_seconds for trial in [*trials, *unlisted]]), flush=True)


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        for name in sys.argv[2].split(",") if len(sys.argv) > 2 else mutants.LISTED:
            measure(name, int(sys.argv[1]), workers)
            measure_strangers(name, workers)
