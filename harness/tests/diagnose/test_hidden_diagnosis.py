"""A diagnosis never shows an input that only a hidden case has."""
import json

import pytest

from common import json_lines, judge
from grading import CLASS, grade_one, variant_suite, write_files

WRONG_FROM_TEN = "read n; echo $((n > 9 ? 1 : 2 * n))\n"


def doubling(tmp_path, visible, hidden):
    cases = {**{f"sample/{i}": text for i, text in enumerate(visible)},
             **{f"secret/{i}": text for i, text in enumerate(hidden)}}
    return write_files(tmp_path, {
        "ex/exercise.yaml": "solution: solution.sh\ninput-pattern: ' *[1-9]\\d? *'\n", "ann.sh": WRONG_FROM_TEN,
        "ex/solution.sh": "read n; echo $((2 * n))\n",
        **{f"ex/cases/{name}.in": text for name, text in cases.items()},
        **{f"ex/cases/{name}.ans": f"{2 * int(text)}\n" for name, text in cases.items()}})


def shown(folder, *flags):
    example = grade_one("./ex", "ann.sh", *flags, cwd=folder, status=1)["counterexample"]
    return int(example["inputText"]), int(example["passingText"])


def test_the_next_best_inputs_are_shown(tmp_path):
    failing, passing = shown(doubling(tmp_path / "open", ["3\n", "50\n"], []))
    assert failing == 10
    secret = doubling(tmp_path / "secret", ["3\n", "50\n"], [" 10 \r\n", f"{passing}"])
    for flags in (), ("--case", "sample/*"):
        next_failing, next_passing = shown(secret, *flags)
        assert 10 < next_failing < 50 and next_passing < 10 and (next_passing != passing or passing == 3)


def test_an_input_that_a_visible_case_has_too_is_shown(tmp_path):
    assert shown(doubling(tmp_path, ["3\n", "10\n"], ["10\n"]))[0] == 10


def test_no_input_is_shown_if_every_failing_one_is_hidden(tmp_path):
    folder = write_files(doubling(tmp_path, ["3\n"], ["1\n"]), {"ann.sh": "read n; echo $((n == 1 ? 0 : 2 * n))\n"})
    assert "counterexample" not in grade_one("./ex", "ann.sh", cwd=folder, status=1)


def test_a_game_is_hidden_whatever_its_layout(tmp_path):
    program = CLASS / "keeps-the-rent.py"
    example = grade_one("business-house", program, status=1)["counterexample"]
    judge("export", "business-house", tmp_path)
    variant_suite(tmp_path, {"core-secret": (dict(reversed(example["input"].items())), example["expected"])})
    other = grade_one("business-house", program, "--dir", tmp_path, "--hide", "core-secret", status=1)
    assert other["counterexample"]["input"] != example["input"] and other["diagnosis"]["mistakes"]


@pytest.mark.parametrize("key", ["inputText", "passingText"])
def test_the_tutorial_shows_no_hidden_input(tmp_path, key):
    judge("init", "parking", cwd=tmp_path)
    write_files(tmp_path, {"parking/cases/secret/cap/found-1.in": "1201 weekend\n",
                           "parking/cases/secret/cap/found-1.ans": "Fee: 20\n"})
    cases = tmp_path / "parking" / "cases"
    hidden = {tuple(path.read_text().split()) for path in cases.glob("secret/**/*.in")}
    done = judge("grade", "./parking", "parking/class/bo.py", "parking/class/eli.py", "--format", "jsonl",
                 cwd=tmp_path, status=1)
    inputs = {tuple(result["counterexample"][key].split()) for result in json_lines(done.stdout)}
    assert len(inputs) == 2 and not inputs & hidden, json.dumps(list(inputs))
