"""Lines of a results file, made up for the tests of the reports, and a real reader of TAP."""
import json
import subprocess

EXPLANATIONS = {
    "no-turn-limit": "Dice after a player's tenth turn must be ignored.",
    "rent-not-paid-to-owner": "Rent leaves the visitor but must also reach the owner.",
    "not-sorted": "Players are listed richest first.",
}


def case(name, verdict="AC", **more):
    return {"name": name, "verdict": verdict, "weight": 1, "hidden": False, **more}


def result(submission, *cases, **more):
    """A case may be given as just its verdict."""
    cases = [case(f"core-{i + 1}", each) if isinstance(each, str) else each for i, each in enumerate(cases)]
    return {"schema": "judge-result/1", "exercise": "business-house", "submission": submission,
            "cases": cases, **more}


def diagnosis(*mistakes, **more):
    return {"explained": bool(mistakes), "mistakes": list(mistakes), "answers": 21, "crashed": 3,
            "explanations": {each: EXPLANATIONS[each] for each in mistakes}, **more}


def lines(*results):
    return "".join(json.dumps(each) + "\n" for each in results)


def prove(path):
    return subprocess.run(["prove", "--exec", "cat", path], capture_output=True, text=True).stdout
