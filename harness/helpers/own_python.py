"""A Python of the test's own, which tells whether a case was started warm or cold."""
import os
import subprocess
import sys

MARKER = "import os, sys\nsys.started_as = os.getpid()\n"
# As the interpreter opens a script, it prints whether it is still the process that started. It does so only beside
# a file that the exercise includes, which keeps it out of the judge's trial of the language.
TELLER = MARKER + r"""
def tell(event, _):
    if event == "cpython.run_file" and os.path.exists("tell"):
        os.write(1, b"cold\n" if os.getpid() == sys.started_as else b"warm\n")
sys.addaudithook(tell)
"""


def install_python(site, start_up=TELLER):
    """A virtual environment, first on the judge's PATH, that runs this code whenever it starts."""
    home = site.folder / "python"
    subprocess.run([os.environ.get("WARM_PYTHON", sys.executable), "-m", "venv", "--without-pip", home], check=True)
    site.tree(next(home.glob("lib/python*/site-packages")), {"start.pth": "import start", "start.py": start_up})
    site.tree("cases", {"exercise.yaml": "include: [included]", "included/tell": ""})
    site.environment["PATH"] = f"{home}/bin:/usr/bin:/bin"
