"""Once docs/adding-a-variant.md has been followed, the tests pass with no new entry in any of their tables."""
import os
import re
import shutil
import sys

from common import ROOT
from manual import run_examples

# Every test that has the variant as a parameter, and those that look at all variants at once.
CONCERNED = ("piggy-bank or test_command_line or test_architecture or every_shipped_golden or "
             "test_replay and (answer or generator or template or shape)")
TESTS = f"""
```sh
make -s -j2 test-programs
CK_RUN_CASE=tests/variants/contract_test.c build/unit-tests
{sys.executable} -m pytest -q harness/tests -k '{CONCERNED}' -rp
```

```text
PASSED harness/tests/project/test_reliability_limits.py::test_nesting[piggy-bank]
```
"""


def test_the_tests_pass_with_the_variant_of_the_manual(tmp_path):
    tree = tmp_path / "judge"
    # With the objects and their times, so that only the new files are compiled.
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".git", "__pycache__", "lint", "fuzzed"))
    page = (ROOT / "docs" / "adding-a-variant.md").read_text()
    environment = {name: value for name, value in os.environ.items() if not re.match("MAKE|PYTEST|JUDGE", name)}
    run_examples(page + TESTS, tree, **{**environment, "PATH": f"{tree / 'build'}:{os.environ['PATH']}"})
