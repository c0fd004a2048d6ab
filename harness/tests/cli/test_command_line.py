"""What every command shares: help, hints, exit statuses, colour and pipes."""
import os
import pty
import re
import shlex
import subprocess

import pytest

from common import EXPECTED, FIXTURES, JUDGE, VARIANTS, judge

COMMANDS = ["run", "check", "list", "show", "grade", "report", "init", "export", "gen", "mistakes", "strengthen",
            "simulate", "play", "doctor"]
SAMPLE = FIXTURES / "business-house" / "core-sample.json"
OTHER_GOLDEN = EXPECTED / "business-house" / "edge-own-hotel.txt"


def test_the_overview_names_every_command_and_variant():
    assert set(re.findall(r"^  ([a-z-]+)  ", judge("--help").stdout, re.M)) == {*COMMANDS, *VARIANTS}
    assert re.fullmatch(r"judge \d+\.\d+\.\d+\n", judge("--version").stdout)
    assert judge(status=2).stdout == ""


def test_list_has_each_variant_that_has_fixtures():
    names = [line.split()[0] for line in judge("list").stdout.splitlines()]
    assert names[:5] == ["business-house", "bankerless", "lotto", "monopoly", "matador"]
    assert sorted(names) == VARIANTS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(command):
    text = judge(command, "--help").stdout
    assert f"judge {command}" in text.split("\nExample:\n")[1]
    assert judge("help", command).stdout == text


@pytest.mark.parametrize("command", [[], *([command] for command in COMMANDS)], ids="".join)
def test_help_fits_80_columns(command):
    assert [line for line in judge(*command, "--help").stdout.splitlines() if len(line) > 80] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_many_options_come_in_titled_groups(command):
    text = judge(command, "--help").stdout
    groups = re.findall(r"^[A-Z][a-z ]+:\n((?:  -.*\n(?:    .*\n)*)+)", text, re.M)
    sizes = [len(re.findall(r"^  -", options, re.M)) for options in groups]
    assert sizes and max(sizes) <= 16


def test_an_option_of_grade_stands_under_its_title():
    title_of = {flag: block.split(":")[0] for block in judge("grade", "--help").stdout.split("\n\n")
                for flag in re.findall(r"^  (?:-., )?--([a-z-]+)", block, re.M)}
    flags = ["results", "output", "adjust", "memory-limit", "checker", "due", "help"]
    assert [title_of[flag] for flag in flags] == [
        "The class", "Reports", "The course site", "Limits", "Marking", "Scoring", "General"]


@pytest.mark.parametrize("typed, corrected", [
    ("grade lotto python3 ok.py", "grade lotto -- python3 ok.py"),
    ("grade lotto /usr/bin/python3 ok.py", "grade lotto -- /usr/bin/python3 ok.py"),
    ("grade lotto -j 1 python3 -u ok.py", "grade lotto -j 1 -- python3 -u ok.py"),
    ("grade lotto env -jar 'my file' --format csv --random=2",
     "grade lotto --format csv --random=2 -- env -jar 'my file'"),
    ("check docs/parking python3 ok.py --update", "check docs/parking --update -- python3 ok.py"),
])
def test_a_command_without_its_dashes_is_corrected(typed, corrected):
    message = judge(*shlex.split(typed), status=2).stderr
    assert shlex.split(message.partition("put -- before it: judge ")[2]) == shlex.split(corrected)


def test_a_submission_is_not_taken_for_a_command(tmp_path):
    assert "cannot find the submission lost.py" in judge("grade", "lotto", "lost.py", status=2).stderr
    (tmp_path / "cat").mkdir()
    assert "put --" not in judge("grade", "lotto", "cat", cwd=tmp_path, status=1).stderr


@pytest.mark.parametrize("words, message", [
    (["chekc"], 'did you mean "check"?'),
    (["buisness-house"], 'did you mean "business-house"?'),
    (["show", "loto"], 'did you mean "lotto"?'),
    (["run", "lotto", "--jsno"], 'did you mean "--json"?'),
    (["run", "lotto", "--tra"], 'did you mean "--trace"?'),
    (["run", "lotto", "-x"], 'no option "-x"'),
    (["run", "lotto", "--json=1"], "--json takes no value"),
    (["run", "lotto", "--expect"], "--expect needs a value"),
    (["run", "lotto", "--as", "no-taks"], 'did you mean "no-tax"?'),
    (["run", "lotto", "--as", "no-tax,taxed-twice"], "two readings of one rule"),
    (["run", "lotto", "--json", "--pretty"], "cannot be used together"),
    (["run", "lotto", "--color=sometimes"], '"auto", "always", "never"'),
    (["run", "lotto", "a", "b"], 'unexpected argument "b"'),
    (["run", "lotto", "missing.json"], "cannot read missing.json: No such file"),
    (["run", "lotto", "--jsonl", "docs"], "cannot read docs: Is a directory"),
    (["run", "bankerless", "--pretty"], "--pretty does not apply to bankerless"),
    (["run"], "usage: judge run EXERCISE"),
    (["gen", "lotto", "--count", "2.5"], "expected a whole number"),
    (["play", "lotto", "--order", "random"], "--order does not apply to lotto"),
    (["play", "lotto", "--record", "game.json"], "--record does not apply to lotto"),
    (["play", "bankerless"], "choose lotto or monopoly or matador"),
])
def test_bad_usage_says_what_would_be_right(words, message):
    done = judge(*words, status=2)
    assert message in done.stderr and done.stdout == ""


def diff_on_a_terminal(*options, **environment):
    ours, theirs = pty.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    subprocess.run([JUDGE, "business-house", SAMPLE, "--expect", OTHER_GOLDEN, *options], stdout=theirs,
                   env={**inherited, **environment})
    try:
        return os.read(ours, 4096).decode()
    finally:
        os.close(ours)
        os.close(theirs)


def test_colour_is_for_terminals_unless_asked_for():
    assert "\x1b[" in diff_on_a_terminal()
    assert "\x1b[" not in diff_on_a_terminal(NO_COLOR="1")
    assert "\x1b[" not in diff_on_a_terminal("--color", "never")
    assert "\x1b[" not in judge("business-house", SAMPLE, "--expect", OTHER_GOLDEN, status=1).stdout
    assert "\x1b[" in judge("business-house", SAMPLE, "--expect", OTHER_GOLDEN, "--color", status=1).stdout


def test_a_closed_pipe_ends_the_run_quietly():
    pipeline = f"'{JUDGE}' gen lotto --seed 1 --count 1000000000 | '{JUDGE}' lotto --jsonl | head -n 1"
    done = subprocess.run(["bash", "-o", "pipefail", "-c", pipeline], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr, done.stdout.count(b"\n")) == (0, b"", 1)
