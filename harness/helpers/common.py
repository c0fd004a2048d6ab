"""What every end-to-end test needs: where things are, and a way to run the judge."""
import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JUDGE = Path(os.environ.get("JUDGE", ROOT / "build" / "judge"))
SANITIZED = Path(os.environ.get("JUDGE_SANITIZED", ROOT / "build" / "judge-sanitized"))
FIXTURES = ROOT / "fixtures"
EXPECTED = ROOT / "expected"
SOLUTIONS = ROOT / "harness" / "solutions"
VARIANTS = sorted(folder.name for folder in FIXTURES.iterdir())


def judge(*arguments, input=b"", status=0, binary=JUDGE, cwd=ROOT, timeout=300, **options):
    """Runs the judge and asserts its exit status; None is any but a crash. Input may be bytes, text or JSON."""
    if not isinstance(input, (bytes, str)):
        input = json.dumps(input)
    done = subprocess.run([binary, *map(str, arguments)], input=input.encode() if isinstance(input, str) else input,
                          capture_output=True, cwd=cwd, timeout=timeout, **options)
    # Strict decoding: whatever it is given, the judge prints UTF-8.
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    as_expected = done.returncode >= 0 if status is None else done.returncode == status
    assert as_expected, f"exit {done.returncode}\n{done.stdout}\n{done.stderr}"
    # A sanitizer exits with 1, as the judge does for a wrong program.
    assert binary != SANITIZED or not re.search(r"ERROR: \w+Sanitizer|: runtime error: ", done.stderr), done.stderr
    return done


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def fixture(variant, name):
    return json.loads((FIXTURES / variant / f"{name}.json").read_text(encoding="utf-8-sig"))
