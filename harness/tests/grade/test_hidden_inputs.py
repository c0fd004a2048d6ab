"""A generated case that students see never has an input that only a hidden case has."""
import json

import pytest

from common import judge
from grading import grade_one, write_files


def exercise(tmp_path, choices, files):
    """Its generator prints one of the choices, and its solution counts lines."""
    arms = "".join(f"{number}) echo '{choice}';; " for number, choice in enumerate(choices))
    return write_files(tmp_path / "ex", {
        "exercise.yaml": "solution: solution.sh\ngenerator: generate.sh\n", "solution.sh": "wc -l\n",
        "generate.sh": f"case $(($1 % {len(choices)})) in {arms}esac\n",
        **{f"cases/{name}.in": text for name, text in files.items()},
        **{f"cases/{name}.ans": "1\n" for name in files}})


def generated(folder, *flags):
    result = grade_one(folder, "--no-diagnose", "--random", 12, "--seed", 1, *flags, "--", "true", status=1)
    return {case["name"]: case["input"].strip() for case in result["cases"] if case["name"].startswith("random-")}


@pytest.mark.parametrize("stored, drawn", [
    ("7 8\n", "7 8"), ("  7\r\n\t8", "7 8"), ("7, 8\n", "7,8"), ("7" + " " * 700_000 + "8\n", "7 8"),
    (json.dumps({"b": [1, {"d": None, "c": 2.0}], "a": "x"}, indent=2), '{"a":"x","b":[1,{"c":2,"d":null}]}'),
], ids=["same", "spacing", "commas", "large", "json"])
def test_a_hidden_input_is_drawn_again(tmp_path, stored, drawn):
    folder = exercise(tmp_path, [drawn, "78", "8 7"], {"sample/1": "1\n", "secret/1": stored})
    assert set(generated(folder, "--case", "random-*").values()) == {"78", "8 7"}


def test_an_input_is_hidden_by_a_glob_unless_a_visible_case_has_it_too(tmp_path):
    folder = exercise(tmp_path, ["1", "2", "3"], {"a": "1\n", "b": "2\n", "secret/1": "1\n"})
    assert set(generated(folder, "--hide", "b").values()) == {"1", "3"}


def test_a_hidden_generated_case_keeps_its_input_to_itself(tmp_path):
    folder = exercise(tmp_path, ["1", "2", "3"], {"a": "0\n"})
    secret = generated(folder)["random-12"]
    shown = generated(folder, "--hide", "random-12", "--case", "random-?")
    assert set(shown.values()) == {"1", "2", "3"} - {secret}


def test_with_nothing_left_to_show_the_generated_cases_must_be_hidden(tmp_path):
    folder = exercise(tmp_path, ["1", "2"], {"secret/1": "1\n", "secret/2": "2\n"})
    assert "--hide 'random-*'" in judge("grade", folder, "--random", 1, "--", "true", status=2).stderr
    judge("grade", folder, "--random", 1, "--hide", "random-*", "--", "wc", "-l")


def test_gen_gives_a_hidden_input_only_to_a_hidden_case(tmp_path):
    folder = exercise(tmp_path, ["1", "2", "3"], {"secret/1": "1\n", "b": " 2\n"})
    with open(folder / "exercise.yaml", "a") as manifest:
        manifest.write("hide: b\n")
    assert set(judge("gen", folder, "--seed", 1, "--count", 12).stdout.split()) == {'"3\\n"'}
    for part, inputs in (("sample", {"3\n"}), ("secret/more", {"1\n", "2\n", "3\n"})):
        judge("gen", folder, "--seed", 1, "--count", 12, "--dir", folder / "cases" / part)
        assert {path.read_text() for path in (folder / "cases" / part).glob("*.in")} == inputs


def test_strengthen_proposes_no_input_of_a_hidden_case(tmp_path):
    """The program is wrong on every line that starts with a digit, which the hidden case's does not."""
    folder = exercise(tmp_path, ["1", "22"], {"secret/1": " 1\n"})
    wrong = write_files(tmp_path, {"wrong.sh": "grep -c '^ '"}) / "wrong.sh"
    done = judge("strengthen", folder, wrong, "--format", "jsonl", status=1)
    assert json.loads(done.stdout)["inputText"] == "22\n"
