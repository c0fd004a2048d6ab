"""What every end-to-end test needs: where things are, and a way to run the judge."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JUDGE = Path(os.environ.get("JUDGE", ROOT / "build" / "judge"))
SANITIZED = ROOT / "build" / "judge-sanitized"
FIXTURES = ROOT / "fixtures"
EXPECTED = ROOT / "expected"
SOLUTIONS = ROOT / "harness" / "solutions"
VARIANTS = sorted(folder.name for folder in FIXTURES.iterdir())


def judge(*arguments, input=b"", status=0, binary=JUDGE, cwd=ROOT, timeout=300, **options):
    """Runs the judge and asserts its exit status, unless that is None. Input may be bytes, text or a JSON value."""
    if not isinstance(input, (bytes, str)):
        input = json.dumps(input)
    done = subprocess.run([binary, *map(str, arguments)], input=input.encode() if isinstance(input, str) else input,
                          capture_output=True, cwd=cwd, timeout=timeout, **options)
    # Strict decoding: whatever it is given, the judge prints UTF-8.
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert status is None or done.returncode == status, f"exit {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def fixture(variant, name):
    return json.loads((FIXTURES / variant / f"{name}.json").read_text(encoding="utf-8-sig"))
